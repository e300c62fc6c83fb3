import { InputError } from '../../../base/errors';
import { counted, grouped, listed } from '../../../base/words';
import type { Work } from '../../../base/work';
import type { Conjecture } from './work';
import { SURVEYS, type Evidence } from './evidence';
import type { Facts } from './facts';
import type { Variant } from './instance';
import type { Culprit } from './language/culprits';
import { examineAll, examineSize, sizesUpTo, type Population } from './population';
import { STATEMENTS } from './statements';
import { Trial, type Verdict } from './trial';

/** Every tournament with 1 to `upTo` vertices. */
export interface Range extends Variant {
  readonly upTo: number;
}

export interface Finding extends Verdict {
  /** The verdict as a sentence. */
  readonly summary: string;
}

export interface StatementReport {
  readonly finding?: Finding;
  readonly evidence?: Evidence;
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
export function checkConjecture(request: Conjecture & Range, work: Work): Finding {
  const trial = new Trial(request);
  for (let n = 1; n <= request.upTo && trial.verdict.holds; n++) examineSize(trial, n, request, work);
  return findingOf(trial);
}

/** A counterexample's `place` is its index in the catalogue. */
export async function checkCatalogue(request: Conjecture & Population, work: Work): Promise<Finding> {
  const trial = new Trial(request);
  await examineAll(trial, request, work);
  const { verdict } = trial;
  return { ...verdict, summary: summariseFile(verdict, (index) => `no. ${grouped(index + 1)}`) };
}

/** "It fails for each v among v₂ and v₄.", or "It fails for u = v₁, v = v₃." */
export function blame(culprits: readonly Culprit[], spell: (name: string) => string = String): string {
  const choices = [...new Set(culprits.map(({ variable }) => variable))].map((name) => {
    const vertices = culprits.flatMap(({ variable, vertex }) =>
      variable === name ? spell(`v${vertex + 1}`) : [],
    );
    return vertices.length > 1 ? `each ${name} among ${listed(vertices, 12)}` : `${name} = ${vertices[0]}`;
  });
  return choices.length ? `It fails for ${choices.join(', ')}.` : '';
}

/** Goes through every size, counterexample or not, since the evidence counts them. */
export function checkStatement({ id, upTo, rules }: { id: string } & Range, work: Work): StatementReport {
  const statement = STATEMENTS.find((candidate) => candidate.id === id);
  if (!statement) throw new InputError(`No statement has the id “${id}”.`);
  const trial = statement.conjecture && new Trial(statement.conjecture);
  const survey = SURVEYS[id]?.();
  const add = (facts: Facts): void => {
    trial?.add(facts);
    survey?.add(facts);
  };
  for (const n of sizesUpTo(upTo)) examineSize({ add }, n, { rules }, work);
  return { finding: trial && findingOf(trial), evidence: survey?.evidence() };
}
