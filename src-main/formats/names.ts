import { InputError } from '../base/errors';
import { LIMITS } from '../games/spec';
import { counted } from '../base/words';

/** What makes a spreadsheet take a cell for a formula. Apostrophes count, so that the guard can be undone. */
const FORMULA = /^'*[=+\-@]/;

export const guardFormula = (name: string): string => (FORMULA.test(name) ? `'${name}` : name);

export const unguardFormula = (cell: string): string =>
  cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;

/** One line, with accents in one form. */
export const tidyName = (text: string): string =>
  text
    .normalize()
    .replace(/[\p{Cc}\u00a0]+/gu, ' ')
    .trim();

/** Where a typed name is among `names`, or −1. Its exact spelling comes before another form of its accents. */
export function indexOfName(names: readonly string[], typed: string): number {
  const exact = names.indexOf(typed);
  return exact >= 0 ? exact : names.findIndex((name) => name.normalize() === typed.normalize());
}

/** `place` is such as "Line 3: ", or empty for what the user has typed. */
const complaint = (place: string, cause: string): InputError =>
  new InputError(place ? place + cause : cause[0].toUpperCase() + cause.slice(1));

export function checkName(name: string, place = ''): void {
  if (name === '') throw complaint(place, 'a name is missing.');
  if (name.length > LIMITS.nameLength)
    throw complaint(place, `a name may have at most ${LIMITS.nameLength} characters.`);
}

export function checkVertexCount(count: number, least: number, most: number, place = ''): void {
  if (count >= least && count <= most) return;
  const limit =
    count < least ? `at least ${counted(least, 'vertex', 'vertices')}` : `at most ${most} vertices`;
  throw complaint(place, `this game takes ${limit}.`);
}

/** A quoted DOT string that Graphviz shows as written. */
export const dotString = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
