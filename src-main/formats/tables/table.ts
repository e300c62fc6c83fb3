import { InputError } from '../../base/errors';
import type { ArcList, Graph } from '../graph';
import { Undecided, type ReadOptions } from '../reading';
import { isValue } from '../results';
import { LINE_BREAK, quote } from '../text';
import { blockName, checkNeighbours, chosenBlock, namedBlock, plainBlock, type Block } from './block';
import { holdsValues } from './cells';
import { rowsAreEnds } from './headings';
import { readList, usesArrows, withoutArrow } from './list';
import { checkAlone, readMatrix } from './matrix';
import { byHeadings, chosenList, findList, withValues, type List } from './roles';
import { readSheet, type Row, type Sheet } from './sheet';

/** A table as far as it has been understood, which the user is shown whether or not it is a game. */
export interface TableReading {
  sheet: Sheet;
  block?: Block & { readonly isTransposed: boolean };
  list?: List;
}

/** In spaced text, words that run together in a row of values are one name. */
function withWholeNames({ line, cells }: Row): Row {
  const joined: string[] = [];
  for (const cell of cells)
    joined.push(isValue(cell) || isValue(joined.at(-1) ?? '') ? cell : `${joined.pop()} ${cell}`);
  return { line, cells: cells.filter(isValue).length > 2 ? joined : cells };
}

/** Three rows of a list can look like a named block of two vertices. */
function namedIn(sheet: Sheet, { moves, format }: ReadOptions): Block | undefined {
  const block = namedBlock(sheet, moves !== undefined);
  const list = block?.body.length === 2 && format !== 'matrix' ? findList(sheet.rows, false) : undefined;
  return list && list.header?.line !== block?.header?.line ? undefined : block;
}

function listIn(table: TableReading, { format, columns }: ReadOptions): List | undefined {
  const { rows, separator, tabs } = table.sheet;
  if (usesArrows(rows) && !byHeadings(rows)) table.sheet = { ...table.sheet, rows: rows.map(withoutArrow) };
  if (columns !== undefined) return chosenList(table.sheet.rows, columns);
  const mayBeList = format === 'arcs' || (format !== 'matrix' && (separator ?? tabs));
  return mayBeList ? findList(table.sheet.rows, format === 'arcs' || table.sheet.rows !== rows) : undefined;
}

/** A cell that holds several numbers shows that the rows were split in the wrong places. */
function checkSeparator({ rows }: Sheet): void {
  const isRun = (cell: string): boolean => /^[-\d.]+([\t ;]+[-\d.]+)+$/.test(cell) && !isValue(cell);
  const row = rows.slice(-2).find(({ cells }) => cells.some(isRun));
  if (row)
    throw new Undecided(
      `Line ${row.line}: ${quote(row.cells.find(isRun) ?? '')} is several numbers in one cell.`,
      'separator',
    );
}

/** Lays a table out as the user says; or else as a named block, a list or a plain block, in that order. */
export function readTable(table: TableReading, options: ReadOptions, notes: string[]): Graph | ArcList {
  const { format, columns, block: chosen, 'arcs-from': from } = options;
  const holdsRewards = options.moves !== undefined;
  if (!options.separator) checkSeparator(table.sheet);
  const named =
    format === 'arcs' || (columns ?? chosen) !== undefined ? undefined : namedIn(table.sheet, options);
  table.list = named || chosen !== undefined ? undefined : listIn(table, options);
  if (table.list) {
    if (columns === undefined) table.list = withValues(table.list, holdsRewards);
    return readList(table.sheet.rows, table.list, holdsRewards, notes);
  }
  const { separator, rows } = table.sheet;
  const sheet = (table.sheet =
    separator === ' ' && !named ? { separator, rows: rows.map(withWholeNames) } : table.sheet);
  const block = named ?? (chosen === undefined ? plainBlock(sheet) : chosenBlock(sheet, chosen));
  const stated = from ? from === 'columns' : rowsAreEnds(block.header?.cells[block.nameColumn ?? -1]);
  table.block = { ...block, isTransposed: stated ?? false };
  if (chosen === undefined) {
    checkAlone(sheet, block);
    checkNeighbours(block);
  }
  if (stated === undefined)
    notes.push(`Each value in ${blockName(block)} is taken to run from its row to its column.`);
  const graph = readMatrix(
    sheet,
    block,
    { isChosen: chosen !== undefined, isTransposed: stated ?? false },
    notes,
  );
  return { ...graph, doubtPoints: separator === ';' };
}

/** Throws if no table starts with this text. */
export function checkTableHead(head: string, separator?: string): void {
  const lines = head.split(LINE_BREAK, 10_000);
  // The last line may be cut off, perhaps inside a quoted cell.
  const whole =
    lines.length > 1
      ? lines
          .slice(0, -1)
          .join('\n')
          .replace(/^((?:[^"]*"[^"]*")*[^"]*)"[^"]*$/, '$1')
      : head;
  const { rows } = readSheet(whole, separator);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const isSquare = rows.some(holdsValues) && rows.length < width + 100;
  if (
    !isSquare &&
    !usesArrows(rows) &&
    !(findList(rows, false) && new Set(rows.map(({ cells }) => cells.join())).size * 2 > rows.length)
  )
    throw new InputError(
      `Line ${rows[0].line}: this is not the start of a square matrix or of a list of arcs.`,
    );
}
