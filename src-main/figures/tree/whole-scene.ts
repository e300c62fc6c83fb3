import { grouped } from '../../base/words';
import type { TreeNode } from '../../core/tree/node';
import { MOST_LEVELS, MOST_NODES, outlineOf, toDepth } from '../../core/tree/outline';
import { movesInView, type View } from '../../core/tree/views';
import type { Scene } from './scene';

/** Moves are weighed whether or not they are shown, so a wide game reaches this before it has many nodes. */
const MOST_MOVES_WEIGHED = 5_000_000;

/** How many whole levels fit, and what stops the next one if there is one. */
function wholeLevels(root: TreeNode, view: View, mostNodes: number): { depth: number; cap?: string } {
  let nodes = 1;
  let moves = 0;
  let level = [root];
  for (let depth = 0; ; depth++) {
    const open = level.filter((node) => !node.isOver && !node.repeatedBelow(root));
    if (open.length === 0) return { depth };
    if (depth === MOST_LEVELS) return { depth, cap: `${grouped(MOST_LEVELS)} levels` };
    for (const node of open) {
      moves += node.moves.length;
      if (moves > MOST_MOVES_WEIGHED) return { depth, cap: `${grouped(MOST_MOVES_WEIGHED)} moves weighed` };
      nodes += movesInView(node, view).length;
      if (nodes > mostNodes) return { depth, cap: `${grouped(mostNodes)} nodes` };
    }
    level = open.flatMap((node) => movesInView(node, view).map((move) => node.child(move)));
  }
}

/** For a data file, which need not fit a page: the view's whole tree, or as many whole levels as the cap allows. */
export function wholeScene(root: TreeNode, view: View, mostNodes = MOST_NODES): Scene {
  const { depth, cap } = wholeLevels(root, view, mostNodes);
  const everyMove = toDepth(root, depth, (available) => available);
  return { outline: outlineOf(root, view, everyMove), view, cap };
}
