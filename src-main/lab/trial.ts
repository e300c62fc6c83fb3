import { OutOfReachError } from '../games/errors';
import type { RuleSet, Tournament } from '../games/spec';
import { Arcs } from '../games/thrones/arcs';
import { masksOf } from '../games/thrones/masks';
import { Oracle } from '../games/thrones/oracle';
import { tabulate } from '../games/thrones/tabulate';
import { without } from '../games/thrones/vertex-set';
import type { Work } from '../games/work';
import { Facts, smallSpecimen, type Specimen } from './facts';
import { compileCondition } from './language/compile';

/** In the conjecture language. A blank hypothesis admits every tournament. */
export interface Conjecture {
  readonly hypothesis: string;
  readonly conclusion: string;
}

export interface Verdict {
  readonly holds: boolean;
  /** How many tournaments were looked at. */
  readonly examined: number;
  /** How many of those met the hypothesis. */
  readonly tested: number;
  /** The most vertices among those looked at. */
  readonly checkedUpTo: number;
  /** One with the fewest vertices. */
  readonly counterexample?: { readonly vertices: number; readonly triangle: string };
}

/** Up to this size it is quicker to solve every subset than to look for a theorem. */
const SMALL = 16;

function specimenOf(oracle: Oracle): Specimen {
  const { arcs, rules } = oracle;
  return {
    n: arcs.tournament.names.length,
    rules,
    beats: (u, v) => arcs.beats(u, v),
    standing: (deleted) => oracle.standing(deleted === undefined ? arcs.all : without(arcs.all, deleted)),
  };
}

/** Tests a conjecture on the tournaments that it is shown, in any order. */
export class Trial {
  private readonly admits: (facts: Facts) => boolean;
  private readonly concludes: (facts: Facts) => boolean;
  private examined = 0;
  private tested = 0;
  private checkedUpTo = 0;
  private counterexample: Verdict['counterexample'];

  constructor({ hypothesis, conclusion }: Conjecture) {
    this.admits = compileCondition(hypothesis.trim() ? hypothesis : 'true');
    this.concludes = compileCondition(conclusion);
  }

  /** Counts nothing if it throws. */
  add(facts: Facts): void {
    const admitted = this.admits(facts);
    if (admitted && facts.n < (this.counterexample?.vertices ?? Infinity) && !this.concludes(facts)) {
      this.counterexample = { vertices: facts.n, triangle: facts.triangle };
    }
    this.examined++;
    this.tested += Number(admitted);
    this.checkedUpTo = Math.max(this.checkedUpTo, facts.n);
  }

  /** Takes a tournament of any size, and fills its table only if the conjecture turns out to need it. */
  async addTournament(tournament: Tournament, rules: RuleSet, work: Work): Promise<void> {
    if (tournament.names.length <= SMALL)
      return this.add(new Facts(smallSpecimen(masksOf(tournament), rules)));
    const arcs = new Arcs(tournament);
    try {
      this.add(new Facts(specimenOf(new Oracle(arcs, rules))));
    } catch (error) {
      if (!(error instanceof OutOfReachError)) throw error;
      // The table covers the top component, so it knows nothing of what lies below a source.
      if (arcs.source(arcs.all) !== undefined) {
        throw new OutOfReachError(
          `The value after deleting a source can be computed up to ${SMALL} vertices.`,
        );
      }
      this.add(new Facts(specimenOf(new Oracle(arcs, rules, await tabulate(arcs, rules, work)))));
    }
  }

  get verdict(): Verdict {
    const { examined, tested, checkedUpTo, counterexample } = this;
    return { holds: !counterexample, examined, tested, checkedUpTo, counterexample };
  }
}
