import { InputError } from '../../base/errors';
import { inForm, typedText, type Exact } from '../../base/exact';
import { PLAYERS } from '../../core/rules';
import { readValue } from '../../formats/cell';
import { quote } from '../../formats/text';
import type { Payoff } from './spec';

/** "5", "1/3" or "(2, -1)". */
export const payoffText = (payoff: Payoff): string =>
  payoff.length === 1 ? typedText(payoff[0]) : `(${payoff.map(typedText).join(', ')})`;

/** A number that remembers whether it was written as a fraction. */
export const readAmount = (text: string): Exact =>
  inForm(readValue(text), text.includes('/') ? 'fraction' : undefined);

/** With its mark, or without. */
export const readEstimate = (text: string): Exact => readAmount(text.replace(/^\s*[~≈∼]/, '').trim());

/** Whether a text is meant as a payoff, whether or not it is a sound one. */
export const looksLikePayoff = (text: string): boolean =>
  /^\(?\s*[-+−–]?\.?\d[-+−–\d\s.,;/e)]*$/i.test(text.replace(/\.?\binf(inity)?\b|∞/gi, '0'));

export function payoffParts(text: string): string[] {
  const inside = /^\((.*)\)$/s.exec(text.trim())?.[1];
  if (inside === undefined) return text.split(/,(?=[-+−– ])|;/);
  return inside.trim().split(inside.includes(';') ? ';' : /\s*,\s*|\s+/);
}

export function readPayoff(text: string): Payoff {
  // Game theory books write a pair as 3,1, and much of the world writes a decimal so.
  const [, first, second] = /^([-+−–]?\d+),(\d{1,2})$/.exec(text.trim()) ?? [];
  if (second)
    throw new InputError(
      `${quote(text)} could be a pair of payoffs or a decimal. Write (${first}, ${second}) or ${first}.${second}.`,
    );
  const parts = payoffParts(text);
  if (parts.length > PLAYERS.length)
    throw new InputError(
      `${quote(text)} has ${parts.length} payoffs, and a game has at most ${PLAYERS.length} players.`,
    );
  return parts.map((part) => readAmount(part.trim()));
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
