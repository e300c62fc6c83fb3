// Writes single shapes as TikZ, and gathers the styles that they use.
import type { Colour, Paint, Point, Shape, Size, TextShape } from '../../core/picture';
import { PALETTES } from '../drawing/palette';
import { HALF_CAP } from '../drawing/typeset-shape';
import { latexText } from './latex-text';
import { cubicControls, DASH } from './page';

const NUMBER_WORDS = { 1: 'one', 2: 'two', chance: 'chance' };

/** "#0a62ad" → "one", and so on. Where two names have one colour, as in black and white, the first wins. */
const COLOUR_NAMES = new Map(
  [PALETTES.textbook, PALETTES.colour]
    .flatMap(({ players, ...plain }) => [
      ...Object.entries(plain),
      ...([1, 2, 'chance'] as const).flatMap((player) =>
        Object.entries(players[player]).map(([part, colour]) => [
          NUMBER_WORDS[player] + (part === 'strong' ? '' : part),
          colour,
        ]),
      ),
    ])
    .reverse()
    .map(([name, colour]) => [colour, name.toLowerCase()]),
);

const colourName = (colour: Colour): string => COLOUR_NAMES.get(colour) ?? `c${colour.slice(1)}`;

/** A named node, from which other things are placed, so that they follow when an author moves it. */
export interface Named extends Point, Size {
  readonly name: string;
  readonly isRound: boolean;
}

export type Options = readonly (string | false | undefined)[];

export const bracketed = (options: Options): string => `[${options.filter(Boolean).join(', ')}]`;

export const middleOf = ({ x, y, size }: TextShape): Point => ({ x, y: y - size * HALF_CAP });

/** A point this near to an anchor is taken to be on it. */
const SNAP = 1.2;

/** Which end of a length an offset from its middle lies at: 0, 1 for the middle, 2, or −1 for none. */
const endAt = (offset: number, length: number): number =>
  [-1, 0, 1].findIndex((side) => Math.abs(offset - (side * length) / 2) < SNAP);

const ANCHORS = [
  ['north west', 'north', 'north east'],
  ['west', 'center', 'east'],
  ['south west', 'south', 'south east'],
];

/** Writes at one scale. Lengths are worked out here, since TeX's arithmetic stops at 16,383. */
export class Pen {
  /** Name → options, for every style used so far. */
  readonly styles = new Map<string, string>();
  readonly colours = new Map<string, Colour>();

  constructor(private readonly scale: number) {}

  number(units: number): number {
    return Number((units * this.scale).toFixed(this.scale < 0.2 ? 4 : 2));
  }

  length(units: number): string {
    return `${this.number(units)}bp`;
  }

  colour(colour: Colour): string {
    const name = `tree${colourName(colour)}`;
    this.colours.set(name, colour);
    return name;
  }

  point({ x, y }: Point, from?: Named): string {
    if (!from) return `(${this.number(x)},${this.number(y)})`;
    const offset = { x: x - from.x, y: y - from.y };
    const anchor = ANCHORS[endAt(offset.y, from.height)]?.[endAt(offset.x, from.width)];
    // A circle's diagonal anchors are not the corners of its box.
    if (anchor && !(from.isRound && anchor.includes(' '))) return `(${from.name}.${anchor})`;
    return `([shift={${this.point(offset)}}]${from.name}.center)`;
  }

  draw(shape: Shape, from?: Named): string {
    const at = (point: Point): string => this.point(point, from);
    switch (shape.kind) {
      case 'text': {
        const options = bracketed([this.textStyle(shape), shape.anchor === 'start' && 'right']);
        return `\\node${options} at ${at(middleOf(shape))} {${latexText(shape.text)}};`;
      }
      case 'rect': {
        const { x, y, width, height } = shape;
        const corner = (side: number): string =>
          at({ x: x + (side * width) / 2, y: y + (side * height) / 2 });
        return `\\path${bracketed([this.pathStyle(shape), this.corners(shape)])} ${corner(-1)} rectangle ${corner(1)};`;
      }
      case 'curve': {
        const controls = cubicControls(shape).map(at).join(' and ');
        return `\\path[${this.pathStyle(shape)}] ${at(shape.from)} .. controls ${controls} .. ${at(shape.to)};`;
      }
      case 'polyline': {
        const route = [...shape.points.map(at), ...(shape.closed ? ['cycle'] : [])];
        return `\\path[${this.pathStyle(shape)}] ${route.join(' -- ')};`;
      }
    }
  }

  corners({ radius, width, height }: Size & { radius: number }): string | false {
    return radius > 0 && `rounded corners=${this.length(Math.min(radius, width / 2, height / 2))}`;
  }

  /** Named by the shape's role and colour, such as "badge text one", and numbered if that is not enough. */
  style(words: Options, options: Options): string {
    const stem = words.filter(Boolean).join(' ');
    const body = options.filter(Boolean).join(', ');
    let name = stem;
    for (let number = 2; (this.styles.get(name) ?? body) !== body; number++) name = `${stem} ${number}`;
    this.styles.set(name, body);
    return name;
  }

  pathStyle(paint: Paint & Pick<Shape, 'role'>, more: Options = []): string {
    const { role = 'shape', fill, stroke, strokeWidth = 1, dashed } = paint;
    return this.style(
      [role, colourName(stroke ?? fill ?? '')],
      [
        ...more,
        fill && `fill=${this.colour(fill)}`,
        stroke && `draw=${this.colour(stroke)}, line width=${this.length(strokeWidth)}`,
        dashed && `dash pattern=on ${this.length(DASH.length)} off ${this.length(DASH.gap)}`,
      ],
    );
  }

  /** Every line counts as tall as its digits, so that those of a row share a baseline. */
  textStyle({ role, size, bold, fill }: TextShape & Pick<Shape, 'role'>): string {
    return this.style(
      [role, 'text', colourName(fill)],
      [
        `text=${this.colour(fill)}`,
        `font=\\fontsize{${this.length(size)}}{0}\\selectfont${bold ? '\\bfseries\\boldmath' : ''}`,
        `text height=${this.length(2 * HALF_CAP * size)}`,
      ],
    );
  }
}
