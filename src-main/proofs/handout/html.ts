import katex from 'katex';
import { partsOf, readable } from '../../base/maths/text';
import type { Graphic } from '../../core/picture';
import { PALETTES } from '../../figures/drawing/palette';
import { escapeMarkup } from '../../figures/writers/markup';
import { writeSvg } from '../../figures/writers/svg';
import { isMarked, piecesOf, tied, type Block, type Handout, type Prose, type Table } from './document';

const STYLE = `
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 17px/1.45 Georgia, serif; color: #000; background: #fff; }
p { margin: 0.4em 0; overflow-wrap: anywhere; white-space: pre-line; } p:has(b) { margin-top: 1em; break-after: avoid; } a { color: inherit; }
svg { max-width: 100%; height: auto; } figure { margin: 0.6em 0; break-inside: avoid; }
.formula { margin: 0.4em 0; text-align: center; overflow-x: auto; }
.cases { display: flex; align-items: start; gap: 1em; margin-left: 1em; } .cases svg { flex: none; }
table { border-collapse: collapse; border-block: 1.5px solid; font-size: 0.94em; } tr { break-inside: avoid; }
th { border-bottom: 1px solid; font-weight: normal; } th, td { padding: 0.1em 1.1em 0.1em 0; text-align: left; vertical-align: baseline; overflow-wrap: break-word; }
.centred :is(th, td) { padding: 0.1em 0.55em; text-align: center; } .cases + .cases { margin-top: 0.4em; }
.marked { background: var(--wash); font-weight: bold; } .verdict { color: var(--accent); font-weight: bold; }
pre { padding: 0.4em 0.6em; background: #f2f2f2; white-space: pre-wrap; font-size: 0.85em; }
@media print { body { margin: 0; font-size: 11pt; } }`;

const escaped = (text: string): string => tied(text).split('\n').map(escapeMarkup).join('\n');

const words = (text: string): string =>
  partsOf(text)
    .map(({ tex, reading }) =>
      tex ? katex.renderToString(tex, { output: 'mathml', throwOnError: false }) : escaped(reading),
    )
    .join('');

/** For the proof's own words, in which a lemma's name is a link. */
const linked = (text: string): string => words(text).replace(/^Lemma\s(\d+)/, '<a href="#lemma-$1">$&</a>');

export function handoutHtml({ title, palette, blocks }: Handout): string {
  const { players, accent, wash } = PALETTES[palette];
  const macros = {
    '\\one': `\\textcolor{${players[1].strong.slice(1)}}{#1}`,
    '\\two': `\\textcolor{${players[2].strong.slice(1)}}{#1}`,
  };
  // MathML needs no fonts or scripts, so the page stands alone.
  const math = (tex: string): string =>
    katex.renderToString(tex, { output: 'mathml', macros: { ...macros } });
  const picture = (graphic: Graphic): string => writeSvg({ ...graphic, title: 'Figure' });
  const inline = (text: Prose, plain = words): string =>
    piecesOf(text)
      .map((piece) => (typeof piece === 'string' ? plain(piece) : math(piece.formula)))
      .join('');
  const row = (table: Table, index: number): string => {
    const tag = index === 0 ? 'th' : 'td';
    const cells = table.rows[index].map(
      (cell, column) =>
        `<${tag}${isMarked(table, index, column) ? ' class="marked"' : ''}>${inline(cell, linked)}</${tag}>`,
    );
    return `<tr>${cells.join('')}</tr>`;
  };

  const markup = (block: Block): string => {
    if (block.kind === 'formula') return `<div class="formula">${math(block.formula)}</div>`;
    if (block.kind === 'figure') return `<figure>${picture(block.graphic)}</figure>`;
    if (block.kind === 'table') {
      const [head, ...body] = block.rows.map((_, index) => row(block, index));
      const table = `<table${block.isCentred ? ' class="centred"' : ''}><thead>${head}</thead>\n${body.join('\n')}</table>`;
      return `<div class="cases">${block.beside ? picture(block.beside) : ''}${table}</div>`;
    }
    if (block.kind === 'listing') return `<pre>${escaped(block.text)}</pre>`;
    if (block.isVerdict) return `<p class="verdict">${inline(block.text)}</p>`;
    const { lead, text, isStatement } = block;
    const [, lemma] = /^Lemma (\d+)\.$/.exec(lead ?? '') ?? [];
    return `<p${lemma ? ` id="lemma-${lemma}"` : ''}>${lead ? `<b>${words(lead)}</b> ` : ''}${isStatement ? `<i>${inline(text)}</i>` : inline(text)}</p>`;
  };
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<title>${escapeMarkup(readable(title))}</title><style>:root { --accent: ${accent}; --wash: ${wash}; }${STYLE}</style></head><body>`,
    `<h1>${words(title)}</h1>`,
    ...blocks.map(markup),
    '</body></html>\n',
  ].join('\n');
}
