import type {
  Colour,
  Drawing,
  Paint,
  Panel,
  Picture,
  Point,
  RectShape,
  Shape,
  TextShape,
} from '../../core/picture';
import { textWidth } from './measure';
import { PALETTES, type PictureStyle } from './palette';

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

/** Straight strokes through points given as x, y, x, y … */
export function stroke(numbers: readonly number[], colour: Colour, strokeWidth: number): Shape {
  const points = numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] }));
  return { kind: 'polyline', points, stroke: colour, strokeWidth };
}

export function box(
  area: Point & { width: number; height: number },
  radius: number,
  paint: Paint = {},
): RectShape {
  return { kind: 'rect', x: area.x, y: area.y, width: area.width, height: area.height, radius, ...paint };
}

export function shifted<S extends Shape>(shapes: readonly S[], dx: number, dy: number): S[] {
  const move = ({ x, y }: Point): Point => ({ x: x + dx, y: y + dy });
  return shapes.map((shape) => {
    if (shape.kind === 'polyline') return { ...shape, points: shape.points.map(move) };
    if (shape.kind === 'curve')
      return { ...shape, from: move(shape.from), control: move(shape.control), to: move(shape.to) };
    return { ...shape, ...move(shape) };
  });
}

/** Pictures in a row or a column, with their targets. A column is centred if `centred` says so. */
export function arranged(
  pictures: readonly Picture[],
  direction: 'row' | 'column',
  gap: number,
  centred = false,
): Picture {
  const isRow = direction === 'row';
  const breadth = Math.max(...pictures.map(({ width, height }) => (isRow ? height : width)));
  let length = -gap;
  const placed = pictures.map(({ width, height, shapes, targets = [] }) => {
    const [dx, dy] = isRow ? [length + gap, 0] : [centred ? (breadth - width) / 2 : 0, length + gap];
    length += gap + (isRow ? width : height);
    return {
      shapes: shifted(shapes, dx, dy),
      targets: targets.map((target) => ({ ...target, area: shifted([target.area], dx, dy)[0] })),
    };
  });
  return {
    width: isRow ? length : breadth,
    height: isRow ? breadth : length,
    shapes: placed.flatMap(({ shapes }) => shapes),
    targets: placed.flatMap(({ targets }) => targets),
  };
}

/** One line of text. */
export const textPanel = (line: string, size: number, fill: Colour, bold = false): Panel => ({
  width: textWidth(line, size, bold),
  height: size + 4,
  shapes: [text(line, { x: 0, y: size / 2 + 2 }, size, fill, { anchor: 'start', bold })],
});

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
  const { width, height, shapes } = style.heading ? arranged([heading, panel], 'column', 0) : panel;
  return {
    title,
    width: Math.ceil(width) + 2 * MARGIN,
    height: Math.ceil(height) + 2 * MARGIN,
    background: style.transparent ? undefined : paper,
    shapes: shifted(shapes, MARGIN, MARGIN),
  };
}
