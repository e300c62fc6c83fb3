import { InputError } from '../../base/errors';
import { exactText } from '../../base/exact';
import { readValue } from '../../formats/cell';
import { quote } from '../../formats/text';
import type { Payoff } from './spec';

/** "5", "1/3" or "(2, -1)". */
export const payoffText = (payoff: Payoff): string =>
  payoff.length === 1 ? exactText(payoff[0]) : `(${payoff.map(exactText).join(', ')})`;

/** Whether a text is meant as a payoff, whether or not it is a sound one. */
export const looksLikePayoff = (text: string): boolean => /^\(?\s*[-+−–]?\.?\d[-+−–\d\s.,;/e)]*$/i.test(text);

export function readPayoff(text: string): Payoff {
  const inside = /^\((.*)\)$/s.exec(text.trim())?.[1];
  // Game theory books write a pair as 3,1, and much of the world writes a decimal so.
  const [, first, second] = /^([-+−–]?\d+),(\d{1,2})$/.exec(text.trim()) ?? [];
  if (second)
    throw new InputError(
      `${quote(text)} could be a pair of payoffs or a decimal. Write (${first}, ${second}) or ${first}.${second}.`,
    );
  const parts =
    inside === undefined
      ? text.split(/,(?=[-+−– ])|;/)
      : inside.trim().split(inside.includes(';') ? ';' : /\s*,\s*|\s+/);
  if (parts.length > 2)
    throw new InputError(
      `${quote(text)} has ${parts.length} payoffs, and Riposte solves games of two players.`,
    );
  return parts.length === 1 ? [readValue(parts[0])] : [readValue(parts[0]), readValue(parts[1].trim())];
}

/** Runs `read`, and puts a place such as "Line 3" before its complaint. */
export function placed<Result>(place: () => string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${place()}: ${error.message.replace(/^(?!Player)./, (first) => first.toLowerCase())}`,
    );
  }
}
