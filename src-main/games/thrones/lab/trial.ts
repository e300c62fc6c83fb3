import { OutOfReachError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import type { Conjecture } from '../../hosts';
import { Arcs } from '../arcs';
import { masksOf } from '../masks';
import { Oracle } from '../solver/oracle';
import { tabulate } from '../solver/tabulate';
import type { RuleSet, Tournament } from '../spec';
import { without } from '../vertex-set';
import { Facts, smallInstance, type Instance } from './facts';
import { compileCondition } from './language/compile';

export interface Verdict {
  readonly holds: boolean;
  /** How many tournaments were looked at. */
  readonly examined: number;
  /** How many of those met the hypothesis. */
  readonly tested: number;
  /** The most vertices among those looked at. */
  readonly checkedUpTo: number;
  /** One with the fewest vertices, and where it stands in its file. */
  readonly counterexample?: { readonly vertices: number; readonly triangle: string; readonly place?: number };
  /** How many were too large to judge, if any. */
  readonly outOfReach?: number;
}

/** Up to this size it is quicker to solve every subset than to look for a theorem. */
const SMALL = 16;

function instanceOf(oracle: Oracle): Instance {
  const { arcs, rules } = oracle;
  return {
    n: arcs.tournament.names.length,
    rules,
    beats: (u, v) => arcs.beats(u, v),
    standing: (deleted) => oracle.standing(deleted === undefined ? arcs.all : without(arcs.all, deleted)),
  };
}

/** Fills the tournament's table only if `add` turns out to need it. */
async function addLarge(
  arcs: Arcs,
  rules: RuleSet,
  work: Work,
  add: (instance: Instance) => void,
): Promise<void> {
  try {
    add(instanceOf(new Oracle(arcs, rules)));
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    // The table covers the top component, so it knows nothing of what lies below a source.
    if (arcs.source(arcs.all) !== undefined) {
      throw new OutOfReachError(`The value after deleting a source can be computed up to ${SMALL} vertices.`);
    }
    add(instanceOf(new Oracle(arcs, rules, await tabulate(arcs, rules, work))));
  }
}

/** Tests a conjecture on the tournaments that it is shown, in any order. */
export class Trial {
  private readonly admits: (facts: Facts) => boolean;
  private readonly concludes: (facts: Facts) => boolean;
  private examined = 0;
  private tested = 0;
  private checkedUpTo = 0;
  private outOfReach?: number;
  private counterexample: Verdict['counterexample'];

  constructor({ hypothesis, conclusion }: Conjecture) {
    this.admits = compileCondition(hypothesis.trim() ? hypothesis : 'true');
    this.concludes = compileCondition(conclusion);
  }

  /** Counts nothing if it throws. */
  add(facts: Facts, place?: number): void {
    const admitted = this.admits(facts);
    if (admitted && facts.n < (this.counterexample?.vertices ?? Infinity) && !this.concludes(facts)) {
      this.counterexample = { vertices: facts.n, triangle: facts.triangle, place };
    }
    this.examined++;
    this.tested += Number(admitted);
    this.checkedUpTo = Math.max(this.checkedUpTo, facts.n);
  }

  /** Takes a tournament of any size. Answers with the reason if it is too large to judge. */
  async addTournament(
    tournament: Tournament,
    rules: RuleSet,
    work: Work,
    place?: number,
  ): Promise<string | undefined> {
    const add = (instance: Instance): void => this.add(new Facts(instance), place);
    try {
      if (tournament.names.length <= SMALL) add(smallInstance(masksOf(tournament), rules));
      else await addLarge(new Arcs(tournament), rules, work, add);
    } catch (error) {
      if (!(error instanceof OutOfReachError)) throw error;
      this.outOfReach = (this.outOfReach ?? 0) + 1;
      return error.message;
    }
    return undefined;
  }

  get verdict(): Verdict {
    const { examined, tested, checkedUpTo, counterexample, outOfReach } = this;
    return { holds: !counterexample, examined, tested, checkedUpTo, counterexample, outOfReach };
  }
}
