import type { Colour, Drawing, Paint, Point, Shape, TextShape } from '../../core/picture';
import { PALETTES, type PictureStyle } from './palette';
import { textWidth } from './measure';

/** Half the height of Inter's capitals and digits, in ems. */
const HALF_CAP = 0.364;

/** Text whose digits are centred on the height of `at`. */
export function text(
  content: string,
  at: Point,
  size: number,
  fill: Colour,
  style: Partial<Pick<TextShape, 'bold' | 'anchor'>> = {},
): Shape {
  return {
    kind: 'text',
    text: content,
    x: at.x,
    y: at.y + size * HALF_CAP,
    size,
    fill,
    bold: false,
    anchor: 'middle',
    ...style,
  };
}

export function box(area: Point & { width: number; height: number }, radius: number, paint: Paint): Shape {
  return { kind: 'rect', x: area.x, y: area.y, width: area.width, height: area.height, radius, ...paint };
}

export function shifted(shapes: readonly Shape[], dx: number, dy: number): Shape[] {
  const move = ({ x, y }: Point): Point => ({ x: x + dx, y: y + dy });
  return shapes.map((shape): Shape => {
    if (shape.kind === 'polyline') return { ...shape, points: shape.points.map(move) };
    if (shape.kind === 'curve')
      return { ...shape, from: move(shape.from), control: move(shape.control), to: move(shape.to) };
    return { ...shape, ...move(shape) };
  });
}

/** Shapes that fill a rectangle whose top left corner is the origin. */
export interface Panel {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export function stacked(above: Panel, below: Panel, gap: number): Panel {
  return {
    width: Math.max(above.width, below.width),
    height: above.height + gap + below.height,
    shapes: [...above.shapes, ...shifted(below.shapes, 0, above.height + gap)],
  };
}

export interface Heading {
  readonly title: string;
  readonly subtitle: string;
}

const MARGIN = 24;
const HEADING_HEIGHT = 58;

/** Puts a heading over a panel, and a margin round both. */
export function framed(panel: Panel, { title, subtitle }: Heading, style: PictureStyle): Drawing {
  const { ink, muted, paper } = PALETTES[style.palette];
  const heading = {
    width: Math.max(textWidth(title, 17, true), textWidth(subtitle, 13)),
    height: HEADING_HEIGHT,
    shapes: [
      text(title, { x: 0, y: 8 }, 17, ink, { bold: true, anchor: 'start' }),
      text(subtitle, { x: 0, y: 31 }, 13, muted, { anchor: 'start' }),
    ],
  };
  const { width, height, shapes } = style.heading ? stacked(heading, panel, 0) : panel;
  return {
    title,
    width: Math.ceil(width) + 2 * MARGIN,
    height: Math.ceil(height) + 2 * MARGIN,
    background: style.transparent ? undefined : paper,
    shapes: shifted(shapes, MARGIN, MARGIN),
  };
}
