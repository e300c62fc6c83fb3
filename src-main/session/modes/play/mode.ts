import type { ModeKind } from '../mode';
import { Match } from './match';
import { MatchPlace } from './place';

export const PLAY: ModeKind<MatchPlace, undefined, Match> = {
  name: 'play',
  title: 'Play',
  solvesSelection: true,
  appliesTo: ({ root }) => !root.hasHiddenMoves,
  schemas: { place: MatchPlace },
  open: ({ root }, { place = {} }) => new Match(root, place, Date.now()),
  afterEdit: ({ place }) => ({ place: place && { settings: place.settings } }),
};
