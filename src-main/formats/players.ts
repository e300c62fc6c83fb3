// The players' names in a file: "Entrant, Incumbent". A name with a comma stands in double quotes.
import { InputError } from '../base/errors';
import { cutTo } from '../base/maths/text';
import { MAX_NAME_LENGTH } from './limits';
import { inQuotes, tidyName, unescaped } from './names';

const ITEM = /\s*(?:"((?:[^"\\]|\\.)*)"|([^,"]*))\s*(?:,|$)/gy;

/** Empty for a name that is only the player's own number, since that is the usual one. */
export function ownName(given: string, place: number): string {
  const name = cutTo(tidyName(given), MAX_NAME_LENGTH);
  return /^(?:player ?)?(\d)$/i.exec(name)?.[1] === String(place + 1) ? '' : name;
}

export function readPlayers(text: string): string[] {
  const items = [...text.matchAll(ITEM)].filter(([item]) => item !== '');
  if (items.map(([item]) => item).join('') !== text)
    throw new InputError(
      'Put commas between the players’ names, and double quotes around a name that has one.',
    );
  return items.map(([, quoted, bare]) => bare || unescaped(quoted ?? ''));
}

/** A name is also quoted where it could pass for something else that follows a colon in an outline. */
export function playersText(names: readonly string[]): string {
  const written = (name: string, place: number): string => {
    const shown = name || `Player ${place + 1}`;
    const isPlain = names.length > 1 && /^(?!see )\p{L}[\p{L}\p{N} _.'’-]*$/iu.test(shown);
    return isPlain ? shown : inQuotes(shown);
  };
  return names.map(written).join(', ');
}

/** Whether a file has to list the players, for their names or because a lone payoff would suggest two. */
export const needsListing = (names: readonly string[]): boolean => names.length === 1 || names.some(Boolean);
