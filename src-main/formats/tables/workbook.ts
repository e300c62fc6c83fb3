import readWorkbook from 'read-excel-file/node';
import { InputError } from '../../base/errors';
import { listed } from '../../base/words';
import { MAX_WORKBOOK_BYTES } from '../limits';
import type { StatedSettings } from '../settings-line';
import { quote } from '../text';
import { collectRows, type Sheet } from './sheet';

/** A spreadsheet shows 15 digits. The rest of a stored number is noise, as in 0.30000000000000004. */
function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return cell instanceof Date ? cell.toISOString().replace('T00:00:00.000Z', '') : String(cell ?? '');
}

/** The sheet with the `wanted` name or number, or else the first that holds a table. */
export async function readWorksheet(
  bytes: Uint8Array,
  wanted: string | undefined,
  stated: StatedSettings,
  notes: string[],
): Promise<Sheet> {
  if (bytes.length > MAX_WORKBOOK_BYTES)
    throw new InputError(
      `A workbook may have at most ${MAX_WORKBOOK_BYTES / 2 ** 20} MiB. Save the sheet as CSV.`,
    );
  const all = await readWorkbook(Buffer.from(bytes)).catch(() => {
    throw new InputError('This zip archive is not a whole .xlsx workbook. Save the sheet as .xlsx or CSV.');
  });
  const names = all.map(({ sheet }) => sheet);
  const found =
    wanted === undefined
      ? (all.find(({ data }) => data.length > 1 && data[0].length > 1) ?? all[0])
      : (all[names.indexOf(wanted)] ?? all[Number(wanted) - 1]);
  if (!found)
    throw new InputError(
      `There is no sheet ${quote(wanted ?? '')}. The sheets are ${listed(names.map(quote))}.`,
    );
  const others = all
    .filter((other) => other !== found && other.data.length > 0)
    .map(({ sheet }) => quote(sheet));
  if (wanted === undefined && others.length > 0)
    notes.push(`The sheet ${quote(found.sheet)} is read, and not ${listed(others)}.`);
  found.data.forEach((cells, index) => stated.readLine(cells.map(textOf).join(' '), index + 1));
  const rows = collectRows((add) => found.data.forEach((cells, index) => add(cells.map(textOf), index + 1)));
  return { rows, tabs: { names, current: found.sheet } };
}
