import type { Point, TextShape, TypesetLine } from '../../core/picture';

/** Half the height of Inter's capitals and digits, in ems. */
export const HALF_CAP = 0.364;

export interface PlacedLine {
  /** Plain text, which any writer can draw. */
  readonly words: readonly TextShape[];
  /** Where the line's path begins, and what to scale it by. */
  readonly origin: Point;
  readonly scale: number;
}

/** Where the parts of a text with mathematics go. */
export function placeLine(shape: TextShape, line: TypesetLine): PlacedLine {
  const scale = shape.size / 1000;
  const left = shape.anchor === 'middle' ? shape.x - (line.width * scale) / 2 : shape.x;
  const words = line.words.map(({ text, x }): TextShape => ({
    ...shape,
    text,
    x: left + x * scale,
    anchor: 'start',
    typeset: undefined,
  }));
  return { words, origin: { x: left, y: shape.y }, scale };
}
