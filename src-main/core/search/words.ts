// The phrases that searches share.
import { typedOdds } from '../../base/exact';
import { grouped } from '../../base/words';
import type { Move, Payoffs } from '../rules';
import { valueKindOf } from '../values/all';
import { moveWords, payoffsText, shownNumber } from '../words';
import type { SearchProblem } from './algorithm';
import { valueAt, type Visit, type Window } from './steps';

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(count: number): string {
  const rule = new Intl.PluralRules('en', { type: 'ordinal' }).select(count);
  return grouped(count) + (ORDINAL_ENDINGS[rule] ?? 'th');
}

export const alphaText = ({ alpha }: Window): string => (alpha === undefined ? '−∞' : shownNumber(alpha));

export const betaText = ({ beta }: Window): string => (beta === undefined ? '+∞' : shownNumber(beta));

export const numberText = (payoffs: Payoffs, { solved }: SearchProblem): string =>
  payoffsText(valueKindOf(solved.rules).numbers(payoffs));

/** "6", or "≥ 6" for a bound. A number that bounds nothing yet is only the variable v. */
export function boundText(visit: Visit, problem: SearchProblem): string {
  const number = numberText(valueAt(visit), problem);
  if (visit.isFloor) return visit.isCeiling ? number : `≥ ${number}`;
  return visit.isCeiling ? `≤ ${number}` : `v = ${number}`;
}

export const moveName = (move: Move, { solved }: SearchProblem): string =>
  moveWords(solved.game.wording.moveLabel(move));

export const oddsText = ({ position }: Visit, move: Move, { solved }: SearchProblem): string =>
  typedOdds(solved.rules.odds?.(position, move) ?? 0);
