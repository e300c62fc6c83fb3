// The room that a document gives a figure, and the size of that document's text.
import { InputError } from '../base/errors';
import type { Size } from '../core/picture';

export const PIXELS_PER_CM = 96 / 2.54;
/** A figure's text is never set smaller, in points. */
export const LEAST_POINTS = 8;

/** In pixels. `points` is the size of the document's text. */
export interface Column extends Size {
  readonly points: number;
}

const inCentimetres = (width: number, height: number, points: number): Column => ({
  width: width * PIXELS_PER_CM,
  height: height * PIXELS_PER_CM,
  points,
});

/** Just within LaTeX's own: a two-column article, an 11 pt article, and a 4:3 beamer frame under its title. */
const NAMED = new Map([
  ['column', inCentimetres(8, 18, 10)],
  ['page', inCentimetres(12.5, 18, 11)],
  ['slide', inCentimetres(10.7, 7.4, 11)],
]);

const CENTIMETRES: Record<string, number> = { cm: 1, mm: 0.1, in: 2.54, pt: 2.54 / 72.27 };
const NARROWEST = 2;
const WIDEST = 200;

/** From a name, or a length such as "12cm". */
export function columnOf(width: string): Column {
  const typed = width.trim().toLowerCase();
  const named = NAMED.get(typed);
  if (named) return named;
  const length = /^(\d+(?:[.,]\d+)?) *(cm|mm|in|pt)$/.exec(typed);
  if (!length)
    throw new InputError(
      `“${width}” is no width. Give column, page, slide, or a length in cm, mm, in or pt, such as 12cm.`,
    );
  const across = Number(length[1].replace(',', '.')) * CENTIMETRES[length[2]];
  if (across < NARROWEST || across > WIDEST)
    throw new InputError(`The width must be from ${NARROWEST} to ${WIDEST} cm.`);
  return inCentimetres(across, Math.max(18, 1.4 * across), 11);
}

const centimetres = (pixels: number): number => Number((pixels / PIXELS_PER_CM).toFixed(1));

export const sizeInWords = ({ width, height }: Size): string =>
  `${centimetres(width)} × ${centimetres(height)} cm`;
