// Estimates for the classics that have a board. Each is from Player 1's side.
import type { NamedEstimate } from '../../core/game';
import type { Grid } from '../../core/grid';
import type { Rules } from '../../core/rules';
import { movesCounter, type Features } from '../estimates';
import { ownerOf, type Stones } from './stones';

export const boardFeatures = <P>(
  rules: Rules<P> & { readonly grid: Grid },
  holds: (position: P, cell: number) => number,
  offered: readonly NamedEstimate[],
): Features<P> => ({ counters: [movesCounter(rules)], board: { grid: rules.grid, holds }, offered });

export const stoneAt = (position: Stones, cell: number): number => ownerOf(position, cell) ?? 0;

/** What X has, less what O has. */
const balance = (name: string, worth: (own: string, other: string) => string): NamedEstimate => ({
  name,
  text: `${worth('X', 'O')} - ${worth('O', 'X')}`,
});

export const openLines = (length: number): NamedEstimate =>
  balance('Lines still open', (_, other) => `count(l in lines(${length}): no c in l: board[c] = ${other})`);

export const nearlyLines = (length: number): NamedEstimate =>
  balance(
    'Lines that lack one',
    (own, other) =>
      `count(l in lines(${length}): count(c in l: board[c] = ${own}) = ${length - 1} and no c in l: board[c] = ${other})`,
  );

export const PAWNS = balance('Pawns left', (own) => `count(c in cells: board[c] = ${own})`);

export const ADVANCE: NamedEstimate = {
  name: 'Pawns, and how far they have come',
  text: 'sum(c in cells: if board[c] = X then row(c) else if board[c] = O then row(c) - height - 1 else 0)',
};

export const SPAN: NamedEstimate = {
  name: 'Rows reached, less columns reached',
  text: 'count(j in 1..height: some i in 1..width: board[cell(i, j)] = X) - count(i in 1..width: some j in 1..height: board[cell(i, j)] = O)',
};

export const CENTRE = balance(
  'Stones near the middle',
  (own) =>
    `sum(c in cells: if board[c] = ${own} then min(col(c), width + 1 - col(c)) + min(row(c), height + 1 - row(c)) else 0)`,
);

export const ROOM: NamedEstimate = {
  name: 'Places left for a domino',
  text: 'count(c in cells: board[c] = 0 and row(c) < height and board[cell(col(c), row(c) + 1)] = 0) - count(c in cells: board[c] = 0 and col(c) < width and board[cell(col(c) + 1, row(c))] = 0)',
};
