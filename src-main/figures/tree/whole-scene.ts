import { grouped } from '../../base/words';
import type { TreeNode } from '../../core/tree/node';
import { MOST_LEVELS, outlineOf, toDepth } from '../../core/tree/outline';
import { movesInView, type View } from '../../core/tree/views';
import type { Scene } from './scene';

interface Cap {
  readonly nodes: number;
  /** Moves weighed in all, shown or not. */
  readonly moves: number;
}

const FILE_CAP: Cap = { nodes: 50_000, moves: Infinity };
/** The window waits while the tree is made. */
export const WINDOW_CAP: Cap = { nodes: 20_000, moves: 150_000 };

/** How many whole levels fit, and what stops the next one if there is one. */
function wholeLevels(root: TreeNode, view: View, cap: Cap): { depth: number; cap?: string } {
  let [nodes, moves] = [1, 0];
  let level = [root];
  for (let depth = 0; ; depth++) {
    const open = level.filter((node) => !node.isOver);
    if (open.length === 0) return { depth };
    if (depth === MOST_LEVELS) return { depth, cap: `${grouped(MOST_LEVELS)} levels` };
    for (const node of open) {
      if ((moves += node.moves.length) > cap.moves)
        return { depth, cap: `${grouped(cap.moves)} moves weighed` };
      if ((nodes += movesInView(node, view).length) > cap.nodes)
        return { depth, cap: `${grouped(cap.nodes)} nodes` };
    }
    level = open.flatMap((node) => movesInView(node, view).map((move) => node.child(move)));
  }
}

/** For a data file, which need not fit a page: the view's whole tree, or as many whole levels as the cap allows. */
export function wholeScene(root: TreeNode, view: View, most = FILE_CAP): Scene {
  const { depth, cap } = wholeLevels(root, view, most);
  const everyMove = toDepth(root, depth, (available) => available);
  return { outline: outlineOf(root, view, everyMove), view, cap };
}
