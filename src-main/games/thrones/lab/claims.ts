import { InputError } from '../../../base/errors';
import { counted, grouped } from '../../../base/words';
import type { Work } from '../../../base/work';
import type { Conjecture } from '../../hosts';
import type { RuleSet } from '../spec';
import { forEachTournament } from './enumerate';
import { SURVEYS, type Evidence } from './evidence';
import { Facts, smallInstance } from './facts';
import { STATEMENTS } from './statements';
import { Trial, type Verdict } from './trial';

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

function forEachOfSize(n: number, rules: RuleSet, work: Work, visit: (facts: Facts) => void): void {
  forEachTournament(n, (masks) => visit(new Facts(smallInstance(masks, rules))), work);
}

const sizeOf = (vertices: number): string => counted(vertices, 'vertex', 'vertices');

/** A finite check is never called a proof. */
function withoutCounterexample({ examined, tested }: Verdict, extent: string): string {
  if (tested > 0) return `Holds for ${tested > 1 ? `all ${grouped(tested)}` : 'the 1'} tested, ${extent}.`;
  return `The hypothesis matched nothing among ${counted(examined, 'tournament')}, ${extent}, so nothing was tested.`;
}

function summarise(verdict: Verdict): string {
  const { counterexample, checkedUpTo } = verdict;
  if (!counterexample) return withoutCounterexample(verdict, `checked up to n = ${checkedUpTo}`);
  const hint = counterexample.vertices === 1 ? ' To pass over it, add n > 1 to the hypothesis.' : '';
  return `Fails. The smallest counterexample has ${sizeOf(counterexample.vertices)}.${hint}`;
}

/** A file need not hold every tournament of its sizes, so this claims nothing about the others. */
export function summariseFile(verdict: Verdict, namePlace: (place: number) => string): string {
  const { counterexample, outOfReach } = verdict;
  if (counterexample) {
    const { vertices, place } = counterexample;
    const where = place === undefined ? '' : ` (${namePlace(place)})`;
    return `Fails. The smallest counterexample in the file has ${sizeOf(vertices)}${where}.`;
  }
  if (!outOfReach) return withoutCounterexample(verdict, 'in this file alone');
  return `Undecided: ${counted(outOfReach, 'tournament')} out of reach, and no counterexample among the rest.`;
}

const findingOf = ({ verdict }: Trial): Finding => ({ ...verdict, summary: summarise(verdict) });

/** Stops after the first size that has a counterexample. */
export function checkConjecture({ upTo, rules, ...conjecture }: Conjecture & Range, work: Work): Finding {
  const trial = new Trial(conjecture);
  for (let n = 1; n <= upTo && trial.verdict.holds; n++)
    forEachOfSize(n, rules, work, (facts) => trial.add(facts));
  return findingOf(trial);
}

/** Goes through every size, counterexample or not, since the evidence counts them. */
export function checkStatement({ id, upTo, rules }: { id: string } & Range, work: Work): StatementReport {
  const statement = STATEMENTS.find((candidate) => candidate.id === id);
  if (!statement) throw new InputError(`No statement has the id “${id}”.`);
  const trial = statement.conjecture && new Trial(statement.conjecture);
  const survey = SURVEYS[id]?.();
  for (let n = 1; n <= upTo; n++) {
    forEachOfSize(n, rules, work, (facts) => {
      trial?.add(facts);
      survey?.add(facts);
    });
  }
  return { finding: trial && findingOf(trial), evidence: survey?.evidence() };
}
