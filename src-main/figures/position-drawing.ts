import type { Drawing, Panel } from '../core/picture';
import type { TreeNode } from '../core/tree/node';
import { PALETTES, type PictureStyle } from './drawing/palette';
import { arranged, framed, textPanel } from './drawing/shapes';
import { afterPhrase } from './tree-export';

/** The position at a node with its caption, as it goes on paper. Undefined where it is too large to draw. */
export function positionPanel(node: TreeNode, style: PictureStyle): Panel | undefined {
  const palette = PALETTES[style.palette];
  const picture = node.picture({ palette, size: 'page' });
  if (!picture?.caption) return picture;
  return arranged([picture, textPanel(picture.caption, 12, palette.muted)], 'column', 10);
}

export function positionDrawing(node: TreeNode, title: string, style: PictureStyle): Drawing | undefined {
  const panel = positionPanel(node, style);
  return panel && framed(panel, { title, subtitle: `${node.wording.summary}${afterPhrase(node)}` }, style);
}
