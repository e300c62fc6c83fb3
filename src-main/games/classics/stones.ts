// Positions in which each player has pieces on a grid.
import type { Player, Symmetry } from '../../core/rules';
import type { Grid, Turn } from '../../core/grid';

/** A bit for each cell. */
export interface Stones {
  readonly first: number;
  readonly second: number;
  readonly turn: Player;
}

/** Both sets of pieces must fit in one number, to serve as a key. */
export const MOST_STONES = 25;

export const NO_STONES: Stones = { first: 0, second: 0, turn: 1 };

export const stonesKey = ({ first, second, turn }: Stones): number =>
  (first * 2 ** MOST_STONES + second) * 2 + turn - 1;

export const stonesOf = ({ first, second }: Stones, player: Player): number =>
  player === 1 ? first : second;

export function ownerOf({ first, second }: Stones, cell: number): Player | undefined {
  if ((first >> cell) & 1) return 1;
  return (second >> cell) & 1 ? 2 : undefined;
}

export const withStone = ({ first, second, turn }: Stones, cell: number): Stones =>
  turn === 1
    ? { first: first | (1 << cell), second, turn: 2 }
    : { first, second: second | (1 << cell), turn: 1 };

export const stoneSymmetries = (turns: readonly Turn[]): Symmetry<Stones>[] =>
  turns.map(({ name, move, bits }) => ({
    name,
    move,
    key: ({ first, second, turn }) => stonesKey({ first: bits(first), second: bits(second), turn }),
  }));

/** About how many positions a game of placing stones has. */
export const placings = ({ names }: Grid): number => 3 ** names.length / Math.sqrt(names.length);

export const stonesText = (grid: Grid, stones: Stones): string =>
  grid.text((cell) => '·XO'[ownerOf(stones, cell) ?? 0]);
