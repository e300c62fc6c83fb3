import type { GameSpec } from '../games/spec';
import { rewardText } from '../games/token/rules';
import { typeset } from '../base/words';
import type { TreeNode } from '../core/tree/node';
import { boardPanel, MOST_TABLED } from './board-drawing';
import type { Drawing } from '../core/picture';
import { PALETTES, type PictureStyle } from './drawing/palette';
import { framed, type Panel } from './drawing/shapes';
import { afterPhrase } from './tree-export';

export const isDrawable = (spec: GameSpec): boolean =>
  spec.kind !== 'token' || spec.names.length <= MOST_TABLED;

export function positionPanel(spec: GameSpec, node: TreeNode, style: PictureStyle): Panel {
  const board = node.solved.board(node.path.map(({ position }) => position));
  const reward = (from: number, to: number): string =>
    spec.kind === 'token' ? typeset(rewardText(spec, from, to)) : '';
  return boardPanel(board, reward, PALETTES[style.palette]);
}

/** The board at one node, as a picture. */
export function positionDrawing(spec: GameSpec, node: TreeNode, title: string, style: PictureStyle): Drawing {
  const subtitle = `${node.solved.game.wording.summary}${afterPhrase(node)}`;
  return framed(positionPanel(spec, node, style), { title, subtitle }, style);
}
