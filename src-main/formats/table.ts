import type { Work } from '../games/work';
import { looksLikeArcs, readArcs } from './arcs';
import { readGraph } from './graph';
import { readMatrix } from './matrix';
import type { Reading, ReadOptions } from './reading';
import { readSheet, SEPARATORS } from './rows';

/** Reads rows of cells as a matrix or as an arc list; for `table`, as whichever they are. */
export function readTable(
  text: string,
  format: 'matrix' | 'arcs' | 'table',
  options: ReadOptions,
  work: Work,
): Reading {
  const sheet = readSheet(text);
  work.report(0, 'Reading the table');
  const isArcs = format === 'arcs' || (format === 'table' && looksLikeArcs(sheet.rows));
  const graph = isArcs ? readArcs(sheet.rows) : readMatrix(sheet, options.moves !== undefined);
  const findings = [`Cells are separated by ${SEPARATORS[sheet.separator]}.`, ...graph.findings];
  return readGraph({ ...graph, findings, doubtPoints: sheet.separator === ';' }, options, work);
}
