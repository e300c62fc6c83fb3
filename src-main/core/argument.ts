import type { Move } from './game';

export const QUANTIFIER_NOTATION = 'Read ∀ as “for every move” and ∃ as “there is a move”.';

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
}

/** The part of a proof that is particular to one solved game. */
export interface Argument<P = unknown> {
  readonly claim: Passage;
  /** What a reader needs before the first case. */
  readonly preliminaries: string;
  /** Whether every case closes after one reply, so that no lemma need be looked for. */
  readonly isOneRound?: boolean;
  /** What the learner is asked for besides the reply. */
  valueQuestion(inLemma: boolean): string;
  /** For a game whose lemmas bound a quantity, instead of naming a winner. */
  readonly bounds?: {
    /** What a badge means in a lemma's tree. */
    readonly legend: string;
    holds(lemmaPosition: P, position: P): boolean;
  };
  readonly induction?: Induction<P>;
  /** The position without what its line has added, as a lemma sees it. */
  fresh(position: P): P;
  lemma(position: P): Passage & { readonly subject: string };
  whyReplyWorks(position: P, reply: Move): string;
  /** The fact that settles the line's last position with no further cases, if there is one. */
  closing(line: CaseLine<P>): Passage | undefined;
  /** How the named lemma about the line's last position settles it. */
  citation(line: CaseLine<P>, lemmaName: string): Passage;
}
