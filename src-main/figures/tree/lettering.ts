// Breaks the text of a tree's labels into lines, and measures it.
import { outsideFormulas } from '../../base/maths/text';
import { withShortNumbers } from '../../base/words';
import { extraHeight, textWidth, wrapText } from '../drawing/measure';
import { LEADING, type Sized } from './figure';
import type { Look } from './look';

export const CARD_FONTS = {
  node: { size: 16, height: 36, padding: 5, bold: false },
  number: { size: 14, height: 36, padding: 7, bold: false },
  wordyNode: { size: 13, height: 36, padding: 10, bold: false },
  link: { size: 12, height: 26, padding: 10, bold: false },
  badge: { size: 12, height: 20, padding: 5, bold: true },
  tag: { size: 12, height: 20, padding: 6, bold: false },
  ending: { size: 12, height: 16, padding: 1, bold: false },
  mark: { size: 12, height: 18, padding: 4, bold: true },
  edge: { size: 14, height: 18, padding: 3, bold: true },
  wordyEdge: { size: 13, height: 18, padding: 3, bold: true },
  window: { size: 12, height: 16, padding: 1, bold: true },
  cost: { size: 12, height: 15, padding: 2, bold: false },
  plain: { size: 14, height: 18, padding: 1, bold: false },
};
export type Fonts = typeof CARD_FONTS;
export type Font = keyof Fonts;

/** A textbook sets nearly everything alike. */
export const PLAIN_FONTS: Fonts = {
  ...CARD_FONTS,
  node: { size: 14, height: 28, padding: 5, bold: false },
  number: { size: 14, height: 28, padding: 5, bold: false },
  wordyNode: { size: 14, height: 28, padding: 8, bold: false },
  badge: { size: 13, height: 18, padding: 1, bold: false },
  edge: CARD_FONTS.plain,
  wordyEdge: CARD_FONTS.plain,
  window: CARD_FONTS.ending,
};

const COMPACT_NODE = 28;
const WIDEST_LINE = 132;
const MOST_LINES = 3;

export const even = (length: number): number => 2 * Math.ceil(length / 2);

export class Lettering {
  constructor(
    private readonly fonts: Fonts,
    private readonly look: Look,
  ) {}

  sized(whole: string, font: Font, widest = WIDEST_LINE): Sized {
    const { size, padding, bold, height } = this.fonts[font];
    const { abbreviates, isCompact } = this.look;
    const least = Math.min(height, isCompact ? COMPACT_NODE : Infinity);
    const short = abbreviates ? outsideFormulas(whole, withShortNumbers) : whole;
    // A number is broken only if it is very long.
    const room = /\d{7}/.test(short) ? 2 * widest : widest;
    const extra = extraHeight(short, size);
    // Lines are evenly spaced, so a tall formula would touch the next one.
    const all = short.length < 10 || extra > size / 2 ? short.split('\n') : wrapText(short, size, room);
    const isCut = abbreviates && all.length > MOST_LINES;
    const lines = isCut ? [...all.slice(0, MOST_LINES - 1), `${all[MOST_LINES - 1]} …`] : all;
    // Text that has no outline round it need not be as wide as it is tall.
    const narrowest = padding > 1 ? least : 0;
    const plainHeight = lines.length > 1 ? even(lines.length * size * LEADING + Math.min(padding, 8)) : least;
    return {
      text: lines.join('\n'),
      size,
      width: even(Math.max(narrowest, ...lines.map((line) => textWidth(line, size, bold) + 2 * padding))),
      height: plainHeight + even(extra),
      exact: isCut || short !== whole ? whole : undefined,
    };
  }

  /** Stacks short fractions, as a textbook does in its payoffs. */
  withFractions(label: Sized): Sized {
    const text = label.text.replace(/\b(\d{1,4})\/(\d{1,4})\b/g, '$$\\frac{$1}{$2}$$');
    return text === label.text || label.exact ? label : { ...label, ...this.sized(text, 'plain') };
  }
}
