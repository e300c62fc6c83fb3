// Copies, pastes and moves a node with all that lies below it. Where the players simply take turns, they still do
// afterwards, so a subtree that changes its level changes hands. In any other tree each node keeps its player.
import { InputError } from '../../base/errors';
import { divide } from '../../base/exact';
import type { Line } from '../../core/rules';
import type { Edit } from '../spec';
import { buildTree, draftOf, readingOrder, uniqueNames, type Draft, type DraftMove } from './draft';
import {
  draftAt,
  draftsIn,
  editable,
  nameOf,
  nothingFor,
  placeAmong,
  removeMove,
  shareOdds,
  type Change,
} from './edits';
import { readTyped } from './formats/json';
import { writeList } from './formats/list';
import { writeOutline } from './formats/write-outline';
import { readPayoff } from './payoff';
import { nextTurn, playerNames, type TreeSpec } from './spec';
import { readsAs } from './typed-tree';

/** Where a subtree goes: below another node as its last move, or beside it. */
export const PLACES = ['below', 'before', 'after'] as const;
export type Place = (typeof PLACES)[number];

const nodesOf = (top: Draft, players: number): Draft[] =>
  [...readingOrder(top, players)].map(({ node }) => node);

function takesTurns(top: Draft, players: number): boolean {
  return nodesOf(top, players).every(({ mover, set, moves }) => {
    if (moves.length === 0) return true;
    if (mover === undefined || mover === 'chance' || set) return false;
    return moves.every(({ to }) => to.moves.length === 0 || to.mover === nextTurn(mover, mover, players));
  });
}

function forgetMovers(top: Draft, players: number): void {
  for (const node of nodesOf(top, players)) node.mover = undefined;
}

/** As nested lists wherever those say it all, since most programs read them. */
export function subtreeText(spec: TreeSpec, line: Line): string {
  const subtree = buildTree(draftAt(draftOf(spec), line), playerNames(spec));
  const isShared = subtree.targets.length >= subtree.movers.length;
  const list = subtree.payoffs && !isShared ? writeList(subtree) : undefined;
  const lists = list ? [list, `min ${list}`] : [];
  return lists.find((text) => readsAs(text, subtree)) ?? writeOutline(subtree).join('\n');
}

/** Undefined for a text that is no list, outline or single payoff. */
export function readSubtree(text: string): Draft | undefined {
  try {
    if (/^(\(.*\)|[^\s,;[]+)$/.test(text.trim())) return { payoff: readPayoff(text.trim()), moves: [] };
    const top = draftOf(readTyped(text));
    return top.moves.length > 0 ? top : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A move of chance takes an equal share, and a name that is taken gets a number. */
function insertMove(parent: Draft, move: DraftMove, index: number): void {
  const { moves } = parent;
  if (move.name) move.name = uniqueNames([...moves.map(nameOf), move.name]).at(-1);
  move.odds = undefined;
  moves.splice(index, 0, move);
  shareOdds(parent, divide(moves.length - 1, moves.length));
}

/** The subtree takes the place of a leaf, or becomes the last move of any other node. */
export const graft =
  (subtree: Draft): Change =>
  (selected) => {
    const { node, root } = selected;
    const players = selected.players.length;
    if (takesTurns(root, players) && takesTurns(subtree, players)) forgetMovers(subtree, players);
    const own = draftsIn(selected);
    const labels = new Set(own.map(({ label }) => label));
    const sets = new Set(own.map(({ set }) => set));
    for (const each of nodesOf(subtree, players)) {
      if (labels.has(each.label)) each.label = undefined;
      while (each.set && sets.has(each.set)) each.set += '2';
    }
    if (node.moves.length === 0) {
      Object.assign(node, subtree, { label: node.label ?? subtree.label });
      return undefined;
    }
    const move = { to: subtree };
    insertMove(node, move, node.moves.length);
    return move;
  };

/** The moves that a line takes, as far as it is legal, among the moves that each node had. */
function movesAlong(root: Draft, line: Line, had: ReadonlyMap<Draft, DraftMove[]>): DraftMove[] {
  const path: DraftMove[] = [];
  for (const name of line) {
    const moves = had.get(path.at(-1)?.to ?? root) ?? [];
    const place = placeAmong({ moves }, name);
    if (place < 0) break;
    path.push(moves[place]);
  }
  return path;
}

/** Notes and working go with the subtree. */
export function moved(spec: TreeSpec, from: Line, to: Line, place: Place): Edit {
  const { root, players, finish } = editable(spec);
  const had = new Map(nodesOf(root, players.length).map((node) => [node, [...node.moves]]));
  const source = movesAlong(root, from, had);
  const target = movesAlong(root, to, had);
  const move = source.pop();
  const beside = place === 'below' ? undefined : target.pop();
  const oldParent = source.at(-1)?.to ?? root;
  const parent = target.at(-1)?.to ?? root;
  if (!move) throw new InputError('The root cannot be moved.');
  if (beside === move || nodesOf(move.to, players.length).includes(parent))
    throw new InputError('A subtree cannot be moved into itself.');

  const indexIn = ({ moves }: Draft): number =>
    beside ? moves.indexOf(beside) + Number(place === 'after') : moves.length;
  const oldName = move.name;
  if (parent === oldParent) {
    parent.moves.splice(parent.moves.indexOf(move), 1);
    parent.moves.splice(indexIn(parent), 0, move);
  } else {
    if (takesTurns(root, players.length)) forgetMovers(move.to, players.length);
    removeMove(oldParent, move, spec.payoffs && nothingFor(players));
    insertMove(parent, move, indexIn(parent));
  }

  // Lines are looked up under the names from before the move.
  const before = { ...move, name: oldName };
  had.set(oldParent, had.get(oldParent)?.map((each) => (each === move ? before : each)) ?? []);
  function followLine(line: Line): Line {
    const old = movesAlong(root, line, had);
    const at = old.indexOf(before);
    const path = at < 0 || !move ? old : [...target, move, ...old.slice(at + 1)];
    const names = path.map((each, ply) => nameOf(each, (path[ply - 1]?.to ?? root).moves.indexOf(each)));
    return [...names, ...line.slice(old.length)];
  }
  return { game: finish(), followLine, select: followLine(from) };
}
