import { wholeNumber } from '../../base/counts';
import { InputError } from '../../base/errors';
import { seededRandom } from '../../base/random';
import { grouped } from '../../base/words';
import type { Line, Move } from '../../core/rules';
import { readList, uniformTree } from './formats/list';
import { isLeaf, moveName, rootOf, TREE_LIMITS, type TreeSpec } from './spec';

/** The most leaves that anyone would type. */
const MOST_BLANK_LEAVES = 1000;

/** A tree to type the leaves of. `shape` gives the moves at each level: "3, 2, 2". */
export function blankTree(shape: string): TreeSpec {
  const levels = shape
    .trim()
    .split(/[\s,;×x]+/, MOST_BLANK_LEAVES)
    .map((count) => wholeNumber(count, 'The number of moves at a level', 1, MOST_BLANK_LEAVES));
  if (levels.reduce((leaves, count) => leaves * count) > MOST_BLANK_LEAVES)
    throw new InputError(`A tree to fill in may have at most ${grouped(MOST_BLANK_LEAVES)} leaves.`);
  return readList(levels.reduceRight((below, count) => `[${Array(count).fill(below).join()}]`, '0'));
}

/** The line to the first leaf, if the tree is such a one and nothing has been typed yet. */
export function firstBlankLeaf(spec: TreeSpec): Line | undefined {
  const { payoffs, others, starts, targets } = spec;
  if (targets.length <= 2 || others || !payoffs?.every((payoff) => payoff === 0)) return undefined;
  const line: Move[] = [];
  for (let node = rootOf(spec); !isLeaf(spec, node); node = targets[starts[node]])
    line.push(moveName(spec, node, starts[node]));
  return line;
}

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
