// The captions and bands of a tree's levels.
import { lettersOf } from '../../base/maths/text';
import type { Colour, Palette, Point, Shape, Size } from '../../core/picture';
import { textWidth } from '../drawing/measure';
import { box, inRole, shifted, stroke, text } from '../drawing/shapes';
import type { Figure, Level } from './figure';

/** The room that captions take: to the left of a top-down tree, and above a sideways one. */
export const CAPTIONS = { down: { width: 104, height: 8 }, right: { width: 8, height: 46 } };

export function captionRoom({ direction, isPlain, levels }: Figure): Size {
  if (levels.length === 0) return { width: 8, height: 8 };
  if (!isPlain) return CAPTIONS[direction];
  if (direction === 'right') return { ...CAPTIONS.right, height: 32 };
  const widest = Math.max(...levels.map(({ name }) => textWidth(name, 13)));
  return { ...CAPTIONS.down, width: Math.min(CAPTIONS.down.width, widest + 32) };
}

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
  const letters = lettersOf(name);
  while (letters.length > 1 && textWidth(`${letters.join('')}…`, 13, true) > room) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

export function levelShapes(
  level: Level,
  { direction, isPlain }: Figure,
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
  const name = shortened(level.name, isDown ? CAPTIONS.down.width - 10 : length + (isPlain ? 2 : -4));
  const indent = level.quantifier ? 12 : 0;
  // A narrow band has no room for the words.
  const words = isDown || textWidth(level.text, 12) + indent < length - 4 ? level.text : '';
  const start = (width: number): number => (isDown ? 6 : middle - width / 2);
  const beside = isPlain ? middle : middle - 9;
  const y = isDown ? beside : 12;
  const x = start(textWidth(words, 12) + indent);
  return [
    ...inRole('band', banded && band ? [box(area, 0, { fill: band })] : []),
    ...inRole('caption', [
      text(name, { x: start(textWidth(name, 13, true)), y }, 13, strong, { bold: !isPlain, anchor: 'start' }),
      ...(level.quantifier ? quantifier(level.quantifier, { x, y: y + 18 }, palette.muted) : []),
      ...(words ? [text(words, { x: x + indent, y: y + 18 }, 12, palette.muted, { anchor: 'start' })] : []),
    ]),
  ];
}
