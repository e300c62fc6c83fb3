import { InputError } from '../games/errors';
import type { RuleSet } from '../games/spec';
import { counted, grouped } from '../games/text';
import type { Work } from '../games/work';
import { forEachTournament } from './enumerate';
import { SURVEYS, type Evidence } from './evidence';
import { Facts, smallSpecimen } from './facts';
import { STATEMENTS } from './statements';
import { Trial, type Conjecture, type Verdict } from './trial';

/** Every tournament with 1 to `upTo` vertices. */
export interface Range {
  readonly upTo: number;
  readonly rules: RuleSet;
}

export interface Finding extends Verdict {
  /** The verdict as a sentence. */
  readonly summary: string;
}

export interface StatementReport {
  readonly finding?: Finding;
  readonly evidence?: Evidence;
}

function visitSize(n: number, rules: RuleSet, work: Work, visit: (facts: Facts) => void): void {
  forEachTournament(n, (masks) => visit(new Facts(smallSpecimen(masks, rules))), work);
}

/** A finite check is never called a proof. */
export function summarise({ examined, tested, checkedUpTo, counterexample }: Verdict): string {
  if (counterexample) {
    return `Fails. The smallest counterexample has ${counted(counterexample.vertices, 'vertex', 'vertices')}.`;
  }
  const checked = `checked up to n = ${checkedUpTo}`;
  if (tested > 0) return `Holds for ${tested > 1 ? `all ${grouped(tested)}` : 'the 1'} tested, ${checked}.`;
  return `The hypothesis matched nothing among ${counted(examined, 'tournament')}, ${checked}, so nothing was tested.`;
}

const findingOf = ({ verdict }: Trial): Finding => ({ ...verdict, summary: summarise(verdict) });

/** Stops after the first size that has a counterexample. */
export function checkConjecture({ upTo, rules, ...conjecture }: Conjecture & Range, work: Work): Finding {
  const trial = new Trial(conjecture);
  for (let n = 1; n <= upTo && trial.verdict.holds; n++)
    visitSize(n, rules, work, (facts) => trial.add(facts));
  return findingOf(trial);
}

/** Goes through every size, counterexample or not, since the evidence counts them. */
export function checkStatement({ id, upTo, rules }: { id: string } & Range, work: Work): StatementReport {
  const statement = STATEMENTS.find((candidate) => candidate.id === id);
  if (!statement) throw new InputError(`No statement has the id “${id}”.`);
  const trial = statement.conjecture && new Trial(statement.conjecture);
  const survey = SURVEYS[id]?.();
  for (let n = 1; n <= upTo; n++) {
    visitSize(n, rules, work, (facts) => {
      trial?.add(facts);
      survey?.add(facts);
    });
  }
  return { finding: trial && findingOf(trial), evidence: survey?.evidence() };
}
