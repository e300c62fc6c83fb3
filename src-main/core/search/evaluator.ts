// Where a search stops, and what it takes a node to be worth there.
import { InputError } from '../../base/errors';
import { absolute, compare, multiply, negate, type Exact } from '../../base/exact';
import type { Estimator, Game } from '../game';
import { DRAWN, type Rules } from '../rules';
import { valueKindOf } from '../values/all';
import { PAYOFF_MUST_END, shownNumber } from '../words';
import type { Evaluator, SearchOptions } from './algorithm';

/** What a win counts as beside estimates, all of which it must outweigh. */
export const WIN_SCORE = 1000;

const OUTLINE_ADVICE = 'In a tree of your own, write one above the node’s moves, as in “name: ~11”.';

export const scoresWins = (rules: Rules, { depth }: Pick<SearchOptions, 'depth'>): boolean =>
  depth !== undefined && valueKindOf(rules).isResultOnly;

export function evaluatorWith(rules: Rules, limit: number | undefined, estimate: Estimator): Evaluator {
  const isScored = scoresWins(rules, { depth: limit });
  return ({ position, depth, isOver, isDrawnByRepetition }) => {
    if (isDrawnByRepetition && !valueKindOf(rules).isResultOnly) throw new InputError(PAYOFF_MUST_END);
    if (isDrawnByRepetition) return DRAWN;
    if (isOver && isScored) return rules.payoffs(position).map((payoff) => multiply(payoff, WIN_SCORE));
    if (isOver) return rules.payoffs(position);
    const guess = limit !== undefined && depth >= limit ? estimate(position) : undefined;
    if (guess === undefined) return undefined;
    if (isScored) checkBelowWin(guess);
    return [guess, negate(guess)];
  };
}

function checkBelowWin(guess: Exact): void {
  if (compare(absolute(guess), WIN_SCORE) < 0) return;
  throw new InputError(
    `An estimate comes to ${shownNumber(guess)}, and a win counts only ${WIN_SCORE}. Divide the estimates, so that a win outweighs them.`,
  );
}

/** Throws `InputError` if there is a depth limit and no way to estimate. */
export function evaluatorFor({ rules, estimates }: Game, { depth, estimate }: SearchOptions): Evaluator {
  if (depth === undefined) return evaluatorWith(rules, depth, () => undefined);
  if (estimate !== undefined && !estimates?.glossary)
    throw new InputError('An expression for the estimate needs a game with counters or a board.');
  const estimator = estimates?.estimator(estimate);
  return evaluatorWith(rules, depth, (position) => {
    const guess = estimator?.(position);
    if (guess !== undefined) return guess;
    throw new InputError(
      `A search to depth ${depth} stops at a node that has no estimate. ${estimates?.advice ?? OUTLINE_ADVICE}`,
    );
  });
}
