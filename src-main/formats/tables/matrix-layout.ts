import { InputError } from '../../base/errors';
import { isNumber, isPlaceholder } from '../cell';
import { isValue } from '../results';
import { quote } from '../text';
import { TITLE_ROWS, typicalWidth, type Row } from './rows';

/** Where the parts of a matrix lie among a sheet's rows. */
export interface Layout {
  readonly header?: Row;
  readonly body: readonly Row[];
  /** Whether each row of the body starts with a name. */
  readonly named: boolean;
}

/** 0, 1, 2 … or 1, 2, 3 … */
export const countsUp = (labels: readonly string[]): boolean =>
  [0, 1].some((start) => labels.every((label, index) => label === String(start + index)));

/** Whether the row repeats the names that start the rows below it, even if those look like numbers. */
function namesRowsBelow({ cells, line }: Row, body: readonly Row[], holdsRewards: boolean): boolean {
  const n = body.length;
  const labels = cells.slice(-n);
  const starts = new Set(body.map((row) => row.cells[0]));
  if (n < 2 || new Set(labels).size !== n || !labels.every((label) => starts.has(label))) return false;
  if (!labels.every(isNumber)) return true;
  if (cells.length === n) return body.some((row) => row.cells.length > n);
  if (cells[0] !== '') return !isValue(cells[0]);
  // Were the blank corner on the diagonal, the rest of the diagonal would be blank too.
  if (body.some((row, i) => row.cells[i + 1])) return true;
  if (!countsUp(labels) || labels.join() === '0,1') return false;
  if (!holdsRewards) return true;
  throw new InputError(
    `Line ${line}, column 1: the numbers in this row could be names or rewards. Put a word in the corner cell for names, or 0 for rewards.`,
  );
}

function layoutFromNames(rows: readonly Row[], holdsRewards: boolean): Layout | undefined {
  for (const [index, header] of rows.slice(0, TITLE_ROWS).entries()) {
    const body = rows.slice(index + 1);
    if (namesRowsBelow(header, body, holdsRewards)) return { header, body, named: true };
    // This is no title, so what follows is no header.
    if (header.cells.length >= body.length && holdsValues(header)) break;
  }
  return undefined;
}

function holdsValues({ cells }: Row): boolean {
  const rest = cells.slice(1, 50).filter((cell) => !isPlaceholder(cell));
  if (rest.length === 0) return cells.length > 1;
  // A lone letter among names is a name, though it could be a W or an L.
  const values = rest.every(isValue) ? rest : rest.filter((cell) => isValue(cell) && !/^\p{L}$/u.test(cell));
  return values.length * 2 >= rest.length;
}

const startWithNames = (rows: readonly Row[]): boolean =>
  rows.filter((row) => !isValue(row.cells[0])).length * 2 >= rows.length;

/** A header that only numbers the columns, which at first looks like one row too many. */
function numbersColumns({ cells }: Row, body: readonly Row[]): boolean {
  const n = body.length;
  return (
    n > 1 &&
    countsUp(cells.slice(-n)) &&
    (cells.length === n || (cells.length === n + 1 && startWithNames(body)))
  );
}

/** The rows that hold values. A text with none is no matrix. */
export function valuedRows(rows: readonly Row[]): Row[] {
  const valued = rows.filter(holdsValues);
  if (valued.length > 0) return valued;
  const shown = quote(rows[0].cells.join(' '));
  throw new InputError(
    `Line ${rows[0].line}: ${shown} is not the start of any game format that Riposte reads.`,
  );
}

/** Finds the body by where the numbers start. */
function layoutFromValues(rows: readonly Row[]): Layout {
  const valued = valuedRows(rows);
  const width = typicalWidth(valued);
  let start = rows.findIndex(
    (row) => holdsValues(row) && (row.cells.length >= width - 1 || isValue(row.cells[0])),
  );
  const canHead = (row: Row, count: number): boolean =>
    row.cells.filter(Boolean).length > 1 && [count, count + 1].includes(row.cells.length);
  const headed = start > 0 && canHead(rows[start - 1], rows.length - start);
  if (!headed && numbersColumns(rows[start], rows.slice(start + 1))) start++;

  const body = rows.slice(start);
  const named = startWithNames(body);
  if (start === 0) return { body, named };
  const above = rows[start - 1];
  const sharesNames = named && body.filter((row) => above.cells.includes(row.cells[0])).length > 1;
  return { header: sharesNames || canHead(above, body.length) ? above : undefined, body, named };
}

export const findLayout = (rows: readonly Row[], holdsRewards: boolean): Layout =>
  layoutFromNames(rows, holdsRewards) ?? layoutFromValues(rows);
