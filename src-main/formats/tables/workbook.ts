import { InputError } from '../../base/errors';
import { grouped, listed } from '../../base/words';
import { MAX_VERTICES } from '../limits';
import type { StatedSettings } from '../settings-line';
import { quote } from '../text';
import { cellName } from './cells';
import { collectRows, MAX_SIDE, type FaultyCell, type Sheet } from './sheet';
import { Workbook, type Worksheet } from './xlsx';

/** A table has something past the first line and the first column. */
function contentOf(workbook: Workbook, sheet: Worksheet): 'nothing' | 'text' | 'table' {
  let lines = 0;
  let columns = 0;
  workbook.forEachCell(sheet, ({ line, column }) => {
    lines = Math.max(lines, line);
    columns = Math.max(columns, column + 1);
  });
  if (lines === 0) return 'nothing';
  return lines > 1 && columns > 1 ? 'table' : 'text';
}

/** The first sheet on show that holds a table. */
function firstTable(workbook: Workbook, notes: string[]): Worksheet {
  const shown = workbook.sheets.filter(({ isHidden }) => !isHidden);
  if (shown.length === 0) throw new InputError('The workbook shows no sheet of cells.');
  const contents = shown.map((sheet) => (shown.length > 1 ? contentOf(workbook, sheet) : 'table'));
  const found = shown[Math.max(0, contents.indexOf('table'))];
  const others = [
    ...shown.filter((sheet, index) => sheet !== found && contents[index] !== 'nothing'),
    ...workbook.sheets.filter(({ isHidden }) => isHidden),
  ].map(({ name, isHidden }) => `${isHidden ? 'the hidden ' : ''}${quote(name)}`);
  if (others.length > 0) notes.push(`The sheet ${quote(found.name)} is read, and not ${listed(others)}.`);
  return found;
}

function chosenSheet({ sheets }: Workbook, wanted: string): Worksheet {
  const found = sheets.find(({ name }) => name === wanted) ?? sheets[Number(wanted) - 1];
  if (found) return found;
  const names = listed(sheets.map(({ name }) => quote(name)));
  throw new InputError(`There is no sheet ${quote(wanted)}. The sheets are ${names}.`);
}

/** The sheet with the `wanted` name or number, or else the first on show that holds a table. */
export function readWorksheet(
  bytes: Uint8Array,
  wanted: string | undefined,
  stated: StatedSettings,
  notes: string[],
): Sheet {
  const workbook = new Workbook(bytes);
  const sheet = wanted === undefined ? firstTable(workbook, notes) : chosenSheet(workbook, wanted);
  const faults: FaultyCell[] = [];
  const rows = collectRows((add) => {
    let row = { line: 0, cells: [] as string[] };
    const finishRow = (): void => {
      stated.readLine(row.cells.join(' '), row.line);
      add(row.cells, row.line);
    };
    workbook.forEachCell(sheet, ({ line, column, text, fault }) => {
      if (!(column >= 0 && column < MAX_SIDE))
        throw new InputError(
          `Cell ${cellName(line, column)} lies too far to the right: a table has at most ${grouped(MAX_VERTICES)} vertices.`,
        );
      if (line !== row.line) {
        finishRow();
        row = { line, cells: [] };
      }
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = text;
      if (fault) faults.push({ line, column, fault });
    });
    finishRow();
  });
  return { rows, faults, tabs: { names: workbook.sheets.map(({ name }) => name), current: sheet.name } };
}
