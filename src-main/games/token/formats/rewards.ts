import type { Decimal } from '../../../base/decimal';
import { InputError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import {
  certainMark,
  doubtAbout,
  isDoubtful,
  isPlaceholder,
  readNumber,
  settledMark,
  type DecimalMark,
} from '../../../formats/cell';
import type { Graph } from '../../../formats/graph';
import { indexOfName } from '../../../formats/names';
import { Undecided, type ReadOptions, type Settings } from '../../../formats/reading';
import { LINE_BREAK, quote } from '../../../formats/text';
import { MAX_MOVES, sharedDoubles, toRewards, type Rewards, type TokenSpec } from '../spec';

/** Reads a matrix of cells, row by row, with "0" on the diagonal. */
export function readRewards(
  cells: readonly string[],
  mark: DecimalMark,
  placeOf: (index: number) => string,
  work: Work,
): Rewards {
  if (cells.every((cell) => /^-?\d{1,15}$/.test(cell))) {
    const scaled = sharedDoubles(cells.length);
    // Adding 0 turns −0 into 0.
    cells.forEach((cell, index) => (scaled[index] = Number(cell) + 0));
    return { scale: 0, scaled };
  }
  return toRewards(
    cells.map((cell, index) => {
      if (index % 4096 === 0) work.report(index / cells.length, 'Reading rewards');
      return readNumber(cell, mark, () => placeOf(index));
    }),
  );
}

/** `subject` starts the message: "Line 2: m". */
export function readMoves(text: string, subject: string): bigint {
  if (!/^\+?\d+$/.test(text)) {
    throw new InputError(`${subject} must be a whole number, 0 or more; found ${quote(text)}.`);
  }
  if (text.length > 40 || BigInt(text) > MAX_MOVES) throw new InputError(`${subject} may be at most 10^18.`);
  return BigInt(text);
}

/** The user's choice of m and of the start comes before the file's. */
export function withOverrides(spec: TokenSpec, { moves: typed, start: name }: Settings): TokenSpec {
  const moves = typed === undefined ? spec.moves : readMoves(typed, '--moves');
  const start = name === undefined ? spec.start : indexOfName(spec.names, name);
  if (start < 0) {
    const some = spec.names.slice(0, 6).map(quote).join(', ') + (spec.names.length > 6 ? ', …' : '');
    throw new InputError(`There is no vertex ${quote(name ?? '')} to start on. The vertices are ${some}.`);
  }
  return { ...spec, moves, start };
}

/** A block copied from a spreadsheet. Blanks, dashes and the like are undefined. */
export function readRewardBlock(text: string): (Decimal | undefined)[][] {
  const separator = ['\t', ';'].find((candidate) => text.includes(candidate));
  const rows = text
    .replace(/(\r\n|\n|\r)$/, '')
    .split(LINE_BREAK)
    .map((line) => (separator ? line.split(separator) : line.trim().split(/,? +/)))
    .map((row) => row.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')));
  const place = (row: number, column: number): string => `Pasted row ${row + 1}, column ${column + 1}: `;
  const mark = certainMark(rows.flat(), (index) => {
    let row = 0;
    while (index >= rows[row].length) index -= rows[row++].length;
    return place(row, index);
  });
  return rows.map((cells, row) =>
    cells.map((cell, column) =>
      isPlaceholder(cell) ? undefined : readNumber(cell, mark, () => place(row, column)),
    ),
  );
}

/** The mark that the user chose, or that the cells settle. `doubtPoints` is for a file that may hold "1.500" for 1500. */
export function decimalMarkOf(
  { cells, placeOf, doubtPoints }: Pick<Graph, 'cells' | 'placeOf' | 'doubtPoints'>,
  { decimal }: ReadOptions,
  notes: string[],
): DecimalMark {
  if (decimal) return decimal === 'point' ? '.' : ',';
  const mark = settledMark(cells, placeOf);
  if (mark === ',') notes.push('The comma is taken for the decimal mark.');
  if (mark) return mark;
  const index = cells.findIndex((cell) => isDoubtful(cell) && (doubtPoints || cell.includes(',')));
  if (index >= 0) throw new Undecided(placeOf(index) + doubtAbout(cells[index]), 'decimal');
  const pointed = cells.find(isDoubtful);
  const whole = cells.find((cell) => /^-?[1-9]\d{1,2}$/.test(cell));
  if (pointed && whole)
    notes.push(
      `${quote(pointed)} is read as a fraction, though it stands beside ${whole}. If it means ${pointed.replace('.', '')}, the decimal mark is the comma (--decimal comma).`,
    );
  return '.';
}
