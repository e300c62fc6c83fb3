// Finds the square block of values in a sheet: by the names around it, or else by its shape.
import { InputError } from '../../base/errors';
import { capitalised, counted } from '../../base/words';
import { isNumber, isPlaceholder } from '../cell';
import { Undecided } from '../reading';
import { cellResult, isValue } from '../results';
import { quote } from '../text';
import {
  cellName,
  cellsIn,
  columnIn,
  columnName,
  countsUp,
  folded,
  holdsValues,
  isText,
  range,
  shifted,
  TITLE_ROWS,
  widthOf,
} from './cells';
import { isAside, isName, isTally, isTotal } from './headings';
import type { Row, Sheet } from './sheet';

export interface Block {
  readonly body: readonly Row[];
  /** Each row's own column: the one that its diagonal cell is in. */
  readonly columns: readonly number[];
  readonly nameColumn?: number;
  /** Moved along, if it lacks its corner, so that each heading stands above its column. */
  readonly header?: Row;
}

/** Whether all that stands on the diagonal is the same, which shows that rows and columns are in step. */
export const hasEvenDiagonal = ({ body, columns }: Block): boolean =>
  new Set(
    body.map(({ cells }, i) => cells[columns[i]] ?? '').map((cell) => (isPlaceholder(cell) ? '0' : cell)),
  ).size === 1;

/** Labels that look like values are names only if the corner, or the rest of the diagonal, shows that they are. */
function labelsAreNames({ body, columns, header, nameColumn = 0 }: Block, holdsRewards: boolean): boolean {
  const labels = cellsIn(body, nameColumn);
  const corner = header?.cells[nameColumn] ?? '';
  if (!labels.every(isValue)) return true;
  // Numbers that stand beside real names are only an index.
  if (countsUp(labels) && body[0].cells.some((_, column) => column < columns[0] && isText(body, column)))
    return false;
  if (corner !== '') return !isValue(corner);
  if (body.some(({ cells }, i) => cells[nameColumn + 1 + i])) return true;
  if (columns.some((column, i) => column !== nameColumn + 1 + i)) return false;
  if (!labels.every(isNumber)) return true;
  if (!countsUp(labels) || labels.join() === '0,1') return false;
  if (!holdsRewards) return true;
  throw new Undecided(`Line ${header?.line}: the numbers in this row could be names or rewards.`, 'block');
}

/** The rows below `header` that it names in one column, each with the column that has its name. */
function blockUnder(header: Row, below: readonly Row[], nameColumn: number): Block | undefined {
  const exact = header.cells.map((cell, column) => (column === nameColumn ? '' : cell));
  const loose = exact.map(folded);
  const columns = new Set<number>();
  for (const name of cellsIn(below, nameColumn)) {
    const column = exact.includes(name) ? exact.indexOf(name) : loose.indexOf(folded(name));
    if (!name || column < 0 || columns.has(column)) break;
    columns.add(column);
  }
  const cut = (n: number): Block => ({
    header,
    nameColumn,
    body: below.slice(0, n),
    columns: [...columns].slice(0, n),
  });
  const n = columns.size;
  const endsInTotals = n > 2 && isTotal(below[n - 1].cells[nameColumn]) && !hasEvenDiagonal(cut(n));
  const block = cut(endsInTotals ? n - 1 : n);
  const valuesIn = (row?: Row): string[] => block.columns.map((column) => row?.cells[column] ?? '');
  const inside = block.body
    .slice(0, 20)
    .flatMap((row, i) => valuesIn(row).filter((cell, j) => cell && i !== j));
  const next = below.at(block.body.length);
  const label = next?.cells[nameColumn];
  const beyond = valuesIn(next);
  // A further row of values is a vertex that the header spells otherwise, or lacks.
  const isFull = beyond.filter((cell) => cell && isValue(cell)).length * 2 >= n;
  const goesOn = isFull && !isExtra(block, label, beyond);
  const isDense = inside.filter(isValue).length * 2 > inside.length;
  return n > 1 && !goesOn && isDense ? block : undefined;
}

/** R puts an X before a heading that is a number, and leaves the row's name alone. X1, X2 … are real headings. */
function withoutRPrefixes(header: Row, next: Row): Row {
  const cells = header.cells.map((cell) => cell.replace(/^X(?=\d)/, ''));
  const isPrefixed = isNumber(next.cells[0]) && header.cells.includes(`X${next.cells[0]}`);
  return isPrefixed && !countsUp(cells.filter(isNumber)) ? { ...header, cells } : header;
}

/** A block whose rows and columns have the same names, in any order. */
export function namedBlock({ rows }: Sheet, holdsRewards: boolean): Block | undefined {
  for (const [index, written] of rows.slice(0, Math.min(TITLE_ROWS, rows.length - 2)).entries()) {
    const row = withoutRPrefixes(written, rows[index + 1]);
    const below = rows.slice(index + 1, index + 2 + row.cells.length);
    const headings = new Set(row.cells.map(folded));
    const first = below[0].cells;
    const lacksCorner = widthOf(below) > row.cells.length;
    for (const column of first.keys()) {
      if (!first[column] || !headings.has(folded(first[column])) || (column > 2 && isValue(first[column])))
        continue;
      const isShort =
        column === 0 && (lacksCorner || !isValue(row.cells[0])) && cellsIn(below, 0).includes(row.cells[0]);
      const block = blockUnder(isShort ? shifted(row, 1) : row, below, column);
      if (block && labelsAreNames(block, holdsRewards)) return block;
    }
    // This is no title, so what follows is no header.
    if (holdsValues(row) && row.cells.length >= rows.length - index - 1) break;
  }
  return undefined;
}

/** Whether a line of cells beside the block is no vertex: by its heading, as the rows' sums, or as far too large. */
function isExtra({ body, columns }: Block, heading: string | undefined, cells: readonly string[]): boolean {
  const values = cells.filter((cell) => isValue(cell) && !isPlaceholder(cell));
  if (isTotal(heading) || isTally(heading) || isAside(heading) || values.length === 0) return true;
  const rows = body.map((row, i) =>
    columns.filter((_, j) => i !== j).map((column) => row.cells[column] ?? ''),
  );
  if (rows.every((row) => row.every(cellResult)) && body.length > 2) return !values.every(cellResult);
  const number = (cell = ''): number => Number(cell.replace(',', '.')) || 0;
  const largest = rows.flat().reduce((most, cell) => Math.max(most, Math.abs(number(cell))), 0);
  return (
    values.every((cell) => number(cell) > 10 * largest) ||
    rows.every((row, i) => row.reduce((sum, cell) => sum + number(cell), 0) === number(cells[i]))
  );
}

/** A column next to the block that looks like one more vertex is not dropped on a guess. */
export function checkNeighbours(block: Block): void {
  const { body, columns, header, nameColumn } = block;
  const own = new Set(columns);
  const isLabel = (cell = ''): boolean => cell.length === 1 || /^\d+$/.test(cell);
  for (const column of new Set(columns.flatMap((each) => [each - 1, each + 1]))) {
    const heading = header?.cells[column];
    const cells = cellsIn(body, column);
    if (own.has(column) || column === nameColumn || (column < columns[0] && countsUp(cells))) continue;
    // Such as "P" beside names, or "SB" beside numbered columns.
    const standsOut = heading && columns.every((each) => isLabel(header?.cells[each]) !== isLabel(heading));
    if (standsOut || isExtra(block, heading, cells)) continue;
    throw new Undecided(
      `${capitalised(columnName(header, column))} looks like a vertex, but has no row: with it there are ${columns.length + 1} columns, and ${body.length} rows.`,
      'block',
    );
  }
}

/** The run of rows that hold values, without a heading that numbers the columns, and without totals. */
function bodyOf(rows: readonly Row[]): Row[] {
  const widths = rows
    .filter(holdsValues)
    .slice(0, TITLE_ROWS)
    .map(({ cells }) => cells.length);
  if (widths.length === 0)
    throw new InputError(
      `Line ${rows[0].line}: ${quote(rows[0].cells.join(' '))} is not the start of any game format that Riposte reads. Save a table as CSV.`,
    );
  const width = widths.sort((a, b) => a - b)[widths.length >> 1];
  const isApex = ({ cells }: Row, next?: Row): boolean => cells.join() === '0' && next?.cells.length === 2;
  const start = rows.findIndex(
    (row, i) =>
      isApex(row, rows[i + 1]) ||
      (holdsValues(row) && (row.cells.length >= width - 1 || isNumber(row.cells[0]))),
  );
  const end = rows.findIndex((row, i) => i > start && !holdsValues(row) && !row.cells.some(isNumber));
  const body = rows.slice(start, end < 0 ? undefined : end);
  while (body.length > 2 && isTotal(body[body.length - 1].cells.find(Boolean))) body.pop();
  const [top, ...rest] = body;
  const numbers = top.cells.slice(top.cells.findIndex(Boolean)).filter(isValue);
  const isAbove =
    rest.length > 1 && (top.cells.length === rest.length || rest.every(({ cells }) => !cells.every(isValue)));
  return isAbove && numbers.length === rest.length && countsUp(numbers) ? rest : body;
}

/** Takes the names from a column of text beside the block, and from a row above that has one for each column. */
function withLabels({ rows, separator }: Sheet, body: readonly Row[], first: number): Block {
  const columns = range(first, body.length);
  const above = rows[rows.indexOf(body[0]) - 1] ?? { line: 0, cells: [] };
  const isBare = above.cells.filter(Boolean).length === body.length;
  // Between spaces a blank corner leaves no trace.
  const lack = separator === ' ' ? body[0].cells.length - above.cells.length : 0;
  const header = shifted(above, Math.max(0, isBare ? first - above.cells.findIndex(Boolean) : lack));
  const texts = [...body[0].cells.keys()].filter(
    (column) => !columns.includes(column) && isText(body, column),
  );
  const distinct = texts.filter((column) => new Set(cellsIn(body, column)).size === body.length);
  const nameColumn = distinct.find((column) => isName(header.cells[column])) ?? distinct.at(0) ?? texts.at(0);
  return {
    body,
    columns,
    nameColumn,
    header: columns.every((column) => header.cells[column]) ? header : undefined,
  };
}

/** A square of values. Where the rows are long enough for several, numbered headings or an even diagonal tell which. */
export function plainBlock(sheet: Sheet): Block {
  const body = bodyOf(sheet.rows);
  const n = body.length;
  if (n < 2) throw new InputError(`Line ${body[0].line}: a matrix needs at least 2 rows.`);
  const width = widthOf(body);
  const isOpen = range(0, width + 1).map((column) => !isText(body, column));
  const valued = range(0, width).filter(
    (column) => isOpen[column] && body.some(({ cells }) => cells[column]),
  );
  const squares = range(0, Math.max(0, width + 2 - n))
    .filter((first) => isOpen.slice(first, first + n).every(Boolean))
    .map((first) => withLabels(sheet, body, first));
  const whole = squares.filter(({ columns }) =>
    valued.every((column) => column >= columns[0] && column <= columns[n - 1]),
  );
  const full = squares.filter(({ columns }) => columns.every((column) => valued.includes(column)));
  const withoutIndex = valued.length === n + 1 && countsUp(cellsIn(body, valued[0])) ? full.slice(1) : [];
  const fitting = [
    whole.filter(hasEvenDiagonal),
    whole.slice(0, 1),
    full.filter(({ columns, header }) => countsUp(columns.map((column) => header?.cells[column] ?? ''))),
    full.filter(hasEvenDiagonal),
    full.filter((block) => hasEvenDiagonal(block) && isPlaceholder(body[0].cells[block.columns[0]])),
    withoutIndex,
  ].find((blocks) => blocks.length === 1);
  if (fitting) return fitting[0];
  const size = `${counted(n, 'row')} of values, in ${counted(valued.length, 'column')}`;
  throw new Undecided(
    `Line ${body[0].line}: a matrix is square, and this has ${size}. Which cells are the matrix?`,
    'block',
  );
}

export const blockName = ({ body, columns }: Block): string =>
  `${cellName(body[0].line, Math.min(...columns))}:${cellName(body[body.length - 1].line, Math.max(...columns))}`;

/** The block that the user names, as in a spreadsheet: "B2:E5", or "B2" for the largest square from there. */
export function chosenBlock(sheet: Sheet, typed: string): Block {
  const [, left, top, right, bottom] =
    /^([A-Z]{1,3})(\d+)(?::([A-Z]{1,3})(\d+))?$/.exec(typed.trim().toUpperCase()) ?? [];
  if (!left) throw new InputError(`Name a block by its corners, such as B2:E5; found ${quote(typed)}.`);
  const first = columnIn(left);
  const below = sheet.rows.filter(({ line }) => line >= Number(top) && (!bottom || line <= Number(bottom)));
  const ends = (row: Row, i: number): boolean =>
    !holdsValues(row) || isTotal(row.cells[0]) || (i > 0 && !below[0].cells[first + i]);
  const body = bottom || !below.some(ends) ? below : below.slice(0, below.findIndex(ends));
  const last = right ? columnIn(right) : first + body.length - 1;
  if (body.length < 2 || body.length !== last - first + 1)
    throw new InputError(
      `A matrix is square, with at least 2 rows. ${typed} has ${counted(body.length, 'row')} and ${counted(Math.max(0, last - first + 1), 'column')}.`,
    );
  const block = withLabels(sheet, body, first);
  const { header, nameColumn } = block;
  const named = header && nameColumn !== undefined ? blockUnder(header, body, nameColumn) : undefined;
  return named?.body.length === body.length && blockName(named) === blockName(block) ? named : block;
}
