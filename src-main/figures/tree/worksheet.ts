import type { GameSpec } from '../../games/spec';
import { listed } from '../../base/words';
import { flatten } from '../../core/tree/outline';
import type { TreeNode } from '../../core/tree/node';
import type { PictureStyle } from '../drawing/palette';
import { isDrawable, positionPanel } from '../position-drawing';
import type { Scene } from './scene';
import type { Panel } from '../drawing/shapes';

const isReply = ({ view, outline }: Scene, node: TreeNode): boolean =>
  view === 'strategy' && node !== outline.node && node.parent?.moverWins === true;

/** The scene as an exercise: values, and the winner's replies, are left to the reader. */
export function asWorksheet(scene: Scene): Scene {
  return { ...scene, value: () => 'blank', conceals: (node) => isReply(scene, node), notes: undefined };
}

/** The worksheet filled in, with a note wherever another reply would be just as right. */
export function asAnswerKey(scene: Scene): Scene {
  const notes = new Map(scene.notes);
  for (const { node } of flatten(scene.outline)) {
    const rivals = isReply(scene, node) ? (node.parent?.options ?? []) : [];
    const names = rivals
      .filter(({ move, optimal }) => optimal && move !== node.move)
      .map(({ move }) => node.solved.game.wording.moveLabel(move));
    if (names.length === 0) continue;
    notes.set(node.id, `Equally good: ${listed(names, 12)}. ${notes.get(node.id) ?? ''}`.trim());
  }
  return { ...scene, value: undefined, notes };
}

/** The game itself, so that the sheet can be done on its own. Absent where it is too large to draw. */
export function givens(spec: GameSpec, scene: Scene, style: PictureStyle): Panel | undefined {
  return isDrawable(spec) ? positionPanel(spec, scene.outline.node, style) : undefined;
}
