// The move of a player who searches a few moves ahead and then guesses, as game programs do.
import { InputError } from '../../base/errors';
import type { Estimates, Estimator } from '../game';
import type { Move } from '../rules';
import type { TreeNode } from '../tree/node';
import { algorithmFor, PLAIN_ALPHA_BETA } from './algorithms/all';
import { evaluatorWith } from './evaluator';
import { quickOutcomeOf, Run } from './run';
import { Searcher } from './searcher';

/** For each depth. The player is waiting, and so is the window. */
const MOST_MS = 1500;

/**
 * Deepens a move at a time, so that the quickest win is taken and there is a move to fall back on if time runs out.
 * A node with no estimate counts 0. Undefined if not even one move ahead can be searched.
 */
export function lookAhead(
  { solved, rules, position }: TreeNode,
  most: number,
  typed?: string,
): Move | undefined {
  const estimate = workingEstimator(solved.game.estimates, typed);
  let move: Move | undefined;
  for (let depth = 1; depth <= most && estimate; depth++) {
    const settings = { ...PLAIN_ALPHA_BETA, algorithm: algorithmFor(rules), depth };
    const searcher = new Searcher(solved, settings, {
      start: position,
      evaluate: evaluatorWith(rules, depth, (at) => estimate(at) ?? 0),
    });
    const last = quickOutcomeOf(new Run(searcher).seek(Infinity), Infinity, MOST_MS);
    move = last?.visit.choice ?? move;
    if (!last?.visit.isEstimate) break;
  }
  return move;
}

/** An expression with a mistake gives way to the game's own. */
function workingEstimator(estimates: Estimates | undefined, typed?: string): Estimator | undefined {
  try {
    return estimates?.estimator(typed);
  } catch (error) {
    if (error instanceof InputError) return estimates?.estimator();
    throw error;
  }
}
