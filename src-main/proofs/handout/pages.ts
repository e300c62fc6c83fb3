// Sets handouts and slides as shapes, for PDF and for printing.

import type { Drawing, Palette, Panel, Shape, Size } from '../../core/picture';
import { textWidth } from '../../figures/drawing/measure';
import { PALETTES, PLAIN_STYLE } from '../../figures/drawing/palette';
import { arranged, paragraph, shifted, space, stroke, text } from '../../figures/drawing/shapes';
import { drawPages, paginate, papersFor, roomOn, type PaperName } from '../../figures/paper';
import { spansOf, type Span } from '../formulas';
import { tied, type Block, type Cell, type Handout, type Slides } from './document';
import { figureWidth } from './slides';

const SIZE = 14;
const LINE = 20;
const COLUMN_GAP = 18;

/** Styled words, broken into lines. */
function lines(spans: readonly Span[], width: number, palette: Palette, size = SIZE): Panel[] {
  const rows: { shapes: Shape[]; width: number; height: number }[] = [];
  for (const span of spans) {
    const words = (tied(span.text).match(/[^ ]+ *| +/g) ?? []).flatMap((word) =>
      textWidth(word, size, span.bold) > width ? Array.from(word) : word,
    );
    let run = undefined as (Span & { x: number }) | undefined;
    for (const word of words) {
      const grown = (run?.text ?? '') + word;
      let row = rows.at(-1);
      if (!row || (run?.x ?? row.width) + textWidth(grown.trimEnd(), size, span.bold) > width) {
        rows.push((row = { shapes: [], width: 0, height: (LINE * size) / SIZE }));
        run = undefined;
      }
      // Words in one style stay one piece of text, which a reader can search and copy.
      if (run) row.shapes.pop();
      run = { ...span, x: run?.x ?? row.width, text: (run?.text ?? '') + word };
      const fill = span.player ? palette.players[span.player].strong : palette.ink;
      const indent = textWidth(/^ */.exec(run.text)?.[0] ?? '', size);
      row.shapes.push(
        text(run.text.trim(), { x: run.x + indent, y: row.height / 2 }, size, fill, {
          anchor: 'start',
          bold: span.bold === true,
        }),
      );
      row.width = run.x + textWidth(run.text, size, span.bold);
    }
  }
  return rows;
}

const cellSpans = (cell: Cell): Span[] =>
  typeof cell === 'string' ? [{ text: cell }] : spansOf(cell.formula);

/** A panel for each row. The widest columns give way, by wrapping, until the table fits. */
function tableRows(rows: readonly (readonly Cell[])[], width: number, palette: Palette): Panel[] {
  const natural = rows[0].map((_, column) =>
    Math.max(
      ...rows.map((row) =>
        cellSpans(row[column]).reduce((sum, span) => sum + textWidth(span.text, 13, span.bold), 2),
      ),
    ),
  );
  let most = Math.max(...natural);
  const total = (): number =>
    natural.reduce((sum, each) => sum + Math.min(each, most) + COLUMN_GAP, -COLUMN_GAP);
  while (total() > width && most > 40) most -= 4;
  const rule = (weight: number): Panel => ({
    width: total(),
    height: 5,
    shapes: [stroke([0, 2.5, total(), 2.5], palette.ink, weight)],
  });
  const [head, ...body] = rows.map((row) =>
    arranged(
      row.map((cell, column) => {
        const room = Math.min(natural[column], most);
        return {
          ...arranged([space(0), ...lines(cellSpans(cell), room, palette, 13)], 'column', 0),
          width: room,
        };
      }),
      'row',
      COLUMN_GAP,
    ),
  );
  return [arranged([rule(0.9), head, rule(0.5)], 'column', 0), ...body, rule(0.9)];
}

function panelsOf(block: Block, width: number, palette: Palette): Panel[] {
  if (block.kind === 'figure') {
    const factor = Math.min(1, width / block.panel.width);
    return [
      {
        width: block.panel.width * factor,
        height: block.panel.height * factor,
        shapes: shifted(block.panel.shapes, 0, 0, factor),
      },
    ];
  }
  if (block.kind === 'text') {
    const [first, ...rest] = block.text.split('\n');
    const lead = block.lead ? [{ text: `${block.lead}  `, bold: true }] : [];
    return [[...lead, { text: first }], ...rest.map((text) => [{ text }])].flatMap((spans) =>
      lines(spans, width, palette),
    );
  }
  const indented =
    (by: number) =>
    (panel: Panel): Panel => ({ ...panel, width: panel.width + by, shapes: shifted(panel.shapes, by, 0) });
  if (block.kind === 'formula') return lines(spansOf(block.formula), width - 20, palette).map(indented(20));
  const { beside } = block;
  const indent = beside ? beside.width + 24 : 20;
  const rows = tableRows(block.rows, width - indent, palette).map(indented(indent));
  if (!beside) return rows;
  // The rows that are level with the picture stay with it.
  let height = 0;
  const level = rows.filter((row) => (height += row.height) - row.height < beside.height + 6);
  const top = arranged(level, 'column', 0);
  return [
    {
      ...top,
      height: Math.max(top.height, beside.height + 6),
      shapes: [...shifted(beside.shapes, 8, 4), ...top.shapes],
    },
    ...rows.slice(level.length),
  ];
}

/** A short lemma is not split over two pages, and a heading stays with what follows it. */
const KEPT_TOGETHER = 330;

export function handoutPages({ title, palette, blocks }: Handout, name: PaperName): Drawing[] {
  const style = { ...PLAIN_STYLE, palette };
  const [least] = papersFor(name);
  const paper = { ...least, factor: least.factor * (name === 'slide' ? 1 : 1.15) };
  const room = roomOn(paper);
  const groups: Panel[][] = [[...paragraph(title, 22, PALETTES[palette].ink, room.width, true), space(6)]];
  for (const block of blocks) {
    if (block.kind === 'text' && block.lead) groups.push([space(8)]);
    groups[groups.length - 1].push(
      ...panelsOf(block, room.width, PALETTES[palette]).map((panel) => within(panel, room)),
      space(4),
    );
  }
  const panels = groups.flatMap((group) => {
    const whole = arranged(group, 'column', 0);
    const isFigure = group.some(({ height }) => height > KEPT_TOGETHER);
    return whole.height <= (isFigure ? room.height : KEPT_TOGETHER) ? whole : group;
  });
  return drawPages(paginate(panels, paper), paper, title, style);
}

function within(panel: Panel, { height }: Size): Panel {
  const factor = height / panel.height;
  return factor >= 1
    ? panel
    : { width: panel.width * factor, height, shapes: shifted(panel.shapes, 0, 0, factor) };
}

export function slidePages({ title, palette, slides }: Slides): Drawing[] {
  const [paper] = papersFor('slide');
  const room = roomOn(paper);
  const pages = slides.flatMap(({ heading, blocks, figure }) => {
    const width = figure ? room.width - figureWidth(slides) - 20 : room.width;
    const top = arranged(
      [...paragraph(heading, 20, PALETTES[palette].ink, width, true).slice(0, 3), space(8)],
      'column',
      0,
    );
    const words = blocks.flatMap((block) => [...panelsOf(block, width, PALETTES[palette]), space(8)]);
    // Words that need more than one slide go on to the next.
    return paginate(words, { ...paper, height: paper.height - top.height * paper.factor }).map((column) => {
      const left = { ...arranged([top, ...column], 'column', 0), width };
      return [figure ? arranged([left, figure], 'row', 20) : left];
    });
  });
  return drawPages(pages, paper, title, { ...PLAIN_STYLE, palette });
}
