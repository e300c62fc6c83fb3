import type { Move } from './rules';

/** Prose, then lines of TeX. Formulas hold numbers but never names, and colour by `\one{}` and `\two{}`. */
export interface Passage {
  readonly text: string;
  readonly formulas?: readonly string[];
}

/** Where a case stands: under the claim itself, or under a lemma about `positions[0]`. */
export interface CaseLine<P> {
  readonly positions: readonly P[];
  readonly inLemma: boolean;
}

/** A second proof: a table of values by plies left, in which each row follows from the one before. */
export interface Induction<P> {
  readonly lastRow: bigint;
  readonly columns: readonly string[];
  readonly startColumn: number;
  readonly basis: Passage;
  readonly conclusion: Passage;
  readonly legend: string;
  value(row: bigint, column: number): string;
  /** The cell's maximum written out, and the column of the row before that attains it. */
  working(row: bigint, column: number): Passage & { readonly source: number };
  position(row: bigint, column: number): P;
  columnOf(position: P): number;
}

/** The words of a proof by cases that one player can secure some outcome. */
export interface Argument<P = unknown> {
  readonly claim: Passage;
  /** Whether the claim is only that the player wins, however narrowly. Otherwise it is of the start's value. */
  readonly claimsOnlyAWin?: boolean;
  /** What a reader needs before the first case. */
  readonly preliminaries: string;
  /** Whether every case closes after one reply, so that no lemma need be looked for. */
  readonly isOneRound?: boolean;
  /** What the learner is asked for besides the reply. */
  valueQuestion(inLemma: boolean): string;
  readonly induction?: Induction<P>;
  lemma(position: P): Passage & { readonly subject: string };
  whyReplyWorks?(position: P, reply: Move): string;
  /** The fact that settles the line's last position with no further cases, if there is one. */
  closing(line: CaseLine<P>): Passage | undefined;
  /** How the named lemma about the line's last position settles it. */
  citation(line: CaseLine<P>, lemmaName: string): Passage;
}
