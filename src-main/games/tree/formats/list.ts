// Nested lists, and a bare row of leaves.
import { wholeNumber } from '../../../base/counts';
import { InputError } from '../../../base/errors';
import { grouped, listed } from '../../../base/words';
import { PLAYERS, type Mover, type Player } from '../../../core/rules';
import { Undecided } from '../../../formats/reading';
import { LINE_BREAK, quote } from '../../../formats/text';
import { payoffParts, payoffText, placed, readPayoff } from '../payoff';
import {
  arcsOf,
  checkLevel,
  countPlayers,
  isLeaf,
  nextTurn,
  payoffAt,
  playerCount,
  playerNames,
  rootOf,
  TREE_LIMITS,
  TreeBuilder,
  type Payoff,
  type TreeSpec,
} from '../spec';
import { playersLines, splitPlayers } from './players-line';

const [OPEN, CLOSE, COMMA, MINUS, ZERO, SPACE] = [...'[],-0 '].map((letter) => letter.charCodeAt(0));
const WORD = /#.*|\([^()[\]]*\)|[^\s,[\]#]+|[^]/y;

/** The first leaf, if that has several payoffs. */
const FIRST_TUPLE = /^(?:[\s[]|#.*[\r\n])*["']?(\([^()[\]]*\))/;
const LONGEST_LEAD = 100_000;

/** A list may be given a name, as in a program, or say who moves at its root. */
export const LIST_START = /^\s*(?:#.*[\r\n]\s*)*(?:\w+\s*=\s*|(?:max|player ?1|(min|player ?2))\s+)?(?=\[)/i;

/** One pass and no recursion, with small whole numbers read digit by digit: a list may hold millions. */
export function readList(whole: string): TreeSpec {
  const { names, body: text } = splitPlayers(whole);
  /** The nodes of every open list, and where each list starts among them and in the text. */
  const nodes = [] as number[];
  const marks = [] as number[];
  const openings = [] as number[];
  const [heading = '', secondStarts] = LIST_START.exec(text) ?? [];
  const firstTuple = FIRST_TUPLE.exec(text.slice(heading.length, heading.length + LONGEST_LEAD))?.[1] ?? '';
  const count = countPlayers(names, Math.min(payoffParts(firstTuple).length, PLAYERS.length));
  const builder = new TreeBuilder(count, names);
  const turn = (): Player => PLAYERS[(marks.length + (secondStarts ? 1 : 0)) % count];
  let at = heading.length;
  let needsItem = true;
  const place = (): string => {
    const lines = text.slice(0, at).split(LINE_BREAK);
    return `Line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  };
  const add = (node: number): void => {
    nodes.push(node);
    needsItem = false;
  };
  function readWord(): void {
    WORD.lastIndex = at;
    const [word] = WORD.exec(text) ?? [''];
    if (/^[#\s]/.test(word) || (word === ';' && marks.length === 0)) return void (at += word.length);
    if (marks.length === 0 && nodes.length > 0)
      throw new InputError(`${quote(word)} comes after the bracket that ends the tree.`);
    if (word[0] === '(' && !word.endsWith(')'))
      throw new InputError(
        'Round brackets hold a pair of payoffs, such as (2, 1). Put moves in square brackets.',
      );
    add(builder.addLeaf(turn(), readPayoff(word.replace(/^(["'])(.*)\1$/, '$2'))));
    at += word.length;
  }
  function readInteger(): boolean {
    const start = text.charCodeAt(at) === MINUS ? at + 1 : at;
    let end = start;
    let value = 0;
    for (let digit; (digit = text.charCodeAt(end) - ZERO) >= 0 && digit <= 9; end++)
      value = 10 * value + digit;
    const after = text.charCodeAt(end);
    if (end === start || end > start + 15 || (after !== COMMA && after !== CLOSE) || marks.length === 0)
      return false;
    add(builder.add(turn(), start > at ? 0 - value : value));
    at = end;
    return true;
  }
  function readMark(code: number): void {
    if (marks.length === 0 && (code !== OPEN || nodes.length > 0))
      throw new InputError(`${quote(text[at])} comes after the bracket that ends the tree.`);
    if (code === COMMA && needsItem) throw new InputError('A payoff is missing before this comma.');
    if (code === CLOSE) {
      const mark = marks.pop() ?? 0;
      if (mark === nodes.length)
        throw new InputError(
          'These brackets are empty. A node needs at least one move, and a leaf a payoff.',
        );
      for (let index = mark; index < nodes.length; index++) builder.targets.push(nodes[index]);
      nodes.length = mark;
      openings.pop();
      add(builder.add(turn()));
    } else needsItem = true;
    if (code === OPEN) checkLevel(marks.push(nodes.length) && openings.push(at));
    at++;
  }
  placed(place, () => {
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code <= SPACE) at++;
      else if (code === OPEN || code === CLOSE || code === COMMA) readMark(code);
      else if (count > 2 || !readInteger()) readWord();
    }
    at = openings.at(-1) ?? at;
    if (nodes.length === 0 || marks.length > 0)
      throw new InputError(
        marks.length > 0 ? 'This bracket is never closed with "]".' : 'There is no tree here.',
      );
  });
  return builder.finish();
}

/** Whether nested lists can hold the tree's shape: the players take turns, and nothing is shared, hidden or left to chance. */
export function fitsLists(spec: TreeSpec): boolean {
  const { movers, targets } = spec;
  const alternates = (mover: Mover, node: number): boolean =>
    mover !== 'chance' &&
    arcsOf(spec, node).every(
      (arc) =>
        isLeaf(spec, targets[arc]) || movers[targets[arc]] === nextTurn(mover, mover, playerCount(spec)),
    );
  return (
    !!spec.payoffs &&
    spec.sets.size === 0 &&
    targets.length > 0 &&
    targets.length < movers.length &&
    movers[rootOf(spec)] === 1 &&
    movers.every(alternates)
  );
}

/** With each of the root's moves on its own line, once the list is too long for one. */
export function writeList(spec: TreeSpec): string {
  const texts: string[] = [];
  spec.movers.forEach((_, node) => {
    const parts = arcsOf(spec, node).map((arc) => texts[spec.targets[arc]]);
    const isBroken = node === rootOf(spec) && spec.movers.length > 12;
    texts.push(
      parts.length > 0
        ? `[${parts.reduce((all, part) => all + (isBroken ? ',\n ' : ', ') + part)}]`
        : payoffText(payoffAt(spec, node)),
    );
  });
  return [...playersLines(playerNames(spec)), texts[rootOf(spec)]].join('\n');
}

/** A uniform tree over these leaves. */
export function uniformTree(leaves: readonly Payoff[], branching: number): TreeSpec {
  const depth = Math.round(Math.log(leaves.length) / Math.log(branching));
  if (depth < 1 || branching ** depth !== leaves.length)
    throw new InputError(
      `With ${branching} moves at each node, a tree has ${listed([1, 2, 3].map((power) => grouped(branching ** power)))} leaves, and so on; found ${grouped(leaves.length)}.`,
    );
  const count = countPlayers([], leaves[0].length);
  const builder = new TreeBuilder(count);
  let row = leaves.map((payoff) => builder.addLeaf(PLAYERS[depth % count], payoff));
  for (let level = depth - 1; level >= 0; level--) {
    const below = row;
    row = Array.from({ length: below.length / branching }, (_, index) => {
      for (let move = 0; move < branching; move++) builder.targets.push(below[index * branching + move]);
      return builder.add(PLAYERS[level % count]);
    });
  }
  return builder.finish();
}

export function readLeaves(text: string, branching: string | undefined): TreeSpec {
  if (branching === undefined)
    throw new Undecided('A row of leaves also needs the number of moves at each node.', 'branching');
  const words = text.replace(/#.*/g, '').match(/\([^()]*\)|[^\s,;[\]]+/g) ?? [];
  const leaves = words.map((word, index) =>
    placed(
      () => `Leaf ${index + 1}`,
      () => readPayoff(word),
    ),
  );
  return uniformTree(
    leaves,
    wholeNumber(branching, 'The number of moves at each node', 2, TREE_LIMITS.nodes),
  );
}
