import { readable } from '../../base/maths/text';
import type { Drawing, Paint, Point, Shape, TextShape, TypesetLine } from '../../core/picture';
import { placeLine } from '../drawing/typeset-shape';
import { escapeMarkup } from './markup';
import { DASH } from './page';

const number = (value: number): number => Math.round(value * 100) / 100;
const pair = ({ x, y }: Point): string => `${number(x)},${number(y)}`;

function paint({ fill = 'none', stroke, strokeWidth = 1, dashed }: Paint): string {
  const line = stroke ? ` stroke="${stroke}" stroke-width="${number(strokeWidth)}"` : '';
  return `fill="${fill}"${line}${dashed ? ` stroke-dasharray="${DASH.length} ${DASH.gap}"` : ''}`;
}

function typesetElement(shape: TextShape, line: TypesetLine): string {
  const { words, origin, scale } = placeLine(shape, line);
  const transform = `translate(${pair(origin)}) scale(${Number(scale.toPrecision(4))})`;
  const formulas = line.path && `<path transform="${transform}" fill="${shape.fill}" d="${line.path}"/>`;
  return `<g role="img" aria-label="${escapeMarkup(line.reading)}">${words.map(element).join('')}${formulas}</g>`;
}

function element(shape: Shape): string {
  switch (shape.kind) {
    case 'rect': {
      const corner = `x="${number(shape.x - shape.width / 2)}" y="${number(shape.y - shape.height / 2)}"`;
      return `<rect ${corner} width="${number(shape.width)}" height="${number(shape.height)}" rx="${number(shape.radius)}" ${paint(shape)}/>`;
    }
    case 'polyline':
      return `<${shape.closed ? 'polygon' : 'polyline'} points="${shape.points.map(pair).join(' ')}" ${paint(shape)}/>`;
    case 'curve':
      return `<path d="M${pair(shape.from)} Q${pair(shape.control)} ${pair(shape.to)}" ${paint(shape)}/>`;
    case 'text': {
      if (shape.typeset) return typesetElement(shape, shape.typeset);
      const style = `font-size="${Math.ceil(shape.size * 100) / 100}"${shape.bold ? ' font-weight="600"' : ''} fill="${shape.fill}"`;
      return `<text x="${number(shape.x)}" y="${number(shape.y)}" text-anchor="${shape.anchor}" ${style}>${escapeMarkup(shape.text)}</text>`;
    }
  }
}

export function writeSvg({ title, width, height, background, shapes }: Drawing): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linejoin="round">`,
    `<title>${escapeMarkup(readable(title))}</title>`,
    ...(background ? [`<rect width="${width}" height="${height}" fill="${background}"/>`] : []),
    ...shapes.map(element),
    '</svg>\n',
  ].join('\n');
}
