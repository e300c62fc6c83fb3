import { fitsDiagonal } from '../cell';
import { isValue } from '../results';
import { quote } from '../text';
import { countsUp } from './matrix-layout';
import { TITLE_ROWS, typicalWidth, type Row, type Sheet } from './rows';

const TOTAL =
  /^(totals?|sum|points|pts\.?|score|wins|won|draws|drawn|losses|lost|played|pld|gd|rank|place|pos\.?|id|no\.?|#|Σ|punkte|platz|rang|summe|gesamt|puntos|punti)$/i;
/** The columns of a league table. Among vertices named by letters, one of these could be a vertex whose row is missing. */
const TALLY = /^[PWDL]$/;

/** Drops notes and totals below the table. A row whose name heads a column may be a vertex's, and stays. */
function withoutFooter(all: readonly Row[], findings: string[]): readonly Row[] {
  const rows = [...all];
  while (rows.length > 2) {
    const { cells, line } = rows[rows.length - 1];
    const filled = cells.filter(Boolean);
    const headsColumn = rows
      .slice(0, -1)
      .slice(0, TITLE_ROWS)
      .some((row) => row.cells.includes(filled[0]));
    const isNote = filled.length === 1 && !isValue(filled[0]) && !headsColumn;
    // The last vertex's row has the diagonal at its end, which a row of totals does not.
    const isTotal =
      TOTAL.test(cells[0]) &&
      !headsColumn &&
      cells.length >= typicalWidth(rows) &&
      !fitsDiagonal(cells[cells.length - 1]);
    if (!isNote && !isTotal) break;
    findings.push(`Line ${line}, ${quote(filled[0])}, is left out.`);
    rows.pop();
  }
  return rows;
}

/** The columns to keep, names first, if `header` stands above `body` and the table needs rearranging. */
function chooseColumns(header: Row, body: readonly Row[]): number[] | undefined {
  const all = [...header.cells.keys()];
  const isText = (column: number): boolean =>
    body.every(({ cells }) => !cells[column] || !isValue(cells[column]));
  const isFull = (column: number): boolean => body.every(({ cells }) => cells[column]);
  const repeatsHeader = (column: number): boolean =>
    body.every(({ cells }) => cells[column] && header.cells.includes(cells[column]));
  const names =
    all.find((column) => repeatsHeader(column) && !body.every(({ cells }) => isValue(cells[column]))) ??
    all.find((column) => isFull(column) && isText(column));
  if (names === undefined || all.length <= body.length) return undefined;
  const vertices = new Set(body.map(({ cells }) => cells[names]));
  const isTotal = (heading: string): boolean =>
    TOTAL.test(heading) || (TALLY.test(heading) && [...vertices].every((name) => name.length > 1));
  const isExtra = (column: number): boolean =>
    !vertices.has(header.cells[column]) && (isTotal(header.cells[column]) || isText(column));
  const kept = all.filter((column) => column !== names && !(all.length > body.length + 1 && isExtra(column)));
  const headings = kept.map((column) => header.cells[column]);
  const fits =
    kept.length === body.length &&
    body.every(({ cells }) => cells.length <= all.length) &&
    (countsUp(headings) || headings.every((heading) => vertices.has(heading)));
  return fits && (names > 0 || all.length > body.length + 1) ? [names, ...kept] : undefined;
}

/** Leaves out totals, ranks and notes, and brings the column of names to the front. */
export function withoutExtras(sheet: Sheet, findings: string[]): Sheet {
  const rows = withoutFooter(sheet.rows, findings);
  const width = typicalWidth(rows);
  for (const [start, { line, cells }] of rows
    .slice(0, Math.min(TITLE_ROWS, Math.max(0, rows.length - 2)))
    .entries()) {
    if (cells.length < width - 1) continue;
    // Where the names come last, the header ends in a blank corner.
    const namesLast = cells.length < width && !isValue(rows[start + 1].cells[width - 1] ?? '');
    const header = { line, cells: namesLast ? [...cells, ''] : cells };
    const columns = chooseColumns(header, rows.slice(start + 1));
    if (!columns) continue;
    cells.forEach((heading, column) => {
      if (heading && !columns.includes(column)) findings.push(`The column ${quote(heading)} is left out.`);
    });
    const rearranged = (row: Row): Row => ({
      ...row,
      cells: columns.map((column) => row.cells[column] ?? ''),
    });
    const columnNumber = (column: number): number => sheet.columnNumber(columns[column]);
    return { ...sheet, rows: rows.slice(start).map(rearranged), columnNumber };
  }
  return { ...sheet, rows };
}
