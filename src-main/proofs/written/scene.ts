import { followAsFar, TreeNode } from '../../core/tree/node';
import { unfold } from '../../core/tree/outline';
import type { Scene } from '../../figures/tree/scene';
import type { Example } from './proof';

/** The tree of an example, and the node of it that is on the board. */
export function exampleScene(root: TreeNode, example?: Example): { scene: Scene; selected: TreeNode } {
  const { from, lines = [], selected = [] } = example ?? {};
  const top = from === undefined ? root : new TreeNode(root.solved, from);
  const tags = new Map(lines.map(({ moves, tag }) => [followAsFar(top, moves), tag]));
  const lit = followAsFar(top, selected);
  const shown = [...new Set([...tags.keys(), lit].flatMap(({ path }) => path))];
  const scene: Scene = {
    outline: unfold(top, (node) => ({
      moves: shown.filter(({ parent }) => parent === node).map(({ move }) => move),
    })),
    view: 'play',
    value: () => 'absent',
    isUnjudged: true,
    lit,
    legend: 'An example of this step.',
    tag(node) {
      const text = tags.get(node);
      return text ? { text, kind: node === lit ? 'current' : 'open' } : undefined;
    },
  };
  return { scene, selected: lit };
}
