// The shapes of a figure's information sets and subgames, which lie behind its nodes.
import type { Palette, Shape } from '../../core/picture';
import { box, inRole, text } from '../drawing/shapes';
import type { Figure } from './figure';

export function groupingShapes({ setLines = [], frames = [], isPlain }: Figure, palette: Palette): Shape[] {
  const outlines = frames.map((frame) => box(frame, 8, { stroke: palette.accent, strokeWidth: 0.8 }));
  const sets = setLines.flatMap(({ player, points, name }): Shape[] => {
    const { strong } = palette.players[player];
    return [
      { kind: 'polyline', points, stroke: strong, strokeWidth: isPlain ? 1 : 1.6, dashed: true },
      ...(name ? [text(name.text, name, name.size, strong, { bold: !isPlain })] : []),
    ];
  });
  return [...inRole('subgame', outlines), ...inRole('information set', sets)];
}
