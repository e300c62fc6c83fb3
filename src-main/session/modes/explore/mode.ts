import type { ModeKind } from '../mode';
import { Explorer } from './explorer';
import { ExplorePlace, firstPlace, placeAfter } from './place';

export const EXPLORE: ModeKind<ExplorePlace, undefined, Explorer> = {
  name: 'explore',
  title: 'Explore',
  editsGame: true,
  solvesSelection: true,
  schemas: { place: ExplorePlace },
  open: ({ spec, root, notes, room }, { place = firstPlace(spec) }) => new Explorer(root, place, notes, room),
  afterEdit: ({ place }, edit, { spec }) => ({ place: placeAfter(edit, place ?? firstPlace(spec)) }),
};
