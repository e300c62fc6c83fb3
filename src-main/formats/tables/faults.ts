// A workbook's cell may hold an error, or a formula with no value. The layout is found as if it were blank, and it
// is then refused unless the game clearly has no use for it.
import { InputError } from '../../base/errors';
import type { Block } from './block';
import { cellName } from './cells';
import type { List } from './roles';
import type { FaultyCell, Sheet } from './sheet';

type IsUnused = (cell: FaultyCell) => boolean;

export function checkFaults({ faults }: Sheet, isUnused: IsUnused = () => false): void {
  const used = faults?.find((cell) => !isUnused(cell));
  if (used)
    throw new InputError(
      `Cell ${cellName(used.line, used.column)} ${used.fault}. Correct or calculate it in a spreadsheet, and save the workbook again.`,
    );
}

/** A block that has no headings, and was not chosen, might have gone on into the faulty cells. */
export function unusedByBlock({ body, columns, header, nameColumn }: Block, isChosen: boolean): IsUnused {
  const diagonal = new Map(body.map(({ line }, index) => [line, columns[index]]));
  const read = new Set([...columns, nameColumn]);
  return ({ line, column }) => {
    if (diagonal.get(line) === column) return true;
    const isInRows = diagonal.has(line) || line === header?.line;
    if (isInRows && read.has(column)) return false;
    return isChosen || (header !== undefined && line !== header.line && column !== nameColumn);
  };
}

/** Where the list has no column of values, and was not chosen, the faulty cells might have been that column. */
export const unusedByList =
  ({ columns }: List, isChosen: boolean): IsUnused =>
  ({ column }) =>
    !columns.includes(column) && (isChosen || columns.length > 2);
