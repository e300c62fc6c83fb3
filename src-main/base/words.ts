import type { Player } from '../core/game';

const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const conjunction = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

const renameMove = (digits: string, alphabet: string): string =>
  digits.replace(/\d/g, (digit) => alphabet[Number(digit)]);

export const superscript = (exponent: bigint): string => renameMove(String(exponent), SUPERSCRIPTS);

export const isDefaultName = (name: string): boolean => /^v\d+$/.test(name);

/** "v12" is set as v₁₂; any other name stands as the user wrote it. */
export const displayName = (name: string): string =>
  isDefaultName(name) ? renameMove(name, SUBSCRIPTS) : name;

export const playerName = (player: Player): string => `Player ${player}`;

/** Swaps the hyphen of a plain number for a real minus sign. */
export const typeset = (plain: string): string => plain.replace('-', '−');

/** As `typeset`, with a plus sign on a positive number. */
export const signed = (plain: string): string => (/^(-|0$)/.test(plain) ? typeset(plain) : `+${plain}`);

/** A number that follows an operator takes brackets when it is negative. */
export const operand = (plain: string): string => (plain.startsWith('-') ? `(${plain})` : plain);

export const grouped = (count: number | bigint): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? one : many}`;
}

/** "a, b and c", ending in "and 5 more" past `most` items. */
export function listed(items: readonly string[], most = 6): string {
  if (items.length <= most) return conjunction(items);
  return conjunction([...items.slice(0, most - 1), `${grouped(items.length - most + 1)} more`]);
}
