// The game itself: as a picture of a position, or as a file that can be read again.
import { framed } from '../../figures/drawing/shapes';
import { drawPages, paginate, papersFor, roomOn } from '../../figures/paper';
import { positionGraphics, UNBOUNDED } from '../../figures/position-drawing';
import type { Subject } from '../subject';
import { paperOf } from '../sizing';
import { PICTURE_OPTIONS } from './tree';

export const board: Subject = {
  id: 'board',
  group: 'Board',
  label: 'The position',
  noun: 'board',
  options: [...PICTURE_OPTIONS, 'from'],
  needs: 'rules',
  make: {
    pages({ top, shown, title, request }) {
      const node = shown?.selected ?? top;
      const name = paperOf(request);
      if (!name) return [framed(positionGraphics(node, title, request, UNBOUNDED), title, request)];
      const [paper] = papersFor(name);
      const graphics = positionGraphics(node, title, request, roomOn(paper));
      return drawPages(paginate(graphics, paper), paper, title, request);
    },
  },
};

export const game: Subject = {
  id: 'game',
  group: 'Game',
  label: 'The game',
  noun: 'game',
  options: [],
  needs: 'rules',
  make: { game: ({ solution: { spec }, title }) => ({ spec, title }) },
};
