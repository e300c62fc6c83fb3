// What goes on one exam sheet, and on its key.
import { rulesText } from '../core/game';
import type { Graphic } from '../core/picture';
import { PALETTES } from '../figures/drawing/palette';
import { arranged, paragraph, space, stroke, textGraphic } from '../figures/drawing/shapes';
import { fitOf, LEAST_SCALE, ROW_HEIGHTS, type ExamPage } from '../figures/exam-page';
import { roomOn, type Paper } from '../figures/paper';
import { boardGraphics } from '../figures/position-drawing';
import type { Answered, Asked, Context } from './questions/question';

export interface Wording {
  readonly title: string;
  /** The teacher's own. */
  readonly task?: string;
  readonly paper: Paper;
}

const TEXT = 14;
const SMALL_TEXT = 12;
const WRITING_LINE = 30;
const MOST_TREE_SCALE = 1.7;
/** A student may try the moves in another order than the key does. */
const SPARE_ROWS = 1;
/** Above rows that the student fills as needed, the board gives up some room. */
const SMALL_BOARD = 0.85;

function statementOf({ root }: Context, { statement }: Asked): string {
  const { wording, mover, solved } = root;
  return `${statement ?? `${wording.summary}. ${rulesText(solved.game)}`} ${wording.player(mover)} moves first.`;
}

/** The tree, which says all that is needed, or else the board and how to read it. */
function figureOf(
  { root, style }: Context,
  tree: Graphic | undefined,
  paper: Paper,
): { figure?: Graphic; caption: string } {
  if (tree) return { figure: tree, caption: '' };
  const { graphics, caption = '' } = boardGraphics(root, style, roomOn(paper));
  return { figure: graphics.length > 0 ? arranged(graphics, 'column', 10, true) : undefined, caption };
}

function ruledLine(label: string, width: number, ink: string): Graphic {
  const words = textGraphic(label, TEXT, ink);
  const rule = stroke([words.width + (label ? 8 : 0), TEXT + 2, width, TEXT + 2], ink, 0.6);
  return arranged(
    [space(WRITING_LINE - words.height), { ...words, width, shapes: [...words.shapes, rule] }],
    'column',
    0,
  );
}

export function sheetPage(
  context: Context,
  asked: Asked,
  { title, task = asked.task, paper }: Wording,
): ExamPage {
  const { ink, muted } = PALETTES[context.style.palette];
  const { width } = roomOn(paper);
  const { figure, caption } = figureOf(context, asked.tree, paper);
  const isOpen = asked.table?.rows.length === 0;
  const boardScale = isOpen ? SMALL_BOARD : 1;
  return {
    title,
    head: [
      arranged(
        [ruledLine('Name', 0.66 * width, ink), ruledLine('Date', 0.3 * width, ink)],
        'row',
        0.04 * width,
      ),
      space(12),
      ...paragraph(title, 18, ink, width, true),
      ...paragraph(statementOf(context, asked), TEXT, ink, width),
      space(6),
      ...paragraph(task, TEXT, ink, width, true),
      space(6),
      ...paragraph(`${caption} ${asked.legend ?? ''}`.trim(), SMALL_TEXT, muted, width),
      space(8),
    ],
    figure,
    mostScale: asked.tree ? MOST_TREE_SCALE : boardScale,
    table: asked.table,
    rowHeights: ROW_HEIGHTS.written,
    foot: (isOpen || asked.table?.isNarrow ? ['Answer'] : ['Answer', '']).map((label) =>
      ruledLine(label, width, ink),
    ),
  };
}

export function keyPage(
  context: Context,
  asked: Asked,
  answered: Answered,
  { title, paper }: Wording,
): ExamPage {
  const { ink } = PALETTES[context.style.palette];
  const { width } = roomOn(paper);
  const { answer, tree, table, notes = [] } = answered;
  return {
    title,
    head: [
      ...paragraph(title, 18, ink, width, true),
      ...paragraph(statementOf(context, asked), SMALL_TEXT, ink, width),
      space(6),
      ...paragraph(answer, TEXT, ink, width, true),
      space(10),
    ],
    figure: figureOf(context, tree, paper).figure,
    mostScale: tree ? 1.2 : 1,
    table,
    rowHeights: ROW_HEIGHTS.printed,
    foot: notes.flatMap((note) => [...paragraph(note, SMALL_TEXT, ink, width), space(3)]),
  };
}

/** Whether a sheet is legible, and has a row for each that its key needs. */
export function hasRoom(sheet: ExamPage, { table }: Answered, paper: Paper): boolean {
  const { scale, room, rowHeight } = fitOf(sheet, paper);
  const [least] = sheet.rowHeights;
  if (scale < LEAST_SCALE || Math.round(rowHeight) < least) return false;
  return sheet.table?.rows.length !== 0 || (table?.rows.length ?? 0) + SPARE_ROWS <= room / least;
}
