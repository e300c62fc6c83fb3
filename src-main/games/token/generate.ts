import { seededRandom } from '../../base/random';
import { defaultNames } from '../../base/words';
import { sharedDoubles, type TokenSpec } from './spec';

/** Whole rewards from 1 to `most`. */
export function randomTokenGame(vertices: number, moves: bigint, seed: number, most = 99): TokenSpec {
  const random = seededRandom(seed);
  const scaled = sharedDoubles(vertices * vertices);
  for (let cell = 0; cell < scaled.length; cell++) {
    if (cell % (vertices + 1) !== 0) scaled[cell] = 1 + random(most);
  }
  return { kind: 'token', names: defaultNames(vertices), rewards: { scale: 0, scaled }, moves, start: 0 };
}
