// Frames round subgames. A framed branch is laid out as a rectangle, so that no other node can lie inside it.
import { OutOfReachError } from '../../base/errors';
import { extensiveFormOf } from '../../core/equilibria/extensive-form';
import type { Point, Size } from '../../core/picture';
import type { Rules } from '../../core/rules';
import type { TreeNode } from '../../core/tree/node';
import type { Figure } from './figure';
import { reachOf } from './occupancy';
import { pointAt, spotsOf, type Spot } from './spots';

const PADDING = 6;

/** Whether a node starts a subgame other than the whole game. Undefined for hidden moves in too large a tree. */
export function subgameTest(rules: Rules): ((node: TreeNode) => boolean) | undefined {
  if (!rules.informationSet) return (node) => node.depth > 0 && !node.isOver;
  try {
    const form = extensiveFormOf(rules);
    return (node) => node.depth > 0 && form.subgames.includes(form.nodeAt(node.line));
  } catch (error) {
    if (error instanceof OutOfReachError) return undefined;
    throw error;
  }
}

/** A branch's outline at each depth, once it is framed. The frame's foot needs one depth more. */
export function framedOutline(edges: readonly number[], side: 1 | -1): number[] {
  const outermost = side * (Math.max(...edges.map((edge) => side * edge)) + PADDING);
  return Array<number>(edges.length + 1).fill(outermost);
}

export function withFrames(figure: Figure): Figure {
  const frames: (Point & Size)[] = [];
  function footOf(spot: Spot): number {
    const { card, low, high } = spot.branch;
    const inner = spot.children.reduce((foot, child) => Math.max(foot, footOf(child)), reachOf(figure, spot));
    if (!card.isFramed) return inner;
    const { start, rise } = figure.rows[spot.level];
    const top = start - rise - PADDING + 1;
    const foot = inner + PADDING;
    const { x: width, y: height } = pointAt(figure, foot - top, high - low);
    frames.push({ ...pointAt(figure, (top + foot) / 2, spot.across + (low + high) / 2), width, height });
    return foot;
  }
  const { x, y } = pointAt(figure, footOf(spotsOf(figure)[0]), 0);
  return { ...figure, width: Math.max(figure.width, x), height: Math.max(figure.height, y), frames };
}
