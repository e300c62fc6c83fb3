// What the cells of a row or a column look like.
import { isPlaceholder } from '../cell';
import { tidyName, unguardFormula } from '../names';
import { isValue } from '../results';
import type { Row } from './sheet';

/** How far down a header may stand. */
export const TITLE_ROWS = 12;

export const nameIn = (cell = ''): string => tidyName(unguardFormula(cell));

export const folded = (name: string): string => tidyName(name).toLowerCase().replace(/\s+/g, ' ');

/** 0, 1, 2 … or 1, 2, 3 … */
export const countsUp = (labels: readonly string[]): boolean =>
  [0, 1].some((start) => labels.every((label, index) => label === String(start + index)));

export function holdsValues({ cells }: Row): boolean {
  const rest = cells.slice(1, 50).filter((cell) => !isPlaceholder(cell));
  if (rest.length === 0) return cells.length > 1;
  // A lone letter among names is a name, though it could be a W or an L.
  const values = rest.every(isValue) ? rest : rest.filter((cell) => isValue(cell) && !/^\p{L}$/u.test(cell));
  return values.length * 2 >= rest.length;
}

export function isText(rows: readonly Row[], column: number): boolean {
  const sample = rows.slice(0, 50);
  return sample.filter(({ cells }) => !isValue(cells[column] ?? '')).length * 2 >= sample.length;
}
