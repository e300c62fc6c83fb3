import type { Line, Move } from '../core/rules';
import type { Settings } from '../formats/reading';
import type { Span } from '../language/mistake';
import type { PlacedAnnotation } from '../figures/tree/annotation';
import type { Styling } from '../figures/tree/look';

/** What defines a game. Specs are immutable plain data, so they cross threads and serve as undo steps. */
export interface GameSpec {
  readonly kind: string;
  /** Played misère, by the general solver and proof. Nothing of the game's own theory is used then. */
  readonly misere?: boolean;
  /** The players' names, if the user has given any. An empty one stands for the usual name. */
  readonly players?: readonly string[];
  /** Moves that have been made before the game starts. Only for a game of the general solver. */
  readonly opening?: Line;
}

/** An edited game, and how the edit renames moves, so that notes and folds can follow. */
export interface Edit {
  readonly game: GameSpec;
  readonly renameMove?: (move: Move, ply: number, line: Line) => Move;
  /** In place of that, where a line may change its length. */
  readonly followLine?: (line: Line) => Line;
  /** The line whose end has become the start. */
  readonly rebase?: Line;
  /** The node to show and select afterwards. */
  readonly select?: Line;
}

/** What a line of the old game is called in the edited one. */
export function lineAfter({ rebase, renameMove, followLine }: Edit, line: Line): Line {
  if (followLine) return followLine(line);
  if (!rebase) return renameMove ? line.map(renameMove) : line;
  const isBelowStart = rebase.every((move, ply) => line[ply] === move);
  return isBelowStart ? line.slice(rebase.length) : ['(before the start)', ...line];
}

/** Typed text that is not yet part of a game, or not yet given as an answer. */
export interface Unfinished {
  readonly text: string;
  /** Why it gives no game. A game's text that has no fault is waiting to be solved. */
  readonly fault?: string;
  /** Where the fault lies, and what could stand there instead. */
  readonly span?: Span;
  readonly suggestions?: readonly string[];
}

export interface TypedGame {
  readonly game: GameSpec;
  /** It may yet fail in play, so it replaces the game on show only once it has been solved. */
  readonly needsTrial?: boolean;
}

/** Many games of one kind, packed in a way that only that kind reads. */
export interface Catalogue {
  readonly kind: string;
  readonly count: number;
  /** What its file states for all of them. */
  readonly settings?: Settings;
}

export interface NumberedGame {
  readonly spec: GameSpec;
  /** Where a file has a game a line. */
  readonly line?: number;
  /** From a study. */
  readonly notes?: readonly { readonly line: Line; readonly text: string }[];
  readonly annotations?: readonly PlacedAnnotation[];
  readonly styling?: Styling;
}
