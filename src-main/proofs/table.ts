import { InputError, OutOfReachError } from '../base/errors';
import { exactText } from '../base/exact';
import { grouped } from '../base/words';
import type { Induction } from '../core/argument';
import type { TreeNode } from '../core/tree/node';
import { csvName } from '../formats/write';
import { argumentsFor } from './claim';

const MOST_CELLS = 20_000_000;

export function checkSize({ lastRow, columns }: Induction<unknown>): void {
  const cells = (lastRow + 1n) * BigInt(columns.length);
  if (cells > MOST_CELLS)
    throw new OutOfReachError(
      `The table has ${grouped(cells)} cells, and the limit is ${grouped(MOST_CELLS)}. Choose fewer moves.`,
    );
}

/** The game's table of values. Throws `InputError` for a game that has none. */
export function inductionOf(root: TreeNode): Induction<unknown> {
  const [{ induction }] = argumentsFor(root).values();
  if (!induction) throw new InputError('Only the token game has a table of values by moves to go.');
  return induction;
}

/** The lines of a CSV file: the heading `k` and the names, and then every row. */
export function* tableLines(induction: Induction<unknown>): Generator<string> {
  const { lastRow, columns } = induction;
  checkSize(induction);
  yield ['k', ...columns.map(csvName)].join();
  for (let row = 0n; row <= lastRow; row++)
    yield [row, ...columns.map((_, column) => exactText(induction.value(row, column)))].join();
}

/** The column that best play is in at each row, from the last row down, for at most `most` rows. */
export function bestLine(induction: Induction<unknown>, most: number): number[] {
  const columns = [induction.startColumn];
  for (let row = induction.lastRow; row > 0n && columns.length < most; row--)
    columns.push(induction.sources(row, columns[columns.length - 1])[0]);
  return columns;
}
