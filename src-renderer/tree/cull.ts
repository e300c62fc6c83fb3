import type { FigureNode } from '../../src-main/figures/tree/figure';
import { toFigure, type Camera, type Size } from './camera';
import type { Extent, FigureIndex } from './figure-index';

/** Neighbouring subtrees too narrow to tell apart, drawn as one shape under their parent. */
export interface Clump extends Extent {
  readonly first: FigureNode;
}

export interface Visible {
  readonly nodes: FigureNode[];
  readonly clumps: Clump[];
}

const MARGIN = 40;
const [FINEST_GRAIN, COARSEST_GRAIN] = [8, 128];
const CLOSEST_ROWS = 12;
const MOST_SHAPES = 160;

/** What is in view. Subtrees narrower than `grain` pixels are gathered into clumps. */
function gather(index: FigureIndex, camera: Camera, view: Size, grain: number): Visible {
  const from = toFigure(camera, { x: -MARGIN, y: -MARGIN });
  const to = toFigure(camera, { x: view.width + MARGIN, y: view.height + MARGIN });
  const isNarrow = (left: number, right: number): boolean => (right - left) * camera.scale.x < grain;
  const nodes = new Set([index.root]);
  const clumps: Clump[] = [];
  const waiting = [index.root];
  for (let parent = waiting.pop(); parent; parent = waiting.pop()) {
    if (parent.y > to.y) continue;
    let clump: Clump | undefined;
    for (const child of index.childrenOf(parent)) {
      const extent = index.extentOf(child);
      const { left, right, bottom, size } = extent;
      const isInView = left < to.x && right > from.x && bottom > from.y;
      const edgeIsInView =
        Math.min(parent.x, child.x) < to.x && Math.max(parent.x, child.x) > from.x && child.y > from.y;
      if (!isInView && !edgeIsInView) continue;
      if (!isNarrow(left, right)) {
        clump = undefined;
        if (isInView) waiting.push(child);
        if (child.y > from.y - MARGIN) nodes.add(parent).add(child);
      } else if (clump && isNarrow(clump.left, right)) {
        Object.assign(clump, { right, bottom: Math.max(clump.bottom, bottom), size: clump.size + size });
      } else {
        nodes.add(parent);
        clumps.push((clump = { ...extent, first: child }));
      }
    }
  }
  return { nodes: [...nodes], clumps };
}

export const visibleInDetail = (index: FigureIndex, camera: Camera, view: Size): Visible =>
  gather(index, camera, view, 0);

/** As fine a picture as stays quick to draw. */
export function visibleInOverview(index: FigureIndex, camera: Camera, view: Size): Visible {
  const { height, levels } = index.figure;
  // Where rows lie too close to tell apart, only every so many are drawn.
  const stride = Math.ceil((CLOSEST_ROWS * (levels.length + 1)) / (height * camera.scale.y));
  const isDrawn = (node: FigureNode): boolean => node.level === 1 || node.level % stride === 0;
  for (let grain = FINEST_GRAIN; ; grain *= 2) {
    const { nodes, clumps } = gather(index, camera, view, grain);
    const visible = { nodes: nodes.filter(isDrawn), clumps: clumps.filter(({ first }) => isDrawn(first)) };
    if (visible.nodes.length + visible.clumps.length <= MOST_SHAPES || grain >= COARSEST_GRAIN)
      return visible;
  }
}
