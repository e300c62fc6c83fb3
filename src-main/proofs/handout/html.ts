import katex from 'katex';
import type { Passage } from '../../core/argument';
import { PALETTES } from '../../figures/drawing/palette';
import { escapeMarkup } from '../../figures/writers/markup';
import { writeSvg } from '../../figures/writers/svg';
import type { Block, Handout } from './handout';

const { players, muted, faint } = PALETTES.colour;

const STYLE = `
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 17px/1.5 Georgia, serif; color: #1c2230; background: #fff; }
h1 { margin-bottom: 0; } h2, h3 { break-after: avoid; } h2 { margin: 1.6em 0 0.3em; font-size: 1.2em; } h3 { margin: 0.9em 0 0.2em; font-size: 1em; }
p { margin: 0.3em 0; overflow-wrap: anywhere; } .summary { color: ${muted}; }
svg { max-width: 100%; height: auto; } figure { margin: 1em 0; break-inside: avoid; }
.formula { margin: 0.4em 0; text-align: center; overflow-x: auto; }
.case { padding-left: 0.9em; border-left: 2px solid ${faint}; break-inside: avoid; }`;

/** MathML needs no fonts or scripts, so the page stands alone. */
function formula(tex: string): string {
  const macros = {
    '\\one': `\\textcolor{${players[1].strong.slice(1)}}{#1}`,
    '\\two': `\\textcolor{${players[2].strong.slice(1)}}{#1}`,
  };
  return `<div class="formula">${katex.renderToString(tex, { output: 'mathml', macros })}</div>`;
}

const passage = ({ text, formulas = [] }: Passage): string =>
  `<p>${escapeMarkup(text)}</p>${formulas.map(formula).join('')}`;

function block({ heading, indent, states, cites, passages }: Block): string {
  const body = passages.map(passage).join('');
  const link = cites ? `<p><a href="#${cites.anchor}">Go to ${cites.name}</a></p>` : '';
  if (indent === 0) return `<h2${states ? ` id="${states}"` : ''}>${heading}</h2>${body}`;
  return `<section class="case" style="margin-left:${(indent - 1) * 1.2}em"><h3>${heading}</h3>${body}${link}</section>`;
}

export function handoutHtml(handout: Handout): string {
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<title>${escapeMarkup(handout.title)}</title><style>${STYLE}</style></head><body>`,
    `<h1>${escapeMarkup(handout.title)}</h1><p class="summary">${escapeMarkup(handout.summary)}</p>`,
    ...handout.pictures.map((picture) => `<figure>${writeSvg(picture)}</figure>`),
    ...handout.blocks.map(block),
    `<h2>Conclusion</h2>${passage({ text: handout.conclusion })}`,
    '</body></html>\n',
  ].join('\n');
}
