// Composes slides: a heading and words on the left, and a figure on the right.
import type { Drawing, Graphic, Size } from '../core/picture';
import { PALETTES, type PictureStyle } from './drawing/palette';
import { arranged, paragraph, space } from './drawing/shapes';
import { drawPages, paginate, papersFor, roomOn } from './paper';

export const MOST_SLIDES = 300;

/** The room for a figure, with text of 12 points. */
export const SLIDE_FIGURE: Size = { width: 630, height: 464 };

const GUTTER = 20;
const MOST_HEADING_LINES = 3;

export interface SlideContent {
  readonly heading: string;
  words(width: number): Graphic[];
  readonly figure?: Graphic;
}

/** The widest figure sets the columns for every slide, so that the text does not jump about. */
export const figureWidth = (slides: readonly { figure?: Graphic }[]): number =>
  Math.max(0, ...slides.map(({ figure }) => figure?.width ?? 0));

export function composeSlides(
  slides: readonly SlideContent[],
  title: string,
  style: PictureStyle,
): Drawing[] {
  const [paper] = papersFor('slide');
  const room = roomOn(paper);
  const besideFigure = room.width - figureWidth(slides) - GUTTER;
  const pages = slides.flatMap(({ heading, words, figure }) => {
    const width = figure ? besideFigure : room.width;
    const lines = paragraph(heading, 20, PALETTES[style.palette].ink, width, true);
    const top = arranged([...lines.slice(0, MOST_HEADING_LINES), space(8)], 'column', 0);
    // Words that need more than one slide go on to the next.
    return paginate(words(width), { ...paper, height: paper.height - top.height * paper.factor }).map(
      (column) => {
        const left = { ...arranged([top, ...column], 'column', 0), width };
        return [figure ? arranged([left, figure], 'row', GUTTER) : left];
      },
    );
  });
  return drawPages(pages, paper, title, style);
}
