import { tournamentAt } from '../games/thrones/formats/catalogue';
import type { Catalogue } from '../formats/reading';
import type { Player } from '../core/game';
import { openSolution, solve } from '../games/registry';
import type { RuleSet } from '../games/spec';
import type { Work } from '../base/work';

export interface Result {
  readonly index: number;
  readonly text: string;
  readonly winner?: Player;
}

const PUBLISH_EVERY_MS = 100;

/** Solves some of a catalogue's tournaments, publishing as it goes when they are slow. */
export async function solveEntries(
  { catalogue, indices, rules }: { catalogue: Catalogue; indices: readonly number[]; rules: RuleSet },
  work: Work,
  publish: (results: Result[]) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  let publishedAt = performance.now();
  for (const index of indices) {
    work.report(results.length / indices.length, 'Solving the list');
    const solved = openSolution(
      await solve({ kind: 'thrones', rules, tournament: tournamentAt(catalogue, index) }, work),
    );
    const { text, winner } = solved.value(solved.game.start);
    results.push({ index, text: winner ? text : 'out of reach', winner });
    if (performance.now() - publishedAt < PUBLISH_EVERY_MS) continue;
    publish(results);
    publishedAt = performance.now();
  }
  return results;
}
