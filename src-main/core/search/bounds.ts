// The bounds on the payoffs, which let alpha-beta cut at chance nodes.
import { InputError } from '../../base/errors';
import { compare, isInfinite, type Exact } from '../../base/exact';
import { readValue } from '../../formats/cell';
import { quote } from '../../formats/text';
import { hasEnded, successorsOf, type Rules } from '../rules';
import { shownNumber } from '../words';
import type { Bounds, Evaluator } from './algorithm';

export const UNBOUNDED: Bounds = { low: -Infinity, high: Infinity };

export function readBounds(typed: string): Bounds {
  const parts = typed.split(/\.\.+|…|\bto\b/);
  if (parts.length !== 2 || parts.some((part) => !part.trim()))
    throw new InputError(`Give the bounds as LOW..HIGH, such as 0..10; found ${quote(typed)}.`);
  const [low, high] = parts.map((part) => readValue(part.trim()));
  if (isInfinite(low) || isInfinite(high))
    throw new InputError('A cut at a chance node needs finite bounds on the payoffs.');
  if (compare(low, high) > 0) throw new InputError(`Give the lower bound first; found ${quote(typed)}.`);
  return { low, high };
}

/** At all the nodes where a search could stop. Only a user's own tree has chance, so they can all be visited. */
export function leafValues(rules: Rules, evaluate: Evaluator): Exact[] {
  const values: Exact[] = [];
  let level = [rules.start];
  for (let depth = 0; level.length > 0; depth++) {
    const next = new Map<unknown, unknown>();
    for (const position of level) {
      const value = evaluate({
        position,
        depth,
        isOver: hasEnded(rules, position),
        isDrawnByRepetition: false,
      });
      if (value) values.push(value[0]);
      else for (const each of successorsOf(rules, position)) next.set(rules.key(each), each);
    }
    level = [...next.values()];
  }
  return values;
}

/** A leaf outside the bounds could be cut unseen, and the result would be wrong. */
export function checkBounds({ low, high }: Bounds, values: readonly Exact[]): void {
  const stray = values.find((value) => compare(value, low) < 0 || compare(value, high) > 0);
  if (stray === undefined) return;
  throw new InputError(
    `A leaf is worth ${shownNumber(stray)}, which is not between ${shownNumber(low)} and ${shownNumber(high)}.`,
  );
}
