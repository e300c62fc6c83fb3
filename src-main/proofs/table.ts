import { InputError, OutOfReachError } from '../base/errors';
import { compare, exactText, negate, type Exact } from '../base/exact';
import { counted, displayName, grouped, listed } from '../base/words';
import type { Induction } from '../core/argument';
import type { TreeNode } from '../core/tree/node';
import { shownNumber } from '../core/words';
import { isNumber, readValue } from '../formats/cell';
import { readSheet } from '../formats/tables/sheet';
import { csvName } from '../formats/write';
import { argumentsFor } from './claim';

const MOST_CELLS = 20_000_000;

function checkSize({ lastRow, columns }: Induction<unknown>): void {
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

export interface Comparison {
  readonly agrees: boolean;
  readonly text: string;
  /** The first cell that differs, where one does. */
  readonly cell?: { readonly row: bigint; readonly column: number };
}

/** A way in which a table may have been set out differently. */
interface Arrangement {
  readonly isTransposed: boolean;
  readonly isReversed: boolean;
  /** `first`: counted for Player 1 instead of the mover. */
  readonly sign: 'same' | 'opposite' | 'first';
}

const ARRANGEMENTS = (['same', 'opposite', 'first'] as const).flatMap((sign) =>
  [false, true].flatMap((isTransposed) =>
    [false, true].map((isReversed): Arrangement => ({ sign, isTransposed, isReversed })),
  ),
);

const differences = ({ isTransposed, isReversed, sign }: Arrangement): string[] => [
  ...(isTransposed ? ['its rows and columns are transposed'] : []),
  ...(isReversed ? ['its rows are reversed, with k = 0 last'] : []),
  ...(sign === 'opposite' ? ['its values have the other sign'] : []),
  ...(sign === 'first'
    ? ['its odd rows have the other sign, as when values are counted for Player 1 and not for the mover']
    : []),
];

type Cells = readonly (readonly string[])[];

const transposed = (cells: Cells): Cells =>
  cells[0].map((_, column) => cells.map((row) => row[column] ?? ''));

/** Every way to take the cells as rows of `width` values: with or without a heading, and a first column that counts. */
function blocksOf(cells: Cells, width: number): Cells[] {
  return [cells, cells.slice(1)].flatMap((rows) => {
    const block = rows.map((row) => row.slice(row.length === width + 1 ? 1 : 0));
    return block.length > 0 && block.every((row) => row.length === width && row.every(isNumber))
      ? [block]
      : [];
  });
}

/** Compares the table that a student's own program printed. Row 0 may be left out. */
export function compareTable(induction: Induction<unknown>, typed: string): Comparison {
  const { lastRow, columns } = induction;
  checkSize(induction);
  const { rows } = readSheet(typed);
  const cells = rows.map((row) => row.cells);
  const readings = ARRANGEMENTS.flatMap((arrangement) => {
    const headless = cells.filter((row, index) => index > 0 || row.length === cells[cells.length - 1].length);
    const blocks = blocksOf(arrangement.isTransposed ? transposed(headless) : cells, columns.length);
    const more =
      arrangement.isTransposed && headless.length > 1
        ? blocksOf(transposed(headless.slice(1)), columns.length)
        : [];
    return [...blocks, ...more].flatMap((block) =>
      [0n, 1n].map((first) => ({
        arrangement,
        first,
        block: arrangement.isReversed ? block.toReversed() : block,
      })),
    );
  }).filter(({ block, first }) => first + BigInt(block.length) <= lastRow + 1n);
  if (readings.length === 0)
    throw new InputError(
      `The table should have ${grouped(lastRow + 1n)} rows of ${columns.length} numbers, for k = 0 to ${grouped(lastRow)}, perhaps with headings. This one has ${counted(rows.length, 'row')}, and the last has ${counted(cells[cells.length - 1].length, 'cell')}.`,
    );

  const judged = readings.map(({ arrangement, first, block }) => {
    let [matches, wrong] = [0, undefined as (Comparison['cell'] & { theirs: Exact }) | undefined];
    block.forEach((values, index) => {
      const row = first + BigInt(index);
      const isFlipped = arrangement.sign === 'opposite' || (arrangement.sign === 'first' && row % 2n === 1n);
      values.forEach((value, column) => {
        const theirs = (isFlipped ? negate : (x: Exact) => x)(readValue(value));
        if (compare(theirs, induction.value(row, column)) === 0) matches++;
        else wrong ??= { row, column, theirs };
      });
    });
    return { arrangement, matches, wrong, last: first + BigInt(block.length - 1) };
  });
  // The reading that explains most cells is the one that the student meant.
  const { arrangement, wrong, last } = judged.reduce((best, other) =>
    other.matches > best.matches ? other : best,
  );
  const otherwise = listed(differences(arrangement));
  if (wrong) {
    const { row, column, theirs } = wrong;
    const cell = `V(${row}, ${displayName(columns[column])})`;
    const lead = otherwise ? `In your table ${otherwise}. Allowing for that, the` : 'The';
    const text = `${lead} first cell that differs is ${cell}: yours has ${shownNumber(theirs)}, and it should be ${shownNumber(induction.value(row, column))}.`;
    return { agrees: false, text, cell: { row, column } };
  }
  const short =
    last < lastRow
      ? ` But it stops at k = ${last}, and the game needs ${grouped(lastRow)} rows after row 0, two for each round.`
      : '';
  const text = otherwise ? `Your values are right, but ${otherwise}.` : 'Every cell of your table agrees.';
  return { agrees: !otherwise && !short, text: text + short };
}

/** The column that best play is in at each row, from the last row down, for at most `most` rows. */
export function bestLine(induction: Induction<unknown>, most: number): number[] {
  const columns = [induction.startColumn];
  for (let row = induction.lastRow; row > 0n && columns.length < most; row--)
    columns.push(induction.sources(row, columns[columns.length - 1])[0]);
  return columns;
}
