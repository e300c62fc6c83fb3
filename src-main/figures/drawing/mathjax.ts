// Turns TeX into one outline, which SVG, PDF and the canvas can all fill.
//
// MathJax writes a tree of SVG elements, each moved and scaled within its parent. Every point is carried through those
// changes here. This file and its font are large, so the rest of the code reaches it as `#native/typesetter`.
import { MathJaxTexFont } from '@mathjax/mathjax-tex-font/js/svg.js';
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js';
import { liteAdaptor } from '@mathjax/src/js/adaptors/liteAdaptor.js';
import { HTMLHandler } from '@mathjax/src/js/handlers/html/HTMLHandler.js';
import { TeX } from '@mathjax/src/js/input/tex.js';
import '@mathjax/src/js/input/tex/ams/AmsConfiguration.js';
import '@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js';
import { SVG } from '@mathjax/src/js/output/svg.js';
import type { Point } from '../../core/picture';

/** In thousandths of an em, from the left end of the baseline, with y downwards. */
export interface FormulaOutline {
  /** An SVG path of absolute commands, in which every number is one of a pair "x,y". */
  readonly path: string;
  readonly width: number;
  readonly above: number;
  readonly below: number;
}

type Placing = (point: Point) => Point;

const adaptor = liteAdaptor();
let typesetter: { convert(tex: string, options: object): unknown } | undefined;

const numbersIn = (text = ''): number[] => (text.match(/-?[\d.]+(?:e-?\d+)?/g) ?? []).map(Number);
const clamp = (value: number, least: number, length: number): number =>
  Math.min(Math.max(value, least), least + length);

function placingWithin({ kind, attributes }: LiteElement, outer: Placing): Placing {
  if (kind === 'svg') {
    // This crops the straight middle of a stretched sign, for which it is enough to hold its points inside.
    const [left, top, width, height] = numbersIn(attributes.viewBox);
    return ({ x, y }) =>
      outer({
        x: clamp(x, left, width) - left + Number(attributes.x ?? 0),
        y: clamp(y, top, height) - top + Number(attributes.y ?? 0),
      });
  }
  const changes = String(attributes.transform ?? '').match(/\w+\(.*?\)/g) ?? [];
  return changes.reduce((place: Placing, change): Placing => {
    const [first, second] = numbersIn(change);
    if (change.startsWith('scale')) return ({ x, y }) => place({ x: x * first, y: y * (second ?? first) });
    return ({ x, y }) => place({ x: x + first, y: y + (second ?? 0) });
  }, outer);
}

function placedPath(path: string, place: Placing): string {
  let at = { x: 0, y: 0 };
  return path.replace(/([A-Y])([^A-Z]*)/g, (_, command: string, rest: string) => {
    let numbers = numbersIn(rest);
    if (command === 'H') numbers = [numbers[0], at.y];
    if (command === 'V') numbers = [at.x, numbers[0]];
    const pairs: string[] = [];
    for (let index = 0; index < numbers.length; index += 2) {
      at = { x: numbers[index], y: numbers[index + 1] };
      const { x, y } = place(at);
      pairs.push(`${Math.round(x)},${Math.round(y)}`);
    }
    return command.replace(/[HV]/, 'L') + pairs.join(' ');
  });
}

const elementsIn = ({ children }: LiteElement): LiteElement[] =>
  children.filter((child): child is LiteElement => 'children' in child);

function pathOf(element: LiteElement, outer: Placing): string {
  const { kind, attributes } = element;
  const place = placingWithin(element, outer);
  if (kind === 'path') return placedPath(attributes.d ?? '', place);
  if (kind === 'rect') {
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => Number(attributes[name] ?? 0));
    return placedPath(`M${x} ${y}H${x + width}V${y + height}H${x}Z`, place);
  }
  return elementsIn(element)
    .map((child) => pathOf(child, place))
    .join('');
}

/** Undefined if MathJax finds a mistake, or its font lacks a sign. */
export function outlineOf(tex: string, scale: number): FormulaOutline | undefined {
  typesetter ??= new HTMLHandler(adaptor).create('', {
    InputJax: new TeX({ packages: ['base', 'ams', 'boldsymbol'] }),
    OutputJax: new SVG({ fontData: MathJaxTexFont, fontCache: 'none', linebreaks: { inline: false } }),
  });
  const [svg] = elementsIn(typesetter.convert(tex, { display: false }) as LiteElement);
  if (adaptor.tags(svg, 'text').length > 0 || adaptor.innerHTML(svg).includes('"merror"')) return undefined;
  const [, top, width, height] = numbersIn(svg.attributes.viewBox).map((number) => number * scale);
  const path = pathOf(elementsIn(svg)[0], ({ x, y }) => ({ x: x * scale, y: y * scale }));
  return { path, width, above: -top, below: height + top };
}
