import type { Colour, Palette, Panel, Point, Shape } from '../../core/picture';
import { playerName } from '../../core/words';
import { textWidth, wrapText } from '../drawing/measure';
import { PALETTES, type PictureStyle } from '../drawing/palette';
import { box, shifted, stroke, text } from '../drawing/shapes';
import type { Figure, FigureEdge, FigureNode, Label, Level } from './figure';

const CAPTION_WIDTH = 112;
const RIGHT_PADDING = 12;
const NARROWEST = 480;
const FOOTNOTE = { size: 12, leading: 18 };

/** The bundled font has no quantifiers, so they are drawn, in a box 8 by 9 whose left middle is `at`. */
function quantifier(symbol: '∀' | '∃', at: Point, colour: Colour): Shape[] {
  const strokes =
    symbol === '∀'
      ? [
          [0, -4.5, 4, 4.5, 8, -4.5],
          [1.6, -1, 6.4, -1],
        ]
      : [
          [1, -4.2, 7, -4.2, 7, 4.2, 1, 4.2],
          [1.5, 0, 7, 0],
        ];
  return shifted(
    strokes.map((numbers) => stroke(numbers, colour, 1)),
    at.x,
    at.y,
  );
}

function levelShapes(level: Level, width: number, palette: Palette, banded: boolean): Shape[] {
  const { strong = palette.muted, band = undefined } = level.player ? palette.players[level.player] : {};
  const y = (level.top + level.bottom) / 2;
  const second = { x: 10, y: y + 9 };
  return [
    ...(banded && band
      ? [box({ x: width / 2, y, width, height: level.bottom - level.top }, 0, { fill: band })]
      : []),
    text(level.player ? playerName(level.player) : 'Both players', { x: 10, y: y - 9 }, 13, strong, {
      bold: true,
      anchor: 'start',
    }),
    ...(level.quantifier ? quantifier(level.quantifier, second, palette.muted) : []),
    text(level.text, { ...second, x: level.quantifier ? 22 : 10 }, 12, palette.muted, { anchor: 'start' }),
  ];
}

/** The edge, broken where its labels lie, so that they need no opaque backing. */
function strokesOf({ points, label, cost }: FigureEdge): Point[][] {
  if (!label) return [[...points]];
  const top = label.y - label.height / 2;
  const bottom = top + label.height + (cost?.height ?? 0);
  const [from, to] = points.slice(-2);
  const crossing = (y: number): Point => ({
    x: from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y),
    y,
  });
  return [
    [...points.slice(0, -1), crossing(top)],
    [crossing(bottom), to],
  ];
}

function labelShapes(label: Label, fill: Colour, blankRadius: number, palette: Palette): Shape {
  if (label.text) return text(label.text, label, label.size, fill, { bold: true });
  return box(label, blankRadius, { stroke: palette.faint, strokeWidth: 1 });
}

function edgeShapes(edge: FigureEdge, palette: Palette): Shape[] {
  const { strong, line } = palette.players[edge.player];
  const paint = {
    stroke: edge.kind === 'optimal' ? strong : line,
    strokeWidth: edge.kind === 'optimal' ? 2.4 : 1.2,
    dashed: edge.kind === 'mistake' || edge.kind === 'more',
  };
  return [
    ...strokesOf(edge).map((points): Shape => ({ kind: 'polyline', points, ...paint })),
    ...(edge.label ? [labelShapes(edge.label, strong, 2, palette)] : []),
    ...(edge.cost ? [text(edge.cost.text, edge.cost, edge.cost.size, palette.muted)] : []),
  ];
}

function outlineShape(
  area: Omit<Label, 'text' | 'size'>,
  role: FigureNode['role'],
  palette: Palette,
): Shape[] {
  const { paper, ink, faint, players } = palette;
  const round = area.height / 2;
  if (role === 'more') return [box(area, 6, { stroke: faint, strokeWidth: 1.2, dashed: true })];
  if (role !== 'end') {
    return [
      box(area, role === 1 ? round : round / 3, {
        fill: paper,
        stroke: players[role].strong,
        strokeWidth: 1.6,
        dashed: role === 'chance',
      }),
    ];
  }
  const inner = { ...area, width: area.width - 5, height: area.height - 5 };
  return [
    box(area, round, { fill: paper, stroke: ink, strokeWidth: 1 }),
    box(inner, round - 2.5, { stroke: ink, strokeWidth: 1 }),
  ];
}

function nodeShapes(node: FigureNode, palette: Palette): Shape[] {
  const { badge, tag, note } = node;
  const shapes = outlineShape(node, node.role, palette);
  if (node.text)
    shapes.push(text(node.text, node, node.size, node.role === 'more' ? palette.muted : palette.ink));
  if (badge) {
    const tone = badge.result && badge.result !== 'draw' ? palette.players[badge.result] : undefined;
    if (tone) {
      const stroke = tone.tint === palette.paper ? palette.faint : undefined;
      shapes.push(box(badge, badge.height / 2, { fill: tone.tint, stroke, strokeWidth: 0.8 }));
    }
    shapes.push(labelShapes(badge, tone?.strong ?? palette.muted, badge.height / 2, palette));
  }
  if (tag) shapes.push(text(tag.text, tag, tag.size, palette.muted));
  if (note) {
    shapes.push(
      box(note, 4, { fill: palette.accent }),
      text(note.text, note, note.size, palette.paper, { bold: true }),
    );
  }
  return shapes;
}

function footer(figure: Figure, width: number, palette: Palette): Panel {
  const { size, leading } = FOOTNOTE;
  const shapes: Shape[] = [];
  let x = 0;
  for (const [role, meaning] of [
    [1, 'Player 1 to move'],
    [2, 'Player 2 to move'],
    ['chance', 'Chance'],
    ['end', 'Game over'],
  ] as const) {
    if (role === 'chance' && !figure.nodes.some((node) => node.role === role)) continue;
    shapes.push(...outlineShape({ x: x + 7, y: 8, width: 13, height: 13 }, role, palette));
    shapes.push(text(meaning, { x: x + 19, y: 8 }, size, palette.muted, { anchor: 'start' }));
    x += textWidth(meaning, size) + 38;
  }
  const paragraphs = [figure.legend, ...figure.notes.map((note, index) => `${index + 1}. ${note}`)].filter(
    Boolean,
  );
  const lines = paragraphs.flatMap((paragraph) => wrapText(paragraph, size, Math.min(width, 900)));
  lines.forEach((line, index) => {
    shapes.push(
      text(line, { x: 0, y: 12 + leading * (index + 1) }, size, palette.muted, { anchor: 'start' }),
    );
  });
  return { width, height: 18 + leading * lines.length, shapes };
}

/** The tree with its captions, legend and notes. */
export function treePanel(figure: Figure, style: PictureStyle): Panel {
  const palette: Palette = PALETTES[style.palette];
  const width = Math.max(NARROWEST, CAPTION_WIDTH + figure.width + RIGHT_PADDING);
  const tree = [
    ...figure.nodes.flatMap(({ edge }) => (edge ? edgeShapes(edge, palette) : [])),
    ...figure.nodes.flatMap((node) => nodeShapes(node, palette)),
  ];
  const foot = footer(figure, width, palette);
  return {
    width,
    height: figure.height + 24 + foot.height,
    shapes: [
      ...figure.levels.flatMap((level) => levelShapes(level, width, palette, !style.transparent)),
      ...shifted(tree, (CAPTION_WIDTH + width - RIGHT_PADDING - figure.width) / 2, 0),
      ...shifted(foot.shapes, 0, figure.height + 24),
    ],
  };
}
