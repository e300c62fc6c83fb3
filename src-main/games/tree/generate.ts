import { InputError } from '../../base/errors';
import { seededRandom } from '../../base/random';
import { grouped } from '../../base/words';
import { uniformTree } from './formats/list';
import { TREE_LIMITS, type TreeSpec } from './spec';

/** A uniform tree, with small whole payoffs that seldom tie. */
export function randomTree(depth: number, branching: number, seed: number): TreeSpec {
  const count = branching ** depth;
  if (2 * count > TREE_LIMITS.nodes)
    throw new InputError(`A random tree may have at most ${grouped(TREE_LIMITS.nodes / 2)} leaves.`);
  const random = seededRandom(seed);
  const range = count > 32 ? 100 : 20;
  return uniformTree(
    Array.from({ length: count }, () => [random(range)]),
    branching,
  );
}
