// Random trees for exam sheets.
import { wholeNumber } from '../../base/counts';
import { sample, seededRandom } from '../../base/random';
import { lettered } from '../../base/words';
import type { ExamGames } from '../kind';
import { buildTree, type Draft } from './draft';
import { randomTree } from './generate';
import { arcsOf, isLeaf, type TreeSpec } from './spec';

const MOST_ERROR = 4;

/** Each inner node gets an estimate near its value, so that a shallow search is often right, but not always. */
function withEstimates(spec: TreeSpec, seed: number): TreeSpec {
  const random = seededRandom(seed);
  const values: number[] = [];
  const estimates = new Map<number, number>();
  for (const [node, mover] of spec.movers.entries()) {
    const below = arcsOf(spec, node).map((arc) => values[spec.targets[arc]]);
    const best = mover === 1 ? Math.max : Math.min;
    values.push(isLeaf(spec, node) ? Number(spec.payoffs?.[node]) : best(...below));
    if (!isLeaf(spec, node)) estimates.set(node, values[node] + random(2 * MOST_ERROR + 1) - MOST_ERROR);
  }
  return { ...spec, estimates };
}

/**
 * A tree with a payoff for each player, neither of whom ever has a tie. Play goes on after two of the first moves, and
 * then along one line only, since each further node multiplies a player's strategies.
 */
function treeOfPairs(depth: number, branching: number, seed: number): TreeSpec {
  const root: Draft = { moves: [] };
  const nodes = [{ draft: root, level: 0 }];
  const leaves: Draft[] = [];
  let names = 0;
  for (const [place, { draft, level }] of nodes.entries()) {
    const isOnLine = nodes.findIndex((node) => node.level === level) === place;
    for (let move = 0; move < branching; move++) {
      const to: Draft = { moves: [] };
      draft.moves.push({ name: lettered(names++), to });
      if (level + 1 < depth && isOnLine && move < (level === 0 ? 2 : 1))
        nodes.push({ draft: to, level: level + 1 });
      else leaves.push(to);
    }
  }
  const random = seededRandom(seed);
  const payoffs = [1, 2].map(() => sample(random, leaves.length, Math.max(9, leaves.length)));
  leaves.forEach((leaf, index) => (leaf.payoff = payoffs.map((own) => own[index])));
  return buildTree(root, ['', '']);
}

export const examTrees: ExamGames<TreeSpec> = {
  parameters: [
    { name: 'depth', label: 'Levels', initial: '3' },
    { name: 'branching', label: 'Moves at each node', initial: '2' },
  ],
  // The question chooses the `form`.
  create(values, seed) {
    const depth = wholeNumber(values.depth, 'The number of levels', 1, 10);
    const branching = wholeNumber(values.branching, 'The number of moves', 2, 20);
    if (values.form === 'pairs') return treeOfPairs(depth, branching, seed);
    const tree = randomTree(depth, branching, seed);
    return values.form === 'estimated' ? withEstimates(tree, seed) : tree;
  },
};
