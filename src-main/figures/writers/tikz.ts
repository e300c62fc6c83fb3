import type { Colour, Drawing, Paint, Point, Shape, TextShape } from '../../core/picture';
import { textWidth } from '../drawing/measure';
import { PALETTES } from '../drawing/palette';
import { LATEX_FONTS, latexText } from './latex-text';
import { cubicControls, DASH, pageScale } from './page';

/** TeX's memory holds a few thousand shapes. A larger picture is written out to the PDF layer by layer. */
const LAYER_SHAPES = 2000;

/** Narrows box 0 to the room in \dimen0. It takes no parameter, since a beamer frame cannot hold a #. */
const FIT = String.raw`\def\fit{\ifdim\wd0>\dimen0\expandafter\resizebox\expandafter{\the\dimen0}{\height}{\usebox0}\else\usebox0\fi}`;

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

/** Writes shapes at one scale. Lengths are worked out here, since TeX's arithmetic stops at 16,383. */
class Pen {
  /** Name → options, for every style used so far. */
  readonly styles = new Map<string, string>();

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

  /** Named by the shape's role and colour, such as "badge text one", and numbered if that is not enough. */
  private style(
    words: readonly (string | undefined)[],
    options: readonly (string | false | undefined)[],
  ): string {
    const stem = words.filter(Boolean).join(' ');
    const body = options.filter(Boolean).join(',');
    let name = stem;
    for (let number = 2; (this.styles.get(name) ?? body) !== body; number++) name = `${stem} ${number}`;
    this.styles.set(name, body);
    return name;
  }

  private path(
    { role = 'shape', fill, stroke, strokeWidth = 1, dashed }: Paint & Pick<Shape, 'role'>,
    route: string,
    radius = 0,
  ): string {
    const style = this.style(
      [role, colourName(stroke ?? fill ?? '')],
      [
        fill && `fill=tree${colourName(fill)}`,
        stroke && `draw=tree${colourName(stroke)},line width=${this.length(strokeWidth)}`,
        dashed && `dash pattern=on ${this.length(DASH.length)} off ${this.length(DASH.gap)}`,
      ],
    );
    return `\\path[${style}${radius ? `,rounded corners=${this.length(radius)}` : ''}] ${route};`;
  }

  private text(shape: TextShape & Pick<Shape, 'role'>): string {
    const { role, text, size, bold, anchor, fill } = shape;
    const font = `font=\\fontsize{${this.length(size)}}{0}\\selectfont${bold ? '\\bfseries\\boldmath' : ''}`;
    const style = this.style([role, 'text', colourName(fill)], [`text=tree${colourName(fill)}`, font]);
    // The document's font may be wider than the one that the layout measured.
    const room = this.length(textWidth(text, size, bold) + 2);
    const isNarrow = /^[−+\d\u2080-\u2089v]*$/.test(text);
    const content = isNarrow ? latexText(text) : `\\sbox0{${latexText(text)}}\\dimen0=${room}\\relax\\fit`;
    return `\\node[${style}${anchor === 'middle' ? '' : ',anchor=base west'}] at ${this.point(shape)} {${content}};`;
  }
}

/** A `tikzpicture` that needs `tikz` and `LATEX_FONTS`, at `scale` points to a unit. Its colours and styles come first. */
export function tikzPicture({ width, height, background, shapes }: Drawing, scale: number): string {
  const pen = new Pen(scale);
  const frame = `(0,0) rectangle ${pen.point({ x: width, y: height })}`;
  const colours = new Set([
    background,
    ...shapes.flatMap((shape) => [shape.fill, shape.kind === 'text' ? undefined : shape.stroke]),
  ]);
  const drawn = shapes.map((shape) => pen.draw(shape));
  return [
    String.raw`\begin{tikzpicture}[x=1bp,y=-1bp,line join=round,inner sep=0pt,outer sep=0pt,anchor=base]`,
    ...[...colours].flatMap((colour) =>
      colour ? `\\definecolor{tree${colourName(colour)}}{HTML}{${colour.slice(1).toUpperCase()}}` : [],
    ),
    `\\tikzset{\n${[...pen.styles]
      .sort()
      .map(([name, options]) => `  ${name}/.style={${options}},\n`)
      .join('')}}`,
    FIT,
    `\\useasboundingbox ${frame};`,
    ...(background ? [`\\fill[tree${colourName(background)}] ${frame};`] : []),
    ...drawn,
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

/** Fills the width of whatever page or frame it is pasted into, unless that would make it too tall. */
function portable(drawing: Drawing, scale: number): string {
  return String.raw`% Copy from here into any document or beamer frame that loads tikz, amsmath, amssymb and T1 fontenc.
\providecommand{\treeheight}{0.8\textheight}%
\sbox4{\resizebox{\linewidth}{!}{%
${tikzPicture(drawing, scale)}}}%
\ifdim\ht4>\treeheight\resizebox{!}{\treeheight}{\usebox4}\else\usebox4\fi
% Copy up to here.`;
}

/** A document for pdflatex with a page for each drawing. They are all of one size. */
export function writeTikz(pages: readonly Drawing[]): string {
  const scale = pageScale(pages[0]);
  const width = Math.ceil(pages[0].width * scale);
  const height = Math.ceil(pages[0].height * scale);
  // A picture as tall as the page can pass it by a rounding error, and would be put off to the next. So it has no height.
  const bodies = pages.map((page) => {
    const picture = (page.shapes.length > LAYER_SHAPES ? layered : portable)(page, scale);
    return `\\vbox to 0pt{\\noindent\n${picture}\n\\par\\vss}`;
  });
  return String.raw`\documentclass{article}
${LATEX_FONTS}
\usepackage{tikz}
\usepackage[paperwidth=${width}bp,paperheight=${height}bp,margin=0pt]{geometry}
\newcommand{\treeheight}{\textheight}
\pagestyle{empty}
\setlength{\topskip}{0pt}
\begin{document}
${bodies.join('\n\\newpage\n')}
\end{document}
`;
}
