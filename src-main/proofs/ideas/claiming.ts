import type { Graphic, Palette, Point } from '../../core/picture';
import type { Move, Player } from '../../core/rules';

/** Cells, by their numbers. */
export type Goal = readonly number[];
export type Pair = readonly [number, number];

/** A game in which the players take turns claiming a free cell, and the first to hold all of a goal of theirs wins. */
export interface Claiming<P> {
  readonly names: readonly string[];
  /** What a goal is called: "chain". */
  readonly noun: string;
  /** The least sets of cells that win. */
  goals(player: Player): readonly Goal[];
  moveAt(cell: number): Move;
  ownerOf(position: P, cell: number): Player | undefined;
  /** The theorem by which a full board has a winner. Without one, a full board with no goal is a draw. */
  readonly noDraw?: { readonly name: string; readonly statement: string };
  /** Where the goals differ: a way of turning the board that may swap them. */
  readonly swap?: { readonly name: string; readonly images: readonly number[] };
  /** What to say about these pairs, if they have a name. */
  describePairs?(pairs: readonly Pair[], side: Player, opening?: number): string | undefined;
  draw(position: P, palette: Palette): { readonly graphic: Graphic; readonly centres: readonly Point[] };
}

const textOf = (goal: Goal): string => goal.toSorted((a, b) => a - b).join();

/** Whether the two players have the same goals, once the board is turned by `swap`. */
export function isFair<P>({ goals, swap }: Claiming<P>): boolean {
  const first = new Set(goals(1).map((goal) => textOf(goal.map((cell) => swap?.images[cell] ?? cell))));
  const second = new Set(goals(2).map(textOf));
  return first.size === second.size && [...first].every((goal) => second.has(goal));
}

export const isEmpty = <P>({ names, ownerOf }: Claiming<P>, position: P): boolean =>
  names.every((_, cell) => !ownerOf(position, cell));

export const pairIn = (goal: Goal, pairs: readonly Pair[]): Pair | undefined =>
  pairs.find(([a, b]) => goal.includes(a) && goal.includes(b));

/** The free cells of each goal that a player could still complete. */
export const openGoals = <P>({ goals, ownerOf }: Claiming<P>, position: P, player: Player): Goal[] =>
  goals(player)
    .filter((goal) => goal.every((cell) => (ownerOf(position, cell) ?? player) === player))
    .map((goal) => goal.filter((cell) => !ownerOf(position, cell)));

/** How many goals one search for pairs may look at. */
const MOST_LOOKS = 100_000;

/** Pairs that share no cell, with one inside every goal. It branches on the goal that has the fewest unpaired cells. */
export function findPairs(goals: readonly Goal[]): Pair[] | undefined {
  let looks = 0;
  function cover(open: readonly Goal[]): Pair[] | undefined {
    if (open.length === 0) return [];
    const tightest = open.reduce((a, b) => (b.length < a.length ? b : a));
    looks += open.length * tightest.length ** 2;
    const choices = tightest
      .flatMap((a, index) => tightest.slice(index + 1).map((b): Pair => [a, b]))
      .map((pair) => ({ pair, left: open.filter((goal) => !pairIn(goal, [pair])) }))
      .sort((a, b) => a.left.length - b.left.length);
    for (const { pair, left } of choices) {
      if (looks > MOST_LOOKS) return undefined;
      const rest = cover(left.map((goal) => goal.filter((cell) => !pair.includes(cell))));
      if (rest) return [pair, ...rest];
    }
    return undefined;
  }
  return cover(goals);
}
