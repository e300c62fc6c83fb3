import { InputError } from '../../../base/errors';
import type { Conjecture } from './work';
import type { Facts } from './facts';
import { compileCondition } from './language/dialect';
import { culpritsOf, type Culprit } from './language/culprits';
import type { Examiner } from './population';

export interface Verdict {
  readonly holds: boolean;
  /** How many tournaments were looked at. */
  readonly examined: number;
  /** How many of those met the hypothesis. */
  readonly tested: number;
  /** The most vertices among those looked at. */
  readonly checkedUpTo: number;
  /** One with the fewest vertices, and where it stands in its file. */
  readonly counterexample?: {
    readonly vertices: number;
    readonly triangle: string;
    readonly place?: number;
    readonly culprits: readonly Culprit[];
  };
  /** How many were too large to judge, if any. */
  readonly outOfReach?: number;
}

/** Tests a conjecture on the tournaments that it is shown, in any order. */
export class Trial implements Examiner {
  outOfReach?: number;
  private readonly admits: (facts: Facts) => boolean;
  private readonly concludes: (facts: Facts) => boolean;
  private examined = 0;
  private tested = 0;
  private checkedUpTo = 0;
  private counterexample: Verdict['counterexample'];

  constructor(private readonly conjecture: Conjecture) {
    const { hypothesis, conclusion } = conjecture;
    this.admits = compileCondition(hypothesis);
    if (!conclusion.trim()) throw new InputError('A conjecture needs a conclusion.');
    this.concludes = compileCondition(conclusion);
  }

  add(facts: Facts, place?: number): void {
    const admitted = this.admits(facts);
    if (admitted && facts.n < (this.counterexample?.vertices ?? Infinity) && !this.concludes(facts)) {
      const culprits = culpritsOf(this.conjecture.conclusion, facts);
      this.counterexample = { vertices: facts.n, triangle: facts.triangle, place, culprits };
    }
    this.examined++;
    this.tested += Number(admitted);
    this.checkedUpTo = Math.max(this.checkedUpTo, facts.n);
  }

  get verdict(): Verdict {
    const { examined, tested, checkedUpTo, counterexample, outOfReach } = this;
    return { holds: !counterexample, examined, tested, checkedUpTo, counterexample, outOfReach };
  }
}
