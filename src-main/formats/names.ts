import { InputError } from '../base/errors';
import { counted } from '../base/words';
import { MAX_NAME_LENGTH } from './limits';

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

/** The backslash before a dollar sign does not count. */
export const fitsAsName = (name: string): boolean => name.replaceAll('\\$', '$').length <= MAX_NAME_LENGTH;

export function checkName(name: string, place = ''): void {
  if (name === '') throw complaint(place, 'a name is missing.');
  if (!fitsAsName(name)) throw complaint(place, `a name may have at most ${MAX_NAME_LENGTH} characters.`);
}

/** Players' names in a tidy form, in which the usual name is empty, and absent from the end. */
export function checkedPlayers(typed: readonly string[], place = ''): string[] {
  const usual = (index: number): string => `Player ${index + 1}`;
  const names = typed.map((name, index) => tidyName(name) || usual(index));
  names.forEach((name, index) => {
    checkName(name, place);
    if (names.slice(0, index).some((other) => other.toLowerCase() === name.toLowerCase()))
      throw complaint(place, `two players cannot both be named ${name}.`);
  });
  const given = names.map((name, index) => (name === usual(index) ? '' : name));
  return given.slice(0, given.findLastIndex(Boolean) + 1);
}

export function checkVertexCount(count: number, least: number, most: number, place = ''): void {
  if (count >= least && count <= most) return;
  const limit =
    count < least ? `at least ${counted(least, 'vertex', 'vertices')}` : `at most ${most} vertices`;
  throw complaint(place, `this game takes ${limit}.`);
}

/** A name in quotes. A backslash is doubled only where it would be taken for an escape, so TeX stays as typed. */
export const inQuotes = (name: string): string => `"${name.replace(/"|\\(?=["\\]|$)/g, '\\$&')}"`;

/** What stood between quotes. Only a quote and a backslash can be escaped. */
export const unescaped = (quoted: string): string => quoted.replace(/\\(["\\])/g, '$1');

/** A quoted DOT string that Graphviz shows as written. */
export const dotString = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

/** The first `count` names, with new ones made up as needed. */
export function resizedNames(names: readonly string[], count: number): string[] {
  const resized = new Set(names.slice(0, count));
  for (let number = resized.size + 1; resized.size < count; number++) resized.add(`v${number}`);
  return [...resized];
}

export function renamed(names: readonly string[], vertex: number, typed: string): string[] {
  checkVertex(names, vertex);
  const name = tidyName(typed);
  checkName(name);
  if (names.some((other, index) => other === name && index !== vertex)) {
    throw new InputError(`There is already a vertex named ${name}.`);
  }
  return names.with(vertex, name);
}

export function checkVertex(names: readonly string[], vertex: number): void {
  if (vertex >= names.length) throw new InputError(`There is no vertex number ${vertex + 1}.`);
}
