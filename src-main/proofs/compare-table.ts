// Compares the table that a student's own program printed with the true one.
//
// Programs lay a table out in many ways, so it is read in every way that fits its shape: with or without headings
// and row 0, transposed, reversed, with other signs, or with a row for each round. The reading that gets most cells
// right is taken to be the one meant. A few cells may match by luck, so an unusual reading must get a whole row right
// before it is preferred to the plain one.
import { InputError } from '../base/errors';
import { compare, negate, type Exact } from '../base/exact';
import { counted, displayName, grouped, listed } from '../base/words';
import type { Induction } from '../core/argument';
import { shownNumber } from '../core/words';
import { isNumber, readValue } from '../formats/cell';
import { readSheet } from '../formats/tables/sheet';
import { checkSize } from './table';

export interface Comparison {
  readonly agrees: boolean;
  readonly text: string;
  /** The first cell that differs, where one does. */
  readonly cell?: { readonly row: bigint; readonly column: number };
}

interface Arrangement {
  /** How many moves a row stands for: one, or the two of a round. */
  readonly stride: bigint;
  /** `first`: counted for Player 1 instead of the mover. */
  readonly sign: 'same' | 'opposite' | 'first';
  readonly isTransposed: boolean;
  readonly isReversed: boolean;
}

/** The plainest first, since a tie goes to the earlier. */
const ARRANGEMENTS: Arrangement[] = [];
for (const sign of ['same', 'opposite', 'first'] as const)
  for (const isTransposed of [false, true])
    for (const isReversed of [false, true])
      for (const stride of [1n, 2n]) ARRANGEMENTS.push({ stride, sign, isTransposed, isReversed });

/** A row for each round is as right as a row for each move, and so is not among these. */
function faultsOf({ isTransposed, isReversed, sign }: Arrangement, first: string): string[] {
  const faults = [];
  if (isTransposed) faults.push('its rows and columns are transposed');
  if (isReversed) faults.push('its rows are reversed, with k = 0 last');
  if (sign === 'opposite') faults.push('its values have the other sign');
  if (sign === 'first')
    faults.push(
      `its odd rows have the other sign, as when values are counted for ${first} and not for the mover`,
    );
  return faults;
}

type Cells = readonly (readonly string[])[];

const transposed = (cells: Cells): Cells =>
  cells[0].map((_, column) => cells.map((row) => row[column] ?? ''));

/** Every way to take the cells as rows of `width` values: with or without a heading, and a first column that counts. */
function blocksOf(cells: Cells, width: number): Cells[] {
  return [cells, cells.slice(1)]
    .map((rows) => rows.map((row) => row.slice(row.length === width + 1 ? 1 : 0)))
    .filter((block) => block.length > 0 && block.every((row) => row.length === width && row.every(isNumber)));
}

function transposedBlocksOf(cells: Cells, width: number): Cells[] {
  // A heading that is not as long as the rows has no place in the columns.
  const rows = cells[0].length === cells[cells.length - 1].length ? cells : cells.slice(1);
  const tables = rows.length > 1 ? [rows, rows.slice(1)] : [rows];
  return tables.flatMap((table) => blocksOf(transposed(table), width));
}

interface Reading {
  readonly arrangement: Arrangement;
  readonly block: Cells;
  /** The values of k in its first row and its last. */
  readonly first: bigint;
  readonly last: bigint;
}

function* readingsOf(cells: Cells, { columns, lastRow }: Induction<unknown>): Generator<Reading> {
  const upright = blocksOf(cells, columns.length);
  const sideways = transposedBlocksOf(cells, columns.length);
  for (const arrangement of ARRANGEMENTS) {
    const { isTransposed, isReversed, stride } = arrangement;
    for (const block of isTransposed ? sideways : upright) {
      for (const first of [0n, stride]) {
        const last = first + stride * BigInt(block.length - 1);
        if (last <= lastRow)
          yield { arrangement, block: isReversed ? block.toReversed() : block, first, last };
      }
    }
  }
}

interface Marked extends Reading {
  readonly isCredible: boolean;
  readonly matches: number;
  readonly wrong?: Comparison['cell'] & { readonly theirs: Exact };
}

function mark(reading: Reading, induction: Induction<unknown>): Marked {
  const { arrangement, block, first } = reading;
  const { sign, stride } = arrangement;
  let matches = 0;
  let hasWholeRow = false;
  let wrong: Marked['wrong'];
  for (const [index, values] of block.entries()) {
    const row = first + stride * BigInt(index);
    const isFlipped = sign === 'opposite' || (sign === 'first' && row % 2n === 1n);
    const before = matches;
    for (const [column, value] of values.entries()) {
      const theirs = isFlipped ? negate(readValue(value)) : readValue(value);
      if (compare(theirs, induction.value(row, column)) === 0) matches++;
      else wrong ??= { row, column, theirs };
    }
    // Row 0 is all zeros, however the table is laid out.
    hasWholeRow ||= row > 0n && matches - before === values.length;
  }
  return { ...reading, matches, wrong, isCredible: hasWholeRow || arrangement === ARRANGEMENTS[0] };
}

const isLikelier = (a: Marked, b: Marked): boolean =>
  a.isCredible === b.isCredible ? a.matches > b.matches : a.isCredible;

function verdictOn({ arrangement, wrong, last }: Marked, induction: Induction<unknown>): Comparison {
  const { columns, lastRow } = induction;
  const faults = listed(faultsOf(arrangement, induction.firstPlayer));
  const rounds = arrangement.stride > 1n ? 'Your table has a row for each round, so k goes up in twos. ' : '';
  if (wrong) {
    const { row, column, theirs } = wrong;
    const cell = `V(${row}, ${displayName(columns[column])})`;
    const lead = faults ? `In your table ${faults}. Allowing for that, the` : 'The';
    const text = `${rounds}${lead} first cell that differs is ${cell}: yours has ${shownNumber(theirs)}, and it should be ${shownNumber(induction.value(row, column))}.`;
    return { agrees: false, text, cell: { row, column } };
  }
  const values = faults ? `Your values are right, but ${faults}.` : 'Every cell of your table agrees.';
  if (last === lastRow) return { agrees: !faults, text: rounds + values };
  const short = `But it stops at k = ${last}, and the game needs k = ${grouped(lastRow)}: two moves for each round.`;
  return { agrees: false, text: `${rounds}${values} ${short}` };
}

export function compareTable(induction: Induction<unknown>, typed: string): Comparison {
  const { lastRow, columns } = induction;
  checkSize(induction);
  const cells = readSheet(typed).rows.map((row) => row.cells);
  let best: Marked | undefined;
  for (const reading of readingsOf(cells, induction)) {
    const marked = mark(reading, induction);
    if (!best || isLikelier(marked, best)) best = marked;
  }
  if (best) return verdictOn(best, induction);
  throw new InputError(
    `The table should have ${grouped(lastRow + 1n)} rows of ${columns.length} numbers, for k = 0 to ${grouped(lastRow)}, perhaps with headings. This one has ${counted(cells.length, 'row')}, and the last has ${counted(cells[cells.length - 1].length, 'cell')}.`,
  );
}
