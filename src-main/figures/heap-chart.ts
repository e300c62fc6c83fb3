import type { Palette, Picture } from '../core/picture';
import { box, stroke, text } from './drawing/shapes';

const WIDTH = 270;
const HEIGHT = 96;
const LEFT = 22;
const TOP = 8;
const MOST_BARS = 120;

/** The Grundy value of each size of heap, with the sizes that are on the board picked out. */
export function heapChart(all: readonly number[], present: readonly number[], palette: Palette): Picture {
  const values = all.slice(0, MOST_BARS + 1);
  const highest = Math.max(1, ...values);
  const pitch = (WIDTH - LEFT) / values.length;
  const x = (size: number): number => LEFT + pitch * (size + 0.5);
  const y = (value: number): number => TOP + HEIGHT * (1 - value / highest);
  const every = (most: number, room: number): number =>
    [1, 2, 5, 10, 20].find((step) => most / step <= room) ?? 50;
  const levels = Array.from({ length: highest + 1 }, (_, value) => value).filter(
    (value) => value % every(highest, 5) === 0,
  );
  const bars = values.map((value, size) => {
    const height = Math.max(2, y(0) - y(value));
    const plain = value === 0 ? palette.players[2].strong : palette.players[1].line;
    const fill = present.includes(size) ? palette.accent : plain;
    return box(
      { x: x(size), y: y(0) - height / 2, width: Math.max(1.5, Math.min(16, pitch - 1.5)), height },
      0,
      { fill },
    );
  });
  return {
    width: WIDTH + 8,
    height: TOP + HEIGHT + 20,
    shapes: [
      ...levels.flatMap((value) => [
        stroke([LEFT, y(value), WIDTH, y(value)], palette.wash, 1),
        text(String(value), { x: 9, y: y(value) }, 12, palette.muted),
      ]),
      ...bars,
      ...values.flatMap((_, size) =>
        size % every(values.length, 9) === 0
          ? text(String(size), { x: x(size), y: y(0) + 11 }, 12, palette.muted)
          : [],
      ),
    ],
    caption: `From size 0 to ${values.length - 1}: ${values.join(', ')}.`,
  };
}
