import type { Argument } from './argument';
import type { Board } from '../games/board';

export type Player = 1 | 2;

/** A move is its name, such as "v2": unique among the moves of one position, and what users type. */
export type Move = string;

/** The moves from the start of the game to some node. */
export type Line = readonly Move[];

export const opponentOf = (player: Player): Player => (player === 1 ? 2 : 1);

/** The rules. `P` is an immutable position, with whatever its line has added (a score, whose turn). */
export interface Game<P = unknown> {
  readonly start: P;
  mover(position: P): Player;
  /** In the game's own order; empty exactly when the game is over. */
  moves(position: P): Move[];
  play(position: P, move: Move): P;
  /** Equal for two nodes exactly when the same game remains to be played from them. */
  key(position: P): string;
  /** Who has won a finished game. */
  outcome(position: P): Player;
  /** For a game whose every line has the same length and branching, so that lines can be counted. */
  shape?(position: P): { branching: number; plies: bigint };
  /** Whether a value is Player 1's final lead, and so can serve as a payoff. */
  readonly scored?: boolean;
  readonly wording: Wording<P>;
  /** Rules of thumb, to play against. */
  readonly heuristics: readonly Heuristic<P>[];
}

export interface Heuristic<P> {
  readonly name: string;
  /** The moves that the rule allows: at least one, unless the game is over. */
  candidates(position: P): Move[];
}

export interface Wording<P> {
  /** "Token game · 4 vertices" */
  readonly summary: string;
  /** What a node's badge means. */
  readonly legend: string;
  /** Heading of the column of edge labels in a list of moves, where they add to the moves' names. */
  readonly edgeHeading?: string;
  nodeLabel(position: P): string;
  edgeLabel(position: P, move: Move): string;
  /** The two labels without typesetting, for data files. */
  plainLabel(position: P): string;
  plainEdgeLabel(position: P, move: Move): string;
  /** A short name: "v₂". */
  moveLabel(move: Move): string;
  /** Completes "Player 1 …": "moves from v₁ to v₂ for 10". */
  moveClause(position: P, move: Move): string;
  /** How a finished game stands: "Player 2 wins 24 to 23." */
  ending(position: P): string;
}

export interface Value {
  /** Under best play. Absent while pending or out of reach. */
  readonly winner?: Player;
  /** The number in plain ASCII. Absent while pending or out of reach; the winner may be known without it. */
  readonly exact?: string;
  /** For a badge. */
  readonly text: string;
}

export interface Option {
  readonly move: Move;
  /** Absent where the result of the move is not known. */
  readonly optimal?: boolean;
  /** What a mistake costs, in a word or two. */
  readonly cost?: string;
}

/** One paragraph about a position. */
export interface Remark {
  readonly heading: string;
  readonly text: string;
}

export interface SolvedGame<P = unknown> {
  readonly game: Game<P>;
  value(position: P): Value;
  /** Every move, best first. */
  options(position: P): Option[];
  /** The optimal move that a strategy plays, by the game's tie rule. Absent if over, or not known. */
  reply(position: P): Move | undefined;
  /** "Player 2 wins by 1", where that is known. */
  verdict(position: P): string | undefined;
  /** Why the best move is best, and whatever else is worth knowing. */
  explain(position: P): Remark[];
  /** What to draw for the last position of a line, given all its positions. */
  board(positions: readonly P[]): Board;
  /** Only once the start's winner is known. */
  argument(): Argument<P>;
  /** Why the start's winner, or its value, is out of reach. */
  readonly obstacle?: string;
}

/** Whether the solver is still at work, has finished, or was stopped first. */
export type SolveStatus = 'pending' | 'done' | 'stopped';

export const unknownText = (status: SolveStatus): string => (status === 'pending' ? '…' : '?');
