import { isNumber, isPlaceholder, plain } from './cell';

/** The cell of an arc that carries no number. */
export const BARE_ARC = '→';

export type CellResult = 'win' | 'loss' | 'draw' | 'blank';

export function cellResult(cell: string): CellResult | undefined {
  if (cell === BARE_ARC || /^(\+?1([.,]0{0,2}|\.0+e\+00)?|w|win|won|true|\+)$/i.test(cell)) return 'win';
  if (/^(0([.,]0*(e\+00)?)?|l|los[set]|false)$/i.test(cell)) return 'loss';
  if (/^(½|1\/2|0?[.,]50*|=|d|draw|tie)$/i.test(cell)) return 'draw';
  return isPlaceholder(cell) ? 'blank' : undefined;
}

export const isTime = (cell: string): boolean => /^\d+(:[0-5]\d)+$/.test(cell);

/** Both sides' points in "3–1", "2:0" or "½-½". */
export function matchScore(cell: string): number[] | undefined {
  const sides = /^(\d+(?:[.,]5)?|\d*½|1\/2) ?[-:] ?(\d+(?:[.,]5)?|\d*½|1\/2)$/.exec(plain(cell))?.slice(1);
  return isTime(cell) ? undefined : sides?.map((side) => Number(side.replace(/½|1\/2|,5/, '.5')));
}

/** The number and the unit in "12 km" or "£5". */
export function quantity(cell: string): { number: string; unit: string } | undefined {
  const [, before, number, after] = /^(\p{Sc}?)\s*(.*\d)\s*([\p{L}\p{Sc}%°/]{0,7})$/u.exec(cell) ?? [];
  return (before || after) && isNumber(number) ? { number, unit: before + after } : undefined;
}

/** Whether a cell could be a reward or a result, and so is probably no name. */
export const isValue = (cell: string): boolean =>
  isNumber(cell) || isTime(cell) || (cellResult(cell) ?? matchScore(cell) ?? quantity(cell)) !== undefined;
