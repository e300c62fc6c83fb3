import { InputError } from '../../base/errors';
import { checkNothingHidden, DRAWN, type Rules } from '../rules';
import type { SolvedGame } from '../solved';
import { valueKindOf } from '../values/all';
import { PAYOFF_MUST_END } from '../words';
import type { Algorithm, Evaluator, Explanation, SearchProblem } from './algorithm';
import { algorithmOf, type SearchSettings } from './algorithms/all';
import type { SearchStep, Stepper } from './steps';

/** Stops only where the game ends. */
const finalPayoffs =
  (rules: Rules): Evaluator =>
  ({ position, isOver, isDrawnByRepetition }) => {
    if (isDrawnByRepetition && !valueKindOf(rules).isResultOnly) throw new InputError(PAYOFF_MUST_END);
    if (isDrawnByRepetition) return DRAWN;
    return isOver ? rules.payoffs(position) : undefined;
  };

const REPETITION = 'A position that repeats one above it is a leaf, and counts as a draw.';

/** An algorithm, set to work on a game. */
export class Searcher implements SearchProblem, Stepper {
  readonly algorithm: Algorithm;
  /** Makes every step, even those that a search from the leaves up does not show. */
  readonly unabridged: Stepper;

  constructor(
    readonly solved: SolvedGame,
    readonly settings: SearchSettings,
    readonly evaluate = finalPayoffs(solved.rules),
  ) {
    checkNothingHidden(solved.rules);
    this.algorithm = algorithmOf(settings.algorithm);
    this.unabridged = this.algorithm.stepper(this);
  }

  get first(): SearchStep {
    return this.unabridged.first;
  }

  /** What the numbers stand for. */
  get legend(): string {
    const { rules } = this.solved;
    return [valueKindOf(rules).leafLegend(rules), rules.canRepeat && REPETITION, this.algorithm.legend]
      .filter(Boolean)
      .join(' ');
  }

  next(step: SearchStep): SearchStep {
    let next = this.unabridged.next(step);
    while (this.algorithm.isBottomUp && next.kind !== 'return') next = this.unabridged.next(next, next.index);
    return next;
  }

  explain(step: SearchStep): Explanation {
    return this.algorithm.explain(step, this);
  }
}
