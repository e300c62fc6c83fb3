import type { TreeNode } from '../../core/tree/node';
import { flatten, isFolded, outlineOf, toDepth, wholeOutline, type Outline } from '../../core/tree/outline';
import { movesInView, type View } from '../../core/tree/views';
import { layOut } from './layout';

interface Room {
  readonly width: number;
  readonly height: number;
}

/** The largest figures whose text stays legible when fitted to a window, and to a page. */
export const WINDOW_ROOM: Room = { width: 1080, height: 860 };
const PAGE_ROOM: Room = { width: 1800, height: 1400 };
const SMALL_TREE = 250;

/** The deepest the tree can open and still fit. */
export function readableDepth(root: TreeNode, view: View, room: Room): number {
  // A lone move shows nothing of a strategy, so the answers to it come too.
  const least = movesInView(root, view).length === 1 ? 2 : 1;
  for (let depth = 1; ; depth++) {
    const outline = outlineOf(root, view, toDepth(root, depth));
    const { width, height } = layOut({ outline, view, tag: () => ({ text: '▼ 99 lines', kind: 'folded' }) });
    if (!flatten(outline).some(isFolded) && width <= room.width * 1.3 && height <= room.height) return depth;
    if (width > room.width || height > room.height) return Math.max(least, depth - 1);
  }
}

/** The whole tree where it is small; otherwise as many levels as stay readable on a page. */
export function readableOutline(root: TreeNode, view: View): { outline: Outline; cutAt?: number } {
  const whole = wholeOutline(root, view, SMALL_TREE);
  if (whole) return { outline: whole };
  const cutAt = readableDepth(root, view, PAGE_ROOM);
  return { outline: outlineOf(root, view, toDepth(root, cutAt)), cutAt };
}
