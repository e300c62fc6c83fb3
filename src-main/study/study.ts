import { displayName } from '../base/words';
import type { Line, Move, Player } from '../core/rules';
import type { Entry } from '../core/search/entry';
import { PLAIN_ALPHA_BETA, type SearchSettings } from '../core/search/steps';
import type { Fold } from '../core/tree/unfolding';
import type { View } from '../core/tree/views';
import type { Display } from '../figures/tree/look';
import { kindOf, type KeptConjecture, type GameSpec } from '../games/registry';

export interface Note {
  readonly line: Line;
  readonly text: string;
}

export const placedNote = ({ line, text }: Note): string =>
  `${line.length > 0 ? `After ${line.map(displayName).join(', ')}` : 'At the start'}: ${text}`;

/** What edits change, and undo restores. */
export interface Content {
  readonly title: string;
  readonly game: GameSpec;
  readonly notes: readonly Note[];
  /** The notes on those games of the lesson that are not on show. */
  readonly otherNotes?: ReadonlyMap<GameSpec, readonly Note[]>;
  readonly lesson?: readonly LessonStep[];
  readonly conjectures?: readonly KeptConjecture[];
}

export const isLessonsGame = ({ lesson = [], game }: Content): boolean =>
  lesson.some((step) => step.game === game);

/** All that the window shows of a game. */
export interface Showing extends Places {
  readonly game: GameSpec;
  readonly mode: 'explore' | 'prove' | 'play' | 'search';
  readonly search?: SearchPlace;
}

export const QUESTIONS = ['move', 'value'] as const;
export type Question = (typeof QUESTIONS)[number];

export interface LessonStep extends Showing {
  /** With mathematics between dollar signs. */
  readonly text: string;
  /** What is asked about the selected node. The solver knows the answer. */
  readonly question?: Question;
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
  /** A line to the node that the proof starts from, if that is not the start of the game. */
  readonly from?: Line;
  /** The number of the premise that `lemma` starts from, if that is not the claim. */
  readonly premise?: number;
  /** In an exercise: the learner's replies by step id, and the steps whose answers were shown instead. */
  readonly replies?: Readonly<Record<string, Move>>;
  readonly revealed?: readonly string[];
  /** The questions that had a wrong try or a hint. */
  readonly helped?: readonly string[];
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
  /** Set if the study was left in Search, which a release without that mode opens in Explore. */
  readonly search?: SearchPlace;
  /** The step of the lesson that a student has reached. */
  readonly page?: number;
}

export const showingOf = ({ game, mode, view, proof, search }: Study): Showing => ({
  game,
  mode: search ? 'search' : mode,
  view,
  proof,
  search,
});

export interface SearchPlace extends SearchSettings {
  readonly step: number;
  /** In an exercise: the learner's working, by node id. */
  readonly entries?: Readonly<Partial<Record<string, Entry>>>;
}

export const FIRST_SEARCH: SearchPlace = { ...PLAIN_ALPHA_BETA, step: 0 };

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
  return {
    title,
    game,
    notes: [],
    mode: 'explore',
    view: { ...FIRST_VIEW, view: kindOf(game).firstView ?? FIRST_VIEW.view },
    proof: FIRST_STEP,
  };
}
