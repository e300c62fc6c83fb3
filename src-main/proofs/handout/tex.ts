import type { Passage } from '../../core/argument';
import type { Drawing } from '../../core/picture';
import { PALETTES } from '../../figures/drawing/palette';
import { LATEX_FONTS, latexText } from '../../figures/writers/latex-text';
import { tikzPicture } from '../../figures/writers/tikz';
import type { Block, Handout } from './handout';

const tex = String.raw;
const { players } = PALETTES.colour;
/** In points: the width of the text, the height at which two pictures share a page, and a picture's unit where there is room. */
const TEXT_WIDTH = 450;
const TALLEST = 360;
const UNIT = 0.72;

const picture = (drawing: Drawing): string =>
  tex`\begin{center}${tikzPicture(drawing, Math.min(UNIT, TEXT_WIDTH / drawing.width, TALLEST / drawing.height))}\end{center}`;

const passage = ({ text, formulas = [] }: Passage): string =>
  [latexText(text), ...formulas.map((formula) => tex`\formula{${formula}}`)].join('\n');

function block({ heading, indent, passages }: Block): string {
  const body = passages.map(passage).join('\n');
  if (indent === 0) return `${tex`\section*{${heading}}`}\n${body}\n`;
  return `${tex`\begin{proofcase}{${indent}}{${heading}}`}\n${body}\n${tex`\end{proofcase}`}\n`;
}

export function handoutTex(handout: Handout): string {
  return tex`\documentclass[11pt,a4paper]{article}
${LATEX_FONTS}
\usepackage{amsmath,tikz}
\usepackage[textwidth=${TEXT_WIDTH + 4}bp,vmargin=2.5cm]{geometry}
\definecolor{one}{HTML}{${players[1].strong.slice(1).toUpperCase()}}
\definecolor{two}{HTML}{${players[2].strong.slice(1).toUpperCase()}}
\newcommand{\one}[1]{{\color{one}#1}}
\newcommand{\two}[1]{{\color{two}#1}}
\newcommand{\formula}[1]{\par\nopagebreak{\centering$#1$\par}}
\newenvironment{proofcase}[2]{\begin{list}{}{\leftmargin=#1em}\item\textbf{#2.}}{\end{list}}
\setlength{\parindent}{0pt}
\setlength{\parskip}{3pt}
\begin{document}
{\LARGE\bfseries ${latexText(handout.title)}\par}
${latexText(handout.summary)}
${handout.pictures.map(picture).join('\n')}
${handout.blocks.map(block).join('\n')}
\section*{Conclusion}
${latexText(handout.conclusion)} \hfill$\square$
\end{document}
`;
}
