import { InputError } from '../games/errors';
import { isMatchScore, isNumber, isPlaceholder } from './cell';
import { resultOf } from './results';
import { typicalWidth, type Row } from './rows';
import { quote } from './text';

/** Where the parts of a matrix lie among a sheet's rows. */
export interface Layout {
  readonly header?: Row;
  readonly body: readonly Row[];
  /** Whether each row of the body starts with a name. */
  readonly named: boolean;
}

const TITLE_ROWS = 12;
const TOTAL = /^(totals?|sum|points|pts\.?|score|wins|won|losses|lost|rank|place|Σ)$/i;

const isValue = (cell: string): boolean =>
  isNumber(cell) || isMatchScore(cell) || resultOf(cell) !== undefined;
const filled = (row: Row): string[] => row.cells.filter(Boolean);

function holdsValues({ cells }: Row): boolean {
  const rest = cells.slice(1, 50).filter((cell) => !isPlaceholder(cell));
  const values = rest.filter(isValue).length;
  if (rest.length === 0) return cells.length > 1 && isPlaceholder(cells[cells.length - 1]);
  return (
    values * 2 >= rest.length &&
    rest.some((cell) => isValue(cell) && (values === rest.length || !/^\p{L}$/u.test(cell)))
  );
}

function countsUp(cells: readonly string[], from: readonly number[]): boolean {
  return from.some((start) => cells.every((cell, index) => cell === String(start + index)));
}

export const numbersColumns = (labels: readonly string[]): boolean => countsUp(labels, [0, 1]);

/** Drops notes below the table, and rows and columns of totals. */
function withoutExtras(all: readonly Row[], findings: string[]): readonly Row[] {
  let rows = all;
  const inHeader = (name: string): boolean =>
    all.slice(0, TITLE_ROWS).some((row) => row.cells.includes(name, 1));
  for (let last = rows.at(-1); last && rows.length > 1; last = rows.at(-1)) {
    const [label] = last.cells;
    const isNote =
      !last.cells.some((cell) => cell && isValue(cell)) && filled(last).length === 1 && !inHeader(label);
    const isTotal =
      TOTAL.test(label) && last.cells.length > 1 && !/^(0|\D*)$/.test(last.cells[rows.length - 1] ?? '1');
    if (!isNote && !isTotal) break;
    findings.push(`Line ${last.line}, ${quote(filled(last)[0])}, is left out.`);
    rows = rows.slice(0, -1);
  }
  for (;;) {
    const width = typicalWidth(rows);
    const isTotal = ({ cells }: Row): boolean =>
      cells.length >= Math.max(3, width - 1) &&
      TOTAL.test(cells[cells.length - 1]) &&
      !rows.some((row) => row.cells[0] === cells.at(-1));
    const header = rows.slice(0, TITLE_ROWS).find(isTotal);
    if (!header || rows.filter((row) => row.line > header.line).length >= width) return rows;
    findings.push(`The column ${quote(header.cells[header.cells.length - 1])} is left out.`);
    rows = rows.map((row) => ({ ...row, cells: row.cells.slice(0, row === header ? -1 : width - 1) }));
  }
}

/** Whether the row repeats the names that start the rows below it, even if those look like numbers. */
function namesRowsBelow(header: Row, body: readonly Row[], isTokenGame: boolean): boolean {
  const n = body.length;
  const labels = header.cells.slice(-n);
  const known = new Set(labels);
  const starts = new Set(body.map((row) => row.cells[0]));
  if (known.size !== n || starts.size !== n || ![...starts].every((name) => known.has(name))) return false;
  if (!labels.every(isNumber))
    return (
      !labels.every(isValue) ||
      !isValue(header.cells[0]) ||
      (n > 1 && header.cells[0] === '' && labels.every((label) => /\p{L}/u.test(label)))
    );
  if (header.cells.length === n) return body.some((row) => row.cells.length > n);
  const [corner] = header.cells;
  if (corner !== '') return !isValue(corner);
  if (body.some((row) => row.cells[labels.indexOf(row.cells[0]) + 1])) return true;
  // With a blank corner and a blank diagonal, the first row and column could be names or rewards.
  if (n < 2 || !numbersColumns(labels.toSorted((a, b) => Number(a) - Number(b)))) return false;
  if (!isTokenGame) return true;
  throw new InputError(
    `Line ${header.line}, column 1: the numbers in this row could be names or rewards. Put a word in the corner cell for names, or 0 for rewards.`,
  );
}

export function findLayout(all: readonly Row[], isTokenGame: boolean, findings: string[]): Layout {
  const headedBy = (rows: readonly Row[]): Layout | undefined => {
    const at = rows
      .slice(0, Math.min(TITLE_ROWS, rows.length - 1))
      .findIndex(
        (row, index) =>
          row.cells.length > 1 &&
          !rows
            .slice(0, index)
            .some((above) => above.cells.length >= row.cells.length - 1 && above.cells.every(isValue)) &&
          namesRowsBelow(row, rows.slice(index + 1), isTokenGame),
      );
    return at < 0 ? undefined : { header: rows[at], body: rows.slice(at + 1), named: true };
  };
  const whole = headedBy(all);
  if (whole && !TOTAL.test(all[all.length - 1].cells[0])) return whole;
  const rows = withoutExtras(all, findings);
  return headedBy(rows) ?? layoutFromValues(rows);
}

/** Finds the body by where the numbers start. */
function layoutFromValues(rows: readonly Row[]): Layout {
  const valued = rows.filter(holdsValues);
  if (valued.length === 0) {
    throw new InputError(
      `Line ${rows[0].line}: ${quote(rows[0].cells.join(' '))} is not the start of any game format that Riposte reads.`,
    );
  }
  const width = typicalWidth(valued);
  let start = rows.findIndex(
    (row) => holdsValues(row) && (row.cells.length >= width - 1 || isValue(row.cells[0])),
  );
  const below = rows.length - start - 1;
  const { cells } = rows[start];
  const startsWithName = (body: readonly Row[]): boolean =>
    body.filter((row) => !isValue(row.cells[0])).length * 2 >= body.length;
  const numbered = below > 1 && numbersColumns(cells.slice(-below)) && cells.length >= below;
  const hasCorner = cells.length === below + 1;
  const above = rows[start - 1]?.cells.length ?? 0;
  if (
    numbered &&
    above < below &&
    (cells.length === below || (hasCorner && startsWithName(rows.slice(start + 1))))
  )
    start++;

  const body = rows.slice(start);
  const named = startsWithName(body);
  const header = start > 0 ? rows[start - 1] : undefined;
  const shared = named && header ? body.filter((row) => header.cells.includes(row.cells[0])).length : 0;
  const isHeader =
    header &&
    (shared > 1 || (filled(header).length > 1 && [0, 1].includes(header.cells.length - body.length)));
  return { header: isHeader ? header : undefined, body, named };
}
