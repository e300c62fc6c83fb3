import type { Colour, Drawing, Paint, Point, Shape, TextShape } from '../../core/picture';
import { textWidth } from '../drawing/measure';
import { LATEX_FONTS, latexText } from './latex-text';
import { cubicControls, DASH, pageScale } from './page';

/** TeX's memory holds a few thousand shapes. A larger picture is written out to the PDF layer by layer. */
const LAYER_SHAPES = 2000;

/** Narrows box 0 to the room in \dimen0. It takes no parameter, since a beamer frame cannot hold a #. */
const FIT = String.raw`\def\fit{\ifdim\wd0>\dimen0\expandafter\resizebox\expandafter{\the\dimen0}{\height}{\usebox0}\else\usebox0\fi}`;

const colourName = (colour: Colour): string => `c${colour.slice(1)}`;

/** Writes shapes at one scale. Lengths are worked out here, since TeX's arithmetic stops at 16,383. */
class Pen {
  constructor(private readonly scale: number) {}

  number(units: number): number {
    return Number((units * this.scale).toFixed(this.scale < 0.2 ? 4 : 2));
  }

  length(units: number): string {
    return `${this.number(units)}bp`;
  }

  point({ x, y }: Point): string {
    return `(${this.number(x)},${this.number(y)})`;
  }

  draw(shape: Shape): string {
    switch (shape.kind) {
      case 'text':
        return this.text(shape);
      case 'rect': {
        const { x, y, width, height, radius } = shape;
        const corner = (side: number): string =>
          this.point({ x: x + (side * width) / 2, y: y + (side * height) / 2 });
        return this.path(
          shape,
          `${corner(-1)} rectangle ${corner(1)}`,
          Math.min(radius, width / 2, height / 2),
        );
      }
      case 'curve': {
        const controls = cubicControls(shape).map((point) => this.point(point));
        return this.path(
          shape,
          `${this.point(shape.from)} .. controls ${controls.join(' and ')} .. ${this.point(shape.to)}`,
        );
      }
      case 'polyline':
        return this.path(
          shape,
          [...shape.points.map((point) => this.point(point)), ...(shape.closed ? ['cycle'] : [])].join(
            ' -- ',
          ),
        );
    }
  }

  private path({ fill, stroke, strokeWidth = 1, dashed }: Paint, route: string, radius = 0): string {
    const options = [
      fill && `fill=${colourName(fill)}`,
      stroke && `draw=${colourName(stroke)},line width=${this.length(strokeWidth)}`,
      dashed && `dash pattern=on ${this.length(DASH.length)} off ${this.length(DASH.gap)}`,
      radius && `rounded corners=${this.length(radius)}`,
    ];
    return `\\path[${options.filter(Boolean).join(',')}] ${route};`;
  }

  private text(shape: TextShape): string {
    const { text, size, bold, anchor, fill } = shape;
    const font = `\\fontsize{${this.length(size)}}{0}\\sffamily${bold ? '\\bfseries' : ''}`;
    const options = `anchor=${anchor === 'middle' ? 'base' : 'base west'},text=${colourName(fill)},font=${font}`;
    const isNarrow = /^[\d\u2080-\u2089v]*$/.test(text);
    const room = this.length(textWidth(text, size, bold) + 2);
    return `\\node[${options}] at ${this.point(shape)} {${isNarrow ? latexText(text) : `\\sbox0{${latexText(text)}}\\dimen0=${room}\\relax\\fit`}};`;
  }
}

/** A `tikzpicture` that needs `tikz` and `LATEX_FONTS`, at `scale` points to a unit. */
export function tikzPicture({ width, height, background, shapes }: Drawing, scale: number): string {
  const pen = new Pen(scale);
  const frame = `(0,0) rectangle ${pen.point({ x: width, y: height })}`;
  const colours = new Set([
    background,
    ...shapes.flatMap((shape) => [shape.fill, shape.kind === 'text' ? undefined : shape.stroke]),
  ]);
  return [
    String.raw`\begin{tikzpicture}[x=1bp,y=-1bp,line join=round,inner sep=0pt,outer sep=0pt]`,
    FIT,
    ...[...colours].flatMap((colour) =>
      colour ? `\\definecolor{${colourName(colour)}}{HTML}{${colour.slice(1).toUpperCase()}}` : [],
    ),
    `\\useasboundingbox ${frame};`,
    ...(background ? [`\\fill[${colourName(background)}] ${frame};`] : []),
    ...shapes.map((shape) => pen.draw(shape)),
    String.raw`\end{tikzpicture}`,
  ].join('\n');
}

function layered(drawing: Drawing, scale: number): string {
  const layers: string[] = [];
  for (let first = 0; first < drawing.shapes.length; first += LAYER_SHAPES) {
    const shapes = drawing.shapes.slice(first, first + LAYER_SHAPES);
    const picture = tikzPicture(
      { ...drawing, shapes, background: first === 0 ? drawing.background : undefined },
      scale,
    );
    layers.push(String.raw`\setbox2=\hbox{${picture}}\immediate\pdfxform2 \rlap{\pdfrefxform\pdflastxform}%`);
  }
  return layers.join('\n');
}

/** Fills the width of whatever page or slide it is pasted into. */
function portable(drawing: Drawing, scale: number): string {
  return String.raw`% To use this in your own document, copy the \resizebox below, and the packages above but for geometry.
\resizebox{\linewidth}{!}{%
${tikzPicture(drawing, scale)}}`;
}

/** A document of one page, the size of the picture, for pdflatex. */
export function writeTikz(drawing: Drawing): string {
  const scale = pageScale(drawing);
  const width = Math.ceil(drawing.width * scale);
  const height = Math.ceil((width * drawing.height) / drawing.width) + 1;
  return String.raw`\documentclass{article}
${LATEX_FONTS}
\usepackage{tikz}
\usepackage[paperwidth=${width}bp,paperheight=${height}bp,margin=0pt]{geometry}
\pagestyle{empty}
\begin{document}
\noindent
${drawing.shapes.length > LAYER_SHAPES ? layered(drawing, scale) : portable(drawing, scale)}
\end{document}
`;
}
