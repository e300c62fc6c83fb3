import { grouped } from '../../../base/words';
import type { Work } from '../../../base/work';
import type { Conjecture } from '../../hosts';
import { tournamentAt, type Tournaments } from '../formats/catalogue';
import type { RuleSet } from '../spec';
import { summariseFile, type Finding } from './claims';
import { Trial } from './trial';

/** Tests a conjecture on every tournament of a list. A counterexample's `place` is its index. */
export async function checkCatalogue(
  { catalogue, rules, ...conjecture }: Conjecture & { catalogue: Tournaments; rules: RuleSet },
  work: Work,
): Promise<Finding> {
  const trial = new Trial(conjecture);
  for (let index = 0; index < catalogue.count; index++) {
    work.report(index / catalogue.count, 'Going through the file');
    await trial.addTournament(tournamentAt(catalogue, index), rules, work, index);
  }
  const { verdict } = trial;
  return { ...verdict, summary: summariseFile(verdict, (index) => `no. ${grouped(index + 1)}`) };
}
