import type { Colour, Paint, Palette, Graphic, Point, Shape, Size } from '../../core/picture';
import { playersOf } from '../../core/rules';
import { flatten } from '../../core/tree/outline';
import { nameOf } from '../../core/words';
import { textWidth } from '../drawing/measure';
import { PALETTES, type PictureStyle } from '../drawing/palette';
import { arranged, box, inRole, inRows, shifted, stroke, text, textGraphic } from '../drawing/shapes';
import { endMeaning } from './captions';
import {
  LEADING,
  type Direction,
  type Figure,
  type FigureEdge,
  type FigureNode,
  type Label,
  type Level,
} from './figure';
import { groupingShapes } from './groupings';
import { cornersOf, isSquare } from './node-shape';
import type { Scene } from './scene';
import { nodesOf } from './spots';

/** The room that captions take: to the left of a top-down tree, and above a sideways one. */
export const CAPTIONS = { down: { width: 104, height: 8 }, right: { width: 8, height: 46 } };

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

/** The key has a name in full, so a caption may cut it short. */
function shortened(name: string, room: number): string {
  if (textWidth(name, 13, true) <= room) return name;
  const letters = [...name];
  while (letters.length > 1 && textWidth(`${letters.join('')}…`, 13, true) > room) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

function levelShapes(
  level: Level,
  direction: Direction,
  whole: Size,
  palette: Palette,
  banded: boolean,
): Shape[] {
  const { strong = palette.muted, band = undefined } = level.player ? palette.players[level.player] : {};
  const middle = (level.from + level.to) / 2 + 4;
  const length = level.to - level.from;
  const isDown = direction === 'down';
  const area = isDown
    ? { x: whole.width / 2, y: middle, width: whole.width, height: length }
    : { x: middle, y: whole.height / 2, width: length, height: whole.height };
  const name = shortened(level.name, isDown ? CAPTIONS.down.width - 10 : length - 4);
  const indent = level.quantifier ? 12 : 0;
  // A narrow band has no room for the words.
  const words = isDown || textWidth(level.text, 12) + indent < length - 4 ? level.text : '';
  const start = (width: number): number => (isDown ? 6 : middle - width / 2);
  const y = isDown ? middle - 9 : 12;
  const x = start(textWidth(words, 12) + indent);
  return [
    ...inRole('band', banded && band ? [box(area, 0, { fill: band })] : []),
    ...inRole('caption', [
      text(name, { x: start(textWidth(name, 13, true)), y }, 13, strong, { bold: true, anchor: 'start' }),
      ...(level.quantifier ? quantifier(level.quantifier, { x, y: y + 18 }, palette.muted) : []),
      ...(words ? [text(words, { x: x + indent, y: y + 18 }, 12, palette.muted, { anchor: 'start' })] : []),
    ]),
  ];
}

/** The edge, broken where its labels lie, so that they need no opaque backing. */
function strokesOf({ points, label, cost }: FigureEdge, direction: Direction): Point[][] {
  if (!label) return [[...points]];
  const axis = direction === 'down' ? 'y' : 'x';
  const half = Math.max(label.width, cost?.width ?? 0) / 2;
  const top = label.y - label.height / 2;
  const gap =
    axis === 'y' ? [top, top + label.height + (cost?.height ?? 0)] : [label.x - half, label.x + half];
  const next = points.findIndex((point) => point[axis] > gap[0]);
  const from = points[next - 1];
  const to = points[next];
  const [before, after] = gap.map((at) => {
    const share = (at - from[axis]) / (to[axis] - from[axis]);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
  return [
    [...points.slice(0, next), before],
    [after, ...points.slice(next)],
  ];
}

/** A label's lines, or an empty box where it is a blank. */
function written(label: Label, fill: Colour, palette: Palette, bold = false): Shape[] {
  if (label.text === ' ') return [];
  if (!label.text) return inRole('blank', [box(label, 4, { stroke: palette.faint, strokeWidth: 1 })]);
  const { x, y, size } = label;
  return label.text
    .split('\n')
    .map((line, index, { length }) =>
      text(line, { x, y: y + (index - (length - 1) / 2) * size * LEADING }, size, fill, { bold }),
    );
}

function edgeShapes(edge: FigureEdge, direction: Direction, palette: Palette): Shape[] {
  const { kind, label, cost, player, strike } = edge;
  const isFaint = kind === 'faint' || kind === 'cut';
  const { strong, line } = palette.players[player];
  const isStrong = ['optimal', 'lit', 'chosen', 'deviation'].includes(kind);
  const drawn = (paint: Paint): Shape[] =>
    strokesOf(edge, direction).map((points) => ({ kind: 'polyline', points, ...paint }));
  const paint = {
    stroke: isStrong ? strong : isFaint ? palette.faint : line,
    strokeWidth: isStrong ? 2.4 : 1.2,
    dashed: ['mistake', 'more', 'cut', 'deviation'].includes(kind),
  };
  const strokes = [-2.5, 2.5].map((by) =>
    stroke(direction === 'down' ? [-8, by + 4, 8, by - 4] : [by - 4, 8, by + 4, -8], palette.bad, 1.8),
  );
  return [
    ...inRole('halo', kind === 'lit' ? drawn({ stroke: palette.goldTint, strokeWidth: 11 }) : []),
    ...inRole(kind === 'plain' ? 'move' : `${kind} move`, drawn(paint)),
    ...inRole('move', label ? written(label, strong, palette, true) : []),
    ...inRole('cut', strike ? shifted(strokes, strike.x, strike.y) : []),
    ...inRole('cost', cost ? written(cost, palette.muted, palette) : []),
  ];
}

function outlineShapes(
  area: Point & Size,
  role: FigureNode['role'],
  radius: number,
  palette: Palette,
): Shape[] {
  const { paper, ink, faint, accent, players } = palette;
  if (role === 'more' || role === 'same')
    return inRole(role, [
      box(area, radius, { stroke: role === 'same' ? accent : faint, strokeWidth: 1.2, dashed: true }),
    ]);
  if (role !== 'end') {
    const paint = { fill: paper, stroke: players[role].strong, strokeWidth: 1.6, dashed: role === 'chance' };
    const points = cornersOf(role, area)?.map(({ x, y }) => ({ x: area.x + x, y: area.y + y }));
    return inRole('position', [
      points ? { kind: 'polyline', points, closed: true, ...paint } : box(area, radius, paint),
    ]);
  }
  const inner = { ...area, width: area.width - 5, height: area.height - 5 };
  const paint = { fill: paper, stroke: ink, strokeWidth: 1 };
  return inRole('leaf', [box(area, radius, paint), box(inner, radius - 2.5, paint)]);
}

function nodeShapes(node: FigureNode, palette: Palette, picture?: Graphic): Shape[] {
  const { role, badge, tag, ending, note, mark, alpha, beta, isFaint } = node;
  const { paper, ink, muted, faint, accent } = palette;
  const tone = badge?.result && badge.result !== 'draw' ? palette.players[badge.result] : undefined;
  const inside = picture
    ? inRole('board', shifted(picture.shapes, node.x - picture.width / 2, node.y - picture.height / 2))
    : inRole(
        'position',
        node.text
          ? written(node, role === 'more' || isFaint ? muted : role === 'same' ? accent : ink, palette)
          : [],
      );
  const pill = (area: Label, paint: Paint): Shape => box(area, Math.min(10, area.height / 2), paint);
  const backing = tone && {
    fill: tone.tint,
    stroke: tone.tint === paper ? faint : undefined,
    strokeWidth: 0.8,
  };
  return [
    ...outlineShapes(node, role, node.radius, palette).map((shape) =>
      isFaint ? { ...shape, stroke: faint } : shape,
    ),
    ...inside,
    ...inRole(
      'badge',
      badge
        ? [
            ...(backing ? [pill(badge, backing)] : []),
            ...written(badge, tone?.strong ?? muted, palette, true),
          ]
        : [],
    ),
    ...inRole(
      'tag',
      tag
        ? written(tag, tag.kind === 'reference' ? accent : tag.kind === 'cut' ? palette.bad : muted, palette)
        : [],
    ),
    ...inRole(
      'window',
      [alpha, beta].flatMap((label, side) =>
        label ? written(label, palette.players[side ? 2 : 1].strong, palette, true) : [],
      ),
    ),
    ...inRole('ending', ending ? written(ending, ink, palette) : []),
    ...inRole('note', note ? [box(note, 3, { fill: ink }), ...written(note, paper, palette, true)] : []),
    ...inRole('letter', mark ? [pill(mark, { fill: accent }), ...written(mark, paper, palette, true)] : []),
  ];
}

/** The tree of a scene with its captions, at least `narrowest` wide. */
export function treeGraphic(
  figure: Figure,
  { outline, hidesEnds }: Scene,
  style: PictureStyle,
  narrowest = 0,
): Graphic {
  const palette: Palette = PALETTES[style.palette];
  const { direction } = figure;
  const captions = CAPTIONS[direction];
  const whole = {
    width: Math.max(narrowest, figure.width + captions.width),
    height: figure.height + captions.height,
  };
  const byId = new Map(flatten(outline).map(({ node }) => [node.id, node]));
  const nodes = nodesOf(figure);
  const tree = [
    ...groupingShapes(figure, palette),
    ...nodes.flatMap(({ edge }) => (edge ? edgeShapes(edge, direction, palette) : [])),
    ...nodes.flatMap((node) =>
      nodeShapes(
        node,
        palette,
        node.hasPicture ? byId.get(node.id)?.picture({ palette, size: 'node', hidesEnds }) : undefined,
      ),
    ),
  ];
  const [dx, dy] =
    direction === 'down'
      ? [(captions.width - 8 + whole.width - figure.width) / 2, 4]
      : [4, captions.height - 4];
  return {
    ...whole,
    shapes: [
      ...figure.levels.flatMap((level) => levelShapes(level, direction, whole, palette, !style.transparent)),
      ...shifted(tree, dx, dy),
    ],
  };
}

/** What the shapes of the nodes mean. */
export function keyGraphics({ outline, hidesEnds }: Scene, palette: Palette, width: number): Graphic[] {
  const { rules } = outline.node;
  const meanings = [
    ...playersOf(rules).map((player) => [player, `${nameOf(rules, player)} to move`] as const),
    ...(rules.odds ? [['chance', 'Chance'] as const] : []),
    ...(hidesEnds ? [] : [['end', endMeaning(rules)] as const]),
  ] as const;
  const entries = meanings.map(([role, meaning]) => {
    const shapes = outlineShapes(
      { x: 7, y: 8, width: 13, height: 13 },
      role,
      isSquare(role) ? 2 : 6.5,
      palette,
    );
    return arranged([{ width: 14, height: 18, shapes }, textGraphic(meaning, 12, palette.muted)], 'row', 5);
  });
  return inRows(entries, width, 18);
}
