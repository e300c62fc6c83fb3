import { InputError } from '../games/errors';
import { LIMITS } from '../games/spec';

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

/** `place` starts the message. */
export function checkName(name: string, place: string): void {
  if (name === '') throw new InputError(`${place}a name is missing.`);
  if (name.length > LIMITS.nameLength)
    throw new InputError(`${place}a name may have at most ${LIMITS.nameLength} characters.`);
}

export function checkVertexCount(count: number, place: string): void {
  if (count > LIMITS.tokenVertices)
    throw new InputError(`${place}a game may have at most ${LIMITS.tokenVertices} vertices.`);
}

/** A quoted DOT string that Graphviz shows as written. */
export const dotString = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
