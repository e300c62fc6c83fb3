// An indented outline of named moves. docs/formats.md has the grammar.
import { InputError } from '../../../base/errors';
import { add, compare, divide, exactText, type Exact } from '../../../base/exact';
import { lettered } from '../../../base/words';
import type { Mover } from '../../../core/rules';
import { playerName } from '../../../core/words';
import { readValue } from '../../../formats/cell';
import { linesIn, quote } from '../../../formats/text';
import {
  buildTree,
  draftOf,
  draftsOf,
  readingOrder,
  type Draft,
  type DraftMove,
  type Occurrence,
} from '../draft';
import { looksLikePayoff, payoffText, placed, readPayoff } from '../payoff';
import { checkLevel, TREE_LIMITS, type TreeSpec } from '../spec';
import { readList } from './list';

const MOVERS: Partial<Record<string, Mover>> = {
  max: 1,
  min: 2,
  player1: 1,
  player2: 2,
  p1: 1,
  p2: 2,
  chance: 'chance',
  nature: 'chance',
};
const MOVER = /^(max|min|player ?\d+|p\d|chance|nature)(?: to move| moves)?(?:\s+|$)/i;
/** As in "left (min):". */
const MOVER_IN_NAME = /\s+\((max|min|player ?[12]|chance|nature)\)$/i;
const ODDS_IN_NAME = /^(|.*?[\s(=])(\d+\/[1-9]\d*|0?\.\d+|\d+(?:\.\d+)?%)\)?$/;
const NAME = String.raw`"(?:[^"\\]|\\.)*"`;
const MOVE = new RegExp(
  String.raw`^(?:[-*•]\s+)?(${NAME}|[^:"]*?)(?:\s*\(\s*(?:p\s*=\s*)?(-?(?:[\d./ ]|,(?! ))+%?)\s*\))?\s*:(?:\s*(.*))$`,
);
const LABEL = new RegExp(String.raw`^(@|see\s+)(${NAME}|\S+)\s*`, 'i');
const COMMENT = new RegExp(String.raw`(${NAME})|(?:^|\s)#.*`, 'g');

function unquoted(name: string): string {
  return name[0] === '"' ? name.slice(1, -1).replace(/\\(.)/g, '$1') : name;
}

export const readMover = (word: string): Mover | undefined => MOVERS[word.toLowerCase().replace(' ', '')];

export const readOdds = (text: string): Exact =>
  text.endsWith('%') ? divide(readValue(text.slice(0, -1)), 100) : readValue(text);

/** Textbooks label the branches of a chance node with their odds, and those must not be taken for equal ones. */
export function takeOddsFromNames({ mover, moves }: Draft): void {
  if (mover !== 'chance' || moves.some(({ odds }) => odds !== undefined)) return;
  const found = moves.map(({ name = '' }) => ODDS_IN_NAME.exec(name.trim()));
  if (!found.every((match) => match !== null)) return;
  const odds = found.map(([, , number]) => readOdds(number));
  // Beside words, a number may be something else, such as a rate of interest.
  const isDoubtful = found.some(([, words]) => !/^\(?(p\s*=\s*)?$/.test(words));
  if (isDoubtful && odds.reduce(add, 0) !== 1) return;
  moves.forEach((move, index) => {
    move.odds = odds[index];
    move.name = found[index][1].replace(/(^|[\s(])p\s*=\s*$|[\s(=]+$/, '').trim() || undefined;
  });
}

/** Without payoffs the players alternate, so a file that says otherwise would get the wrong winner. */
export function checkAlternation(root: Draft): void {
  for (const { node, turn } of readingOrder(root))
    if (node.moves.length > 0 && node.mover && node.mover !== turn)
      throw new InputError(
        `Line ${node.line}: in a game without payoffs, Player 1 starts and the players alternate. Give each leaf a payoff to say who moves.`,
      );
}

interface Entry {
  readonly node: Draft;
  readonly indent: number;
  /** How far its moves are indented, once it has one. */
  below?: number;
  /** Set where the line leaves no room for moves below it. */
  isClosed?: boolean;
}

class OutlineReader {
  readonly root: Draft = { moves: [], line: 1 };
  private readonly stack: Entry[] = [{ node: this.root, indent: -1 }];
  private readonly labelled = new Map<string, Draft[]>();
  private readonly references: { move: DraftMove; label: string; line: number }[] = [];
  private readonly open: Entry[] = [];

  readLine(text: string, line: number): void {
    const content = text.replace(COMMENT, '$1').trim();
    if (content === '') return;
    const [, name, odds, rest] = MOVE.exec(content) ?? [];
    if (name === undefined) {
      if (this.root.moves.length > 0 || !/^(@|[-−+(.[\d]|end$)/i.test(content.replace(MOVER, '@')))
        throw new InputError(
          `${quote(content)} has no colon. Write a move as "name: payoff", or as "name:" above its replies.`,
        );
      this.root.line = line;
      return this.describe(this.stack[0], content);
    }
    const indent = text.replaceAll('\t', '    ').search(/\S/);
    while (indent <= this.stack[this.stack.length - 1].indent) this.stack.pop();
    const parent = this.stack[this.stack.length - 1];
    if (parent.isClosed)
      throw new InputError(
        `This move is indented below line ${parent.node.line}, where the game has already ended or goes on elsewhere.`,
      );
    if ((parent.below ??= indent) !== indent)
      throw new InputError('This move does not line up with any move above it.');
    const [aside = '', mover = ''] = MOVER_IN_NAME.exec(name) ?? [];
    const move = {
      name: unquoted(name.slice(0, name.length - aside.length)),
      odds: odds === undefined ? undefined : readOdds(odds.trim()),
      to: { mover: readMover(mover), moves: [], line },
    };
    if (move.odds !== undefined && compare(move.odds, 1) > 0)
      throw new InputError(
        `A number in brackets gives a move’s odds, and ${odds} is more than 1. If it is part of the name, put the name in double quotes.`,
      );
    parent.node.moves.push(move);
    // Odds are enough to show that chance moves.
    if (odds !== undefined) parent.node.mover ??= 'chance';
    const entry = { node: move.to, indent };
    checkLevel(this.stack.push(entry) - 1);
    this.describe(entry, rest, move);
  }

  finish(): Draft {
    const unfinished = this.open.find(({ node }) => node.moves.length === 0);
    if (unfinished || (this.root.moves.length === 0 && !this.stack[0].isClosed))
      throw new InputError(
        `Line ${unfinished?.node.line ?? 1}: this needs a payoff, or moves indented below it.`,
      );
    for (const { move, label, line } of this.references) {
      const [node, rival] = this.labelled.get(label) ?? [];
      if (!node) throw new InputError(`Line ${line}: no node is marked @${label}.`);
      if (rival)
        throw new InputError(
          `Line ${line}: both line ${node.line} and line ${rival.line} are marked @${label}.`,
        );
      move.to = node;
    }
    for (const { node } of this.open) takeOddsFromNames(node);
    return this.root;
  }

  /** What follows the colon: a label, who moves, and then a payoff, a list or "end". */
  private describe(entry: Entry, text: string, move?: DraftMove): void {
    const { node } = entry;
    const [labelling = '', sign, name] = LABEL.exec(text) ?? [];
    const [moving = '', mover] = MOVER.exec(text.slice(labelling.length)) ?? [];
    const rest = text.slice(labelling.length + moving.length);
    if (name && sign !== '@' && move && moving + rest === '') {
      entry.isClosed = true;
      return void this.references.push({ move, label: unquoted(name), line: node.line ?? 1 });
    }
    if (name) {
      node.label = unquoted(name);
      this.labelled.set(node.label, [this.labelled.get(node.label)?.[0] ?? [], node].flat());
    }
    if (mover) node.mover = readMover(mover);
    if (mover && !node.mover)
      throw new InputError(`There is no ${mover}: Riposte solves games of two players.`);
    entry.isClosed = rest !== '';
    if (rest === '') this.open.push(entry);
    else if (rest[0] === '[') node.moves = this.inlineMoves(rest);
    else if (looksLikePayoff(rest)) node.payoff = readPayoff(rest);
    else if (!/^end$/i.test(rest))
      throw new InputError(
        `${quote(rest)} is not a payoff, a player, "chance" or "end".${rest.includes(':') ? ' Put a name that has a colon in double quotes.' : ''}`,
      );
  }

  private inlineMoves(list: string): DraftMove[] {
    const nodes = draftsOf(readList(list));
    for (const node of nodes) node.mover = undefined;
    return nodes[nodes.length - 1].moves;
  }
}

export function readOutline(text: string): TreeSpec {
  const reader = new OutlineReader();
  let line = 0;
  for (const content of linesIn(text)) {
    if (++line > 2 * TREE_LIMITS.nodes) throw new InputError('The file has too many lines for a tree.');
    placed(
      () => `Line ${line}`,
      () => reader.readLine(content, line),
    );
  }
  const root = reader.finish();
  const spec = buildTree(root);
  if (!spec.payoffs) checkAlternation(root);
  return spec;
}

/** Most lines are moves, and none is an arc or a row of a table. */
export function looksLikeOutline(lines: readonly string[]): boolean {
  const isMove = (line: string): boolean => {
    const [, name, , rest] = MOVE.exec(line.slice(0, 500).replace(COMMENT, '$1').trim()) ?? [];
    return (
      name !== undefined &&
      (name[0] === '"' || !/->|→|=>| > | beats? |[\t;|]|,\S/.test(name)) &&
      !/^[^[(@]*\d[\s,;]+[-\d]+[\s,;]+|^\S*\d\s+-?\d|:\d/.test(rest.replace(LABEL, ''))
    );
  };
  const sample = lines
    .slice(0, 100)
    .filter(
      (line, index) =>
        index > 0 || !/^(@|max|min|player ?\d|chance|nature)/i.test(line) || line.includes(':'),
    );
  return (
    sample.filter(isMove).length * 3 > sample.length * 2 - 1 &&
    sample.some(
      (line) =>
        isMove(line) &&
        /:\s*(@\S+\s+|@".*"\s+)?([-−+(.[\d]|end|(max|min|player ?\d|chance|nature)\s+\[)/i.test(line),
    )
  );
}

const quoted = (name: string, isPlain: boolean): string =>
  isPlain ? name : `"${name.replace(/["\\]/g, '\\$&')}"`;

/** A name for every node that has one or is shared. One that is referred to is made unique. */
function nodeNames(order: readonly Occurrence[]): Map<Draft, string> {
  const shared = new Set(order.flatMap(({ node, isRepeat }) => (isRepeat ? node : [])));
  const names = new Map(
    order.flatMap(({ node }) => (node.label && !shared.has(node) ? [[node, node.label] as const] : [])),
  );
  const taken = new Set(names.values());
  let count = 0;
  for (const node of shared) {
    let name = node.label;
    while (name === undefined || taken.has(name)) name = (node.label ?? '') + lettered(count++);
    taken.add(name);
    names.set(node, name);
  }
  return names;
}

export function writeOutline(spec: TreeSpec): string[] {
  const order = [...readingOrder(draftOf(spec))];
  const names = nodeNames(order);
  return order.flatMap(({ node, level, turn, move, index, isRepeat }) => {
    const name = names.get(node);
    const label = name && (isRepeat ? 'see ' : '@') + quoted(name, /^[^\s"#:]+$/.test(name));
    const isSaid = spec.payoffs && node.mover && (node.mover !== turn || name);
    const content =
      node.moves.length > 0
        ? isSaid && playerName(node.mover ?? turn).toLowerCase()
        : node.payoff
          ? payoffText(node.payoff)
          : 'end';
    const words = [label, !isRepeat && content].filter(Boolean).join(' ');
    if (!move) return words || [];
    const { name: own = String(index + 1), odds } = move;
    const head =
      quoted(own, /^[\p{L}\p{N}][\p{L}\p{N} _.'’]*$/u.test(own) && !/ beats? /.test(own)) +
      (odds === undefined ? '' : ` (${exactText(odds)})`);
    return `${'  '.repeat(level - 1)}${head}: ${words}`.trimEnd();
  });
}
