import type { Drawing, Panel } from '../core/picture';
import type { Rules } from '../core/rules';
import type { TreeNode } from '../core/tree/node';
import { playerName, strategyName } from '../core/words';
import type { PictureStyle } from './drawing/palette';
import { arranged, framed } from './drawing/shapes';
import { isPicture, type Exportable, type TreeFormat } from './export';
import { treePanel } from './tree/drawing';
import { layOut } from './tree/layout';
import { recordOf } from './tree/record';
import type { Scene } from './tree/scene';

const VIEW_NAMES = {
  optimal: 'Optimal moves',
  all: 'All moves',
  play: 'A game',
};
const MOVES_NAMED = 8;

/** "after v₂, v₄", or nothing at the start. */
export function afterPhrase(node: TreeNode): string {
  if (node.depth === 0) return '';
  if (node.depth > MOVES_NAMED) return ` after ${node.depth} plies`;
  return ` after ${node.line.map((move) => node.wording.moveLabel(move)).join(', ')}`;
}

export function treeDrawing(scene: Scene, title: string, style: PictureStyle, above?: Panel): Drawing {
  const { node } = scene.outline;
  const value = scene.value?.(node) ?? 'shown';
  const upshot = {
    shown: node.verdict,
    blank:
      scene.view === 'strategy'
        ? 'Fill in the strategy’s moves, and the value of each node'
        : 'Fill in the value of each node',
    absent: undefined,
  }[value];
  const subtitle = [
    `${scene.view === 'strategy' ? strategyName(node.value) : VIEW_NAMES[scene.view]}${afterPhrase(node)}`,
    upshot,
  ]
    .filter(Boolean)
    .join(' · ');
  const tree = treePanel(layOut(scene), style);
  return framed(above ? arranged([above, tree], 'column', 28) : tree, { title, subtitle }, style);
}

function meaningOf({ stakes, tieGoesTo }: Rules): string {
  if (stakes === 'win') return 'Payoffs are 1 for a win, 0 for a draw and -1 for a loss.';
  if (stakes !== 'lead') return "Payoffs are Player 1's and Player 2's.";
  return `Payoffs are each player's final lead.${tieGoesTo ? ` A tie goes to ${playerName(tieGoesTo)}.` : ''}`;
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
  return { format, record, title, meaning: meaningOf(scene.outline.node.rules) };
}
