// What the cells of a row or a column look like.
import { lettered, listed } from '../../base/words';
import { isPlaceholder } from '../cell';
import { tidyName, unguardFormula } from '../names';
import { isValue } from '../results';
import { quote } from '../text';
import type { Row } from './sheet';

/** How far down a header may stand. */
export const TITLE_ROWS = 12;

export const nameIn = (cell = ''): string => tidyName(unguardFormula(cell));

export const folded = (name: string): string => tidyName(name).toLowerCase().replace(/\s+/g, ' ');

export const range = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export const cellsIn = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '');

export const shifted = ({ line, cells }: Row, by: number): Row => ({
  line,
  cells: [...Array<string>(by).fill(''), ...cells],
});

/** 0, 1, 2 … or 1, 2, 3 … */
export const countsUp = (labels: readonly string[]): boolean =>
  [0, 1].some((start) =>
    labels.every((label, index) => /^\d+$/.test(label) && Number(label) === start + index),
  );

export function holdsValues({ cells }: Row): boolean {
  const rest = cells.slice(1, 50).filter((cell) => !isPlaceholder(cell));
  if (rest.length === 0) return cells.length > 1;
  // A lone letter among names is a name, though it could be a W or an L.
  const values = rest.every(isValue) ? rest : rest.filter((cell) => isValue(cell) && !/^\p{L}$/u.test(cell));
  return values.length * 2 >= rest.length;
}

export function isText(rows: readonly Row[], column: number): boolean {
  const sample = cellsIn(rows.slice(0, 50), column);
  return sample.filter((cell) => !isValue(cell)).length * 2 >= sample.length;
}

export const cellName = (line: number, column: number): string => `${lettered(column)}${line}`;

/** "C" and "C2" are in column 2, counting from 0. */
export const columnIn = (name: string): number =>
  [...name.replace(/\d/g, '')].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

export const columnName = (header: Row | undefined, column: number): string =>
  header?.cells[column] ? quote(header.cells[column]) : `column ${lettered(column)}`;

/** Names every row and column that holds something, and is not read. */
export function noteOmissions(
  rows: readonly Row[],
  { header, body, columns }: { header?: Row; body: readonly Row[]; columns: readonly (number | undefined)[] },
  notes: string[],
): void {
  const own = new Set(body);
  const omitted = [
    ...rows
      .filter((row) => !own.has(row) && row.line !== header?.line)
      .map(({ line, cells }) => `line ${line} (${quote(cells.find(Boolean) ?? '')})`),
    ...range(0, widthOf(body))
      .filter((column) => !columns.includes(column) && body.some(({ cells }) => cells[column]))
      .map((column) => columnName(header, column)),
  ];
  if (omitted.length > 0) notes.push(`Left out: ${listed(omitted, 12)}.`);
}
