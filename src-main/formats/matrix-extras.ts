import { fitsDiagonal } from './cell';
import { countsUp } from './matrix-layout';
import { isValue } from './results';
import { TITLE_ROWS, typicalWidth, type Row, type Sheet } from './rows';
import { quote } from './text';

const TOTAL = /^(totals?|sum|points|pts\.?|score|wins|won|losses|lost|rank|place|id|no\.?|#|Σ)$/i;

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
  const isExtra = (column: number): boolean =>
    !vertices.has(header.cells[column]) && (TOTAL.test(header.cells[column]) || isText(column));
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
  const start = rows.slice(0, TITLE_ROWS).findIndex(({ cells }) => cells.length >= width);
  const columns =
    start < 0 || rows.length - start < 3 ? undefined : chooseColumns(rows[start], rows.slice(start + 1));
  if (!columns) return { ...sheet, rows };
  rows[start].cells.forEach((heading, column) => {
    if (heading && !columns.includes(column)) findings.push(`The column ${quote(heading)} is left out.`);
  });
  const rearranged = ({ line, cells }: Row): Row => ({
    line,
    cells: columns.map((column) => cells[column] ?? ''),
  });
  return {
    ...sheet,
    rows: rows.slice(start).map(rearranged),
    columnNumber: (column) => sheet.columnNumber(columns[column]),
  };
}
