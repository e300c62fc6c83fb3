import type { TreeNode } from './node';

/** The nearest leaf after (1) or before (−1) a node's own, in the game's order. A position that repeats counts as one. */
export function leafBeside(node: TreeNode, by: -1 | 1): TreeNode | undefined {
  for (const { parent, move } of node.path.reverse()) {
    const next = parent?.moves[parent.placeOf(move) + by];
    if (!parent || next === undefined) continue;
    let leaf = parent.child(next);
    while (!leaf.isOver && !leaf.repeated) leaf = leaf.child(leaf.moves[by > 0 ? 0 : leaf.moves.length - 1]);
    return leaf;
  }
  return undefined;
}
