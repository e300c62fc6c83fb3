// Questions that are worked in a table, with a row for each position.
import { subtract, type Exact } from '../../base/exact';
import { listed } from '../../base/words';
import { hasGrundyValues, keyText } from '../../core/rules';
import { optimalMoves } from '../../core/solved';
import type { TreeNode } from '../../core/tree/node';
import { payoffsOf } from '../../core/value';
import { nameOf, shownNumber } from '../../core/words';
import type { AnswerTable } from '../../figures/exam-page';
import type { Question } from './question';

const MOST_LISTED = 40;

const childrenOf = (node: TreeNode): TreeNode[] => node.moves.map((move) => node.child(move));

/** In an impartial game, a position is the same whoever is to move. */
function idOf({ rules, wording, position }: TreeNode): string {
  const key = rules.key(position);
  if (!rules.isImpartial) return keyText(key);
  return rules.withoutTurn ? keyText(rules.withoutTurn(key)) : wording.plainLabel(position);
}

function labelOf({ rules, wording, position, mover }: TreeNode): string {
  if (rules.shape) return wording.positionPhrase(position);
  const label = wording.nodeLabel(position);
  return rules.isImpartial ? label : `${label}, ${wording.player(mover)} to move`;
}

function resultOf({ rules, mover, value: { result } }: TreeNode): string {
  if (typeof result !== 'number') return 'draw';
  if (!rules.isImpartial) return `${nameOf(rules, result)} wins`;
  return result === mover ? 'win' : 'loss';
}

const resultHeading = ({ rules }: TreeNode): string => (rules.isImpartial ? 'For the mover' : 'Result');

function verdictOf(root: TreeNode): string {
  const { rules, valueKind, value, mover } = root;
  const verdict = valueKind.verdict(rules, { ...value, payoffs: payoffsOf(value), grundy: undefined }, {});
  if (valueKind.isResultOnly && value.result !== mover && value.result !== 'draw')
    return `${verdict}, whatever the first move.`;
  const best = optimalMoves(root.options).map((move) => root.wording.moveLabel(move));
  return `${verdict}. Best first ${best.length > 1 ? 'moves' : 'move'}: ${listed(best, Infinity)}.`;
}

const tableOf = (heading: string, rows: readonly (readonly string[])[]): AnswerTable => ({
  columns: [
    { heading: 'Position', share: 5 },
    { heading: 'Working', share: 12 },
    { heading, share: 3.5 },
  ],
  rows,
});

/** Each after all that it leads to. Where play has a set length, its end needs no rows. */
function everyPosition(root: TreeNode): TreeNode[] | undefined {
  const found = new Map([[idOf(root), root]]);
  for (const node of found.values()) {
    if (found.size > MOST_LISTED) return undefined;
    for (const child of childrenOf(node))
      if (!found.has(idOf(child)) && !(root.rules.shape && child.isOver)) found.set(idOf(child), child);
  }
  const byLabel = (a: TreeNode, b: TreeNode): number =>
    labelOf(a).localeCompare(labelOf(b), 'en', { numeric: true });
  const ordered = new Set<TreeNode>();
  const place = (node?: TreeNode): void => {
    if (!node || ordered.has(node)) return;
    for (const child of childrenOf(node)) place(found.get(idOf(child)));
    ordered.add(node);
  };
  [...found.values()]
    .sort((a, b) => (root.rules.isImpartial ? 0 : b.depth - a.depth) || byLabel(a, b))
    .forEach(place);
  return [...ordered];
}

const leadAt = ({ rules, position }: TreeNode): Exact => rules.score?.lead(position) ?? 0;
/** Points that have been collected on the way do not count. */
const worthOf = (node: TreeNode): Exact => subtract(payoffsOf(node.value)[0], leadAt(node));

/** "39 − 5": what a move collects, and what is left to play for. */
function termOf(node: TreeNode, child: TreeNode): string {
  const rest = shownNumber(worthOf(child));
  if (!node.rules.score) return rest;
  const gain = shownNumber(subtract(leadAt(child), leadAt(node)));
  return child.isOver && rest === '0' ? gain : `${gain} + ${rest}`.replace('+ −', '− ');
}

interface Valuing {
  readonly heading: string;
  readonly meaning: string;
  value(node: TreeNode): string;
  working(node: TreeNode): string;
}

function valuingOf(root: TreeNode): Valuing {
  const { rules, valueKind } = root;
  if (hasGrundyValues(rules))
    return {
      heading: 'Grundy value',
      meaning: 'its Grundy value: the least of 0, 1, 2, … that no move leads to (the mex)',
      value: ({ value }) => String(value.grundy),
      working: (node) =>
        `mex {${childrenOf(node)
          .map(({ value }) => value.grundy)
          .join(', ')}}`,
    };
  if (valueKind.isResultOnly)
    return {
      heading: resultHeading(root),
      meaning: 'its result under best play',
      value: resultOf,
      working: (node) => `Moves lead to: ${childrenOf(node).map(resultOf).join(', ')}`,
    };
  const first = nameOf(rules, 1);
  return {
    heading: 'Value',
    meaning: rules.score
      ? `its value: what ${first} collects from there on under best play, less what ${nameOf(rules, 2)} collects`
      : `its value: ${first}’s payoff under best play`,
    value: (node) => shownNumber(worthOf(node)),
    working: (node) =>
      `${node.mover === 1 ? 'max' : 'min'}(${childrenOf(node)
        .map((child) => termOf(node, child))
        .join(', ')})`,
  };
}

export const everyValue: Question = {
  id: 'values',
  label: 'The value of every position',
  games: { token: {}, subtraction: {}, rules: {} },
  suits: ({ spec, root }) => spec.kind !== 'tree' && root.valueKind.isConstantSum && !root.rules.odds,
  ask({ root }) {
    const positions = everyPosition(root);
    const { heading, meaning } = valuingOf(root);
    return (
      positions && {
        task: `For each position, find ${meaning}.${root.valueKind.hasResult ? ' Who wins?' : ''} Which first moves are best?`,
        table: tableOf(
          heading,
          positions.map((node) => [labelOf(node)]),
        ),
      }
    );
  },
  answer({ root }) {
    const { heading, value, working } = valuingOf(root);
    const rows = (everyPosition(root) ?? []).map((node) => [
      labelOf(node),
      node.isOver ? node.wording.whyOver(node.position) : working(node),
      value(node),
    ]);
    return { answer: verdictOf(root), effort: rows.length, table: tableOf(heading, rows) };
  },
};

/**
 * The rows that a student would write, false starts included. A move that is already seen to win settles a position.
 * Otherwise its moves are tried in order, until one wins.
 */
function settlingRows(root: TreeNode): string[][] {
  const rows: string[][] = [];
  const numbers = new Map<string, number>();
  const outcome = (node: TreeNode, child: TreeNode): string =>
    `${node.wording.edgeLabel(node.position, child.move)} ${child.isOver ? 'ends the game' : `→ row ${numbers.get(idOf(child))}`}`;
  const settle = (node: TreeNode): void => {
    if (node.isOver || numbers.has(idOf(node))) return;
    const wins = (child: TreeNode): boolean => child.value.result === node.mover;
    const children = childrenOf(node);
    const seen = children.find((child) => wins(child) && (child.isOver || numbers.has(idOf(child))));
    const winning = seen ?? children.find(wins);
    if (!seen) children.slice(0, winning && children.indexOf(winning) + 1).forEach(settle);
    const working = winning
      ? outcome(node, winning)
      : `No move wins: ${children.map((child) => outcome(node, child)).join('; ')}`;
    numbers.set(idOf(node), rows.length + 1);
    rows.push([`${rows.length + 1}`, labelOf(node), working, resultOf(node)]);
  };
  settle(root);
  return rows;
}

function numberedTable(root: TreeNode, rows: readonly (readonly string[])[]): AnswerTable {
  return { columns: [{ heading: 'Row', share: 1.3 }, ...tableOf(resultHeading(root), rows).columns], rows };
}

export const winner: Question = {
  id: 'winner',
  label: 'Who wins, and how',
  games: { thrones: {}, subtraction: {}, rules: {} },
  suits: ({ root }) => root.valueKind.isResultOnly && !root.rules.odds,
  ask: ({ root }) => ({
    task: 'Who wins? Give a winning first move, or show that there is none. Use a row for each position that you need: one winning move settles it, and a finished game needs no row.',
    table: numberedTable(root, []),
  }),
  answer({ root }) {
    const rows = settlingRows(root);
    return { answer: verdictOf(root), effort: rows.length, table: numberedTable(root, rows) };
  },
};
