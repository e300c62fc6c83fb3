import { isMatchScore, isNumber, isPlaceholder } from './cell';

/** The cell of an arc that carries no number. */
export const BARE_ARC = '→';

type CellResult = 'win' | 'loss' | 'draw' | 'blank';

export function cellResult(cell: string): CellResult | undefined {
  if (cell === BARE_ARC || /^(\+?1([.,]0{1,2}|\.0+e\+00)?|w|win|true)$/i.test(cell)) return 'win';
  if (/^(0([.,]0+(e\+00)?)?|l|loss|false)$/i.test(cell)) return 'loss';
  if (/^(½|1\/2|0?[.,]50*|=|d|draw)$/i.test(cell)) return 'draw';
  return isPlaceholder(cell) ? 'blank' : undefined;
}

/** Whether a cell could be a reward or a result, and so is probably no name. */
export const isValue = (cell: string): boolean =>
  isNumber(cell) || isMatchScore(cell) || cellResult(cell) !== undefined;
