// The ways to win at Hex, as lists of cells.
import type { Grid } from '../../core/grid';
import type { Player } from '../../core/rules';
import type { Goal, Pair } from '../../proofs/ideas/claiming';

function touch(grid: Grid, a: number, b: number): boolean {
  const [x, y] = grid.placeOf(a);
  const [otherX, otherY] = grid.placeOf(b);
  return Math.abs(x - otherX) + Math.abs(y - otherY) + Math.abs(x + y - otherX - otherY) === 2;
}

/** How far a cell is from a player's near side, and from the far one. */
function distancesOf(grid: Grid, cell: number, player: Player): [near: number, far: number] {
  const [x, y] = grid.placeOf(cell);
  return player === 1 ? [y, grid.rows - 1 - y] : [x, grid.columns - 1 - x];
}

/** The chains with no cell to spare: only their ends are on the player's sides, and they have no short cut. */
export function chainsOf(grid: Grid, player: Player): Goal[] {
  const cells = [...grid.names.keys()];
  const neighbours = cells.map((cell) => cells.filter((other) => touch(grid, cell, other)));
  const isNear = (cell: number): boolean => distancesOf(grid, cell, player)[0] === 0;
  function extend(before: Goal, last: number): Goal[] {
    const chain = [...before, last];
    if (distancesOf(grid, last, player)[1] === 0) return [chain];
    return neighbours[last]
      .filter(
        (next) => !isNear(next) && before.every((cell) => cell !== next && !neighbours[next].includes(cell)),
      )
      .flatMap((next) => extend(chain, next));
  }
  return cells.filter(isNear).flatMap((cell) => extend([], cell));
}

/** Names the pairs that are bridges from the opening stone to a side. */
export function bridgesText(
  grid: Grid,
  pairs: readonly Pair[],
  side: Player,
  name: string,
  opening?: number,
): string | undefined {
  if (opening === undefined) return undefined;
  const bridges = pairs.filter((pair) =>
    [0, 1].some((end) =>
      pair.every((cell) => touch(grid, cell, opening) && distancesOf(grid, cell, side)[end] === 0),
    ),
  );
  if (bridges.length === 0) return undefined;
  const subject =
    bridges.length === pairs.length
      ? 'Each pair'
      : `The pair ${bridges[0].map((cell) => grid.names[cell]).join(', ')}`;
  return `${subject} is a bridge: either of its cells joins ${grid.names[opening]} to one of ${name}’s sides.`;
}
