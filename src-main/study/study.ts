import type { Line, Player } from '../core/rules';
import type { Fold } from '../core/tree/unfolding';
import type { View } from '../core/tree/views';
import type { Display } from '../figures/tree/look';
import type { GameSpec } from '../games/registry';

export interface Note {
  readonly line: Line;
  readonly text: string;
}

/** What edits change, and undo restores. */
export interface Content {
  readonly title: string;
  readonly game: GameSpec;
  readonly notes: readonly Note[];
}

export interface ViewPlace extends Display {
  readonly view: View;
  /** `null` opens as deep as stays readable. */
  readonly depth: number | null;
  readonly focus: Line;
  readonly selected: Line;
  readonly folds: readonly Fold[];
  readonly trails: readonly Line[];
}

export interface ProofPlace {
  readonly method: 'cases' | 'table';
  readonly exercise: boolean;
  /** Whose side is being read, in a proof that has two. */
  readonly side?: Player;
  /** A line to the position of the lemma being read; empty for the claim. */
  readonly lemma: Line;
  readonly step: number;
  readonly closed: readonly string[];
  /** How many steps into the table. */
  readonly cell: string;
}

/** Where the user is in a game. */
export interface Places {
  readonly view: ViewPlace;
  readonly proof: ProofPlace;
}

export interface Study extends Content, Places {
  readonly mode: 'explore' | 'prove';
}

export const STUDY_FILE = { label: 'Riposte study', extension: 'riposte' };

export const FIRST_VIEW: ViewPlace = {
  view: 'strategy',
  depth: null,
  focus: [],
  selected: [],
  folds: [],
  trails: [],
};
export const FIRST_STEP: ProofPlace = {
  method: 'cases',
  exercise: false,
  lemma: [],
  step: 0,
  closed: [],
  cell: '0',
};

export function newStudy(title: string, game: GameSpec): Study {
  return { title, game, notes: [], mode: 'explore', view: FIRST_VIEW, proof: FIRST_STEP };
}
