// Tables, workbooks and DOT: a graph first, and then whichever game takes it.
import { InputError } from '../base/errors';
import type { Work } from '../base/work';
import { foreignForm } from '../formats/detect';
import { graphOf, type ArcList, type Graph } from '../formats/graph';
import { SEPARATORS, Undecided, type ReadOptions } from '../formats/reading';
import { isValue } from '../formats/results';
import { readSheet } from '../formats/tables/sheet';
import { readTable, type TableReading } from '../formats/tables/table';
import { asQuestion, type GraphGame, type Reading } from './file-formats';
import { graphPreview, sheetPreview, type Preview } from './preview';
import { allFormats, firstAnswer } from './reading';

/** `source` is a workbook's bytes, or text. */
export async function readGraphGame(
  source: Uint8Array | string,
  format: string,
  options: ReadOptions,
  work: Work,
): Promise<Reading> {
  const notes: string[] = [];
  let table: TableReading | undefined;
  let graph: Graph | undefined;
  const previewOf = (cell?: GraphGame['cell']): Preview => ({
    sheet: table && sheetPreview(table),
    graph: graph && graphPreview(graph, cell),
  });
  const read = async (): Promise<Graph | ArcList> => {
    if (typeof source !== 'string')
      table = {
        sheet: await (await import('../formats/tables/workbook')).readWorksheet(source, options.sheet, notes),
      };
    else if (format === 'dot') return (await import('../formats/dot')).readDot(source, options, notes);
    else table = { sheet: readSheet(source, options.separator && SEPARATORS[options.separator]) };
    work.report(0, 'Reading the table');
    return readTable(table, options, notes);
  };
  try {
    const found = await read();
    const whole = (graph = 'arcs' in found ? graphOf(found, notes) : found);
    const game = firstAnswer(allFormats(), ({ fromGraph }) => fromGraph?.(whole, options, notes, work));
    if (!game) throw new InputError('This graph is none of the games that Riposte reads.');
    return { kind: 'game', spec: game.spec, notes, preview: previewOf(game.cell) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const foreign = typeof source === 'string' && foreignForm(source);
    if (foreign) throw new InputError(`This is ${foreign}.`);
    // The user may be able to mend a fault by correcting the layout.
    const canBeMended =
      table && (table.sheet.tabs ?? table.sheet.rows.some(({ cells }) => cells.some(isValue) || table?.list));
    if (!canBeMended && !(error instanceof Undecided)) throw error;
    return { ...asQuestion(error), notes, preview: previewOf() };
  }
}
