import { InputError } from '../../base/errors';
import type { Work } from '../../base/work';
import type { Graph } from '../graph';
import type { ReadOptions } from '../reading';
import { LINE_BREAK } from '../text';
import { looksLikeArcs, readArcs } from './arcs';
import { readMatrix } from './matrix';
import { valuedRows } from './matrix-layout';
import { readSheet, SEPARATORS, type Row } from './rows';

type TableFormat = 'matrix' | 'arcs' | 'table';

const HEAD_LINES = 10_000;
/** Titles, notes and totals around a matrix. */
const SPARE_ROWS = 100;

const listsArcs = (format: TableFormat, rows: readonly Row[]): boolean =>
  format === 'arcs' || (format === 'table' && looksLikeArcs(rows));

/** The first lines, without one that is cut off, or that ends inside a quoted cell. */
function wholeRows(head: string): string {
  const lines = head.split(LINE_BREAK, HEAD_LINES);
  let quotes = 0;
  const closed = lines.slice(0, -1).map((line) => (quotes += line.split('"').length - 1) % 2 === 0);
  return lines.slice(0, closed.lastIndexOf(true) + 1).join('\n') || head;
}

/** Throws if no table starts with this text. */
export function checkTableHead(head: string, format: TableFormat): void {
  const { rows } = readSheet(wholeRows(head));
  if (listsArcs(format, rows)) return void readArcs(rows);
  const width = valuedRows(rows).reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const surplus = rows.at(width + SPARE_ROWS);
  if (surplus)
    throw new InputError(
      `Line ${surplus.line}: a matrix is square, and this has far more rows than columns.`,
    );
}

/** Reads rows of cells as a matrix or as an arc list; for `table`, as whichever they are. */
export function readTable(text: string, format: TableFormat, options: ReadOptions, work: Work): Graph {
  const sheet = readSheet(text);
  work.report(0, 'Reading the table');
  const graph = listsArcs(format, sheet.rows)
    ? readArcs(sheet.rows)
    : readMatrix(sheet, options.moves !== undefined);
  const findings = [`Cells are separated by ${SEPARATORS[sheet.separator]}.`, ...graph.findings];
  return { ...graph, findings, doubtPoints: sheet.separator === ';' };
}
