import type { TreeNode } from '../core/tree/node';
import type { Drawing } from '../core/picture';
import { isPicture, type Exportable, type TreeFormat } from './export';
import { layOut } from './tree/layout';
import type { PictureStyle } from './drawing/palette';
import { recordOf } from './tree/record';
import type { Scene } from './tree/scene';
import { framed, stacked, type Panel } from './drawing/shapes';
import { treePanel } from './tree/drawing';

const VIEW_NAMES = {
  strategy: 'Winning strategy',
  optimal: 'Optimal moves',
  all: 'All moves',
  play: 'A game',
};
const MOVES_NAMED = 8;

/** "after v₂, v₄", or nothing at the start. */
export function afterPhrase(node: TreeNode): string {
  if (node.depth === 0) return '';
  if (node.depth > MOVES_NAMED) return ` after ${node.depth} plies`;
  return ` after ${node.line.map((move) => node.solved.game.wording.moveLabel(move)).join(', ')}`;
}

export function treeDrawing(scene: Scene, title: string, style: PictureStyle, above?: Panel): Drawing {
  const { node } = scene.outline;
  const value = scene.value?.(node) ?? 'shown';
  const upshot = {
    shown: node.solved.verdict(node.position),
    blank:
      scene.view === 'strategy'
        ? 'Fill in the winner’s best moves, and the value of each node'
        : 'Fill in the value of each node',
    absent: undefined,
  }[value];
  const subtitle = [`${VIEW_NAMES[scene.view]}${afterPhrase(node)}`, upshot].filter(Boolean).join(' · ');
  const tree = treePanel(layOut(scene), style);
  return framed(above ? stacked(above, tree, 28) : tree, { title, subtitle }, style);
}

/** Everything that `writeExport` needs, as data that can cross threads. */
export function exportableTree(
  scene: Scene,
  format: TreeFormat,
  { title, style, scale, above }: { title: string; style: PictureStyle; scale: number; above?: Panel },
): Exportable {
  if (isPicture(format)) return { format, drawing: treeDrawing(scene, title, style, above), scale };
  // A Gambit game cannot do without its moves and payoffs.
  const record = recordOf(format === 'efg' ? { ...scene, value: undefined, conceals: undefined } : scene);
  return { format, record, title, scored: scene.outline.node.solved.game.scored ?? false };
}
