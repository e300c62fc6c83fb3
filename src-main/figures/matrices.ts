// Payoff matrices, drawn as in a textbook.
import type { Heading, Matrices, Matrix, MatrixCell } from '../core/equilibria/matrices';
import type { Graphic, Palette, Point, Shape, Size } from '../core/picture';
import { PLAYERS } from '../core/rules';
import { textWidth } from './drawing/measure';
import { box, inRole, stroke, text } from './drawing/shapes';

const SIZE = 14;
const LINE = 24;
const CELL_HEIGHT = 30;
const PADDING = 10;
const COMMA = textWidth(', ', SIZE);

const widthOf = ({ payoffs }: MatrixCell): number =>
  payoffs.reduce((sum, payoff) => sum + COMMA + textWidth(payoff.text, SIZE), -COMMA);

const rule = ({ x, y }: Point, width: number, colour: string): Shape =>
  stroke([x - width / 2, y, x + width / 2, y], colour, 1.1);

function headingShapes({ name, isStruck }: Heading, at: Point, { ink }: Palette): Shape[] {
  if (!name) return [];
  return [text(name, at, SIZE, ink), ...(isStruck ? [rule(at, textWidth(name, SIZE) + 6, ink)] : [])];
}

function cellShapes(cell: MatrixCell, area: Point & Size, palette: Palette): Shape[] {
  const { ink, wash, accent, accentTint, players } = palette;
  const fill = { none: undefined, nash: wash, perfect: accentTint }[cell.stability];
  const shapes: Shape[] = [box(area, 0, { fill, stroke: ink, strokeWidth: 0.8 })];
  const frame = { ...area, width: area.width - 5, height: area.height - 5 };
  if (cell.stability === 'perfect') shapes.push(box(frame, 0, { stroke: accent, strokeWidth: 1.4 }));
  let left = area.x - widthOf(cell) / 2;
  for (const [player, payoff] of cell.payoffs.entries()) {
    const { strong } = players[PLAYERS[player]];
    const width = textWidth(payoff.text, SIZE);
    const x = left + width / 2;
    if (player > 0) shapes.push(text(',', { x: left - COMMA, y: area.y }, SIZE, ink, { anchor: 'start' }));
    shapes.push(text(payoff.text, { x, y: area.y }, SIZE, strong));
    if (payoff.isBestReply) shapes.push(rule({ x, y: area.y + 8.5 }, width, strong));
    left += width + COMMA;
  }
  return cell.isStruck ? [...shapes, rule(area, area.width, ink)] : shapes;
}

/** One for each matrix, all of one size. */
export function matrixGraphics(table: Matrices, palette: Palette): Graphic[] {
  const { rowPlayer, columnPlayer, rows, columns, matrices } = table;
  const widest = (headings: readonly Heading[]): number =>
    Math.max(...headings.map(({ name }) => textWidth(name, SIZE)));
  const cellWidths = matrices.flatMap(({ cells }) => cells.flat().map(widthOf));
  const nameWidth = textWidth(columnPlayer, SIZE, true) / columns.length;
  const cellWidth = Math.max(widest(columns), nameWidth, ...cellWidths) + 2 * PADDING;
  const left = textWidth(rowPlayer, SIZE, true) + widest(rows) + 3 * PADDING;
  const top = columnPlayer ? 2 * LINE : 1;
  const middle = left + (columns.length * cellWidth) / 2;
  const foot = top + rows.length * CELL_HEIGHT;
  const xOf = (column: number): number => left + (column + 0.5) * cellWidth;
  const yOf = (row: number): number => top + (row + 0.5) * CELL_HEIGHT;

  const headings = [
    text(rowPlayer, { x: 0, y: (top + foot) / 2 }, SIZE, palette.players[1].strong, {
      bold: true,
      anchor: 'start',
    }),
    ...(columnPlayer
      ? [text(columnPlayer, { x: middle, y: LINE / 2 }, SIZE, palette.players[2].strong, { bold: true })]
      : []),
    ...columns.flatMap((heading, column) =>
      headingShapes(heading, { x: xOf(column), y: 1.5 * LINE }, palette),
    ),
    ...rows.flatMap((heading, row) =>
      headingShapes(heading, { x: left - PADDING - textWidth(heading.name, SIZE) / 2, y: yOf(row) }, palette),
    ),
  ];
  return matrices.map(({ caption, cells }: Matrix) => {
    const captionWidth = textWidth(caption.name, SIZE);
    const captionAt = { x: Math.max(middle, captionWidth / 2), y: foot + 0.7 * LINE };
    const body = cells.flatMap((line, row) =>
      line.flatMap((cell, column) =>
        cellShapes(cell, { x: xOf(column), y: yOf(row), width: cellWidth, height: CELL_HEIGHT }, palette),
      ),
    );
    return {
      width: Math.max(left + columns.length * cellWidth, captionAt.x + captionWidth / 2),
      height: foot + (caption.name ? 2 * LINE : LINE / 2),
      shapes: [
        ...inRole('heading', [...headings, ...headingShapes(caption, captionAt, palette)]),
        ...inRole('cell', body),
      ],
    };
  });
}
