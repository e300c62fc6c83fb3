import type { Exact } from '../base/exact';

/** Prose, then lines of TeX. Formulas hold numbers but never names, and colour by `\one{}` and `\two{}`. */
export interface Passage {
  readonly text: string;
  readonly formulas?: readonly string[];
  /** How to read the formulas. */
  readonly notation?: string;
}

/** Where a case stands: under the claim itself, or under a lemma about `positions[0]`. */
export interface CaseLine<P> {
  readonly positions: readonly P[];
  readonly inLemma: boolean;
}

/** What settles a case. */
export interface Justification extends Passage {
  /** For a table of cases: the same in a few words, and the TeX of the sum that the case comes to. */
  readonly brief: string;
  readonly sum?: { readonly heading: string; readonly formula: string };
}

export interface Statement extends Passage {
  /** Names it in a list. */
  readonly subject: string;
  /** How its cases prove it, where that needs saying. */
  readonly summary?: string;
}

/** A second proof: a table of values by plies left, in which each row follows from the one before. */
export interface Induction<P> {
  readonly lastRow: bigint;
  /** As typed. */
  readonly columns: readonly string[];
  readonly startColumn: number;
  /** The name of whoever moves in the last row. */
  readonly firstPlayer: string;
  readonly basis: Passage;
  readonly conclusion: Passage;
  value(row: bigint, column: number): Exact;
  /** The cell's maximum written out. */
  working(row: bigint, column: number): Passage;
  /** The columns of the row before that attain it, with the strategy's own first. */
  sources(row: bigint, column: number): number[];
  position(row: bigint, column: number): P;
  cellOf(position: P): { row: bigint; column: number };
}

/** The words of a proof by cases that one player can secure some outcome. It never rests on what the solver found. */
export interface Argument<P = unknown> {
  readonly claim: Passage;
  /** How to read the proof, said once before the cases. `cite` gives the name of a premise, by its index. */
  method(cite: (premise: number) => string): string;
  /** Whether a case that ends the game compares the two totals, and so takes neither player's side. */
  readonly comparesTotals?: boolean;
  /** Whether every case closes after one reply, so that no lemma need be looked for. */
  readonly isOneRound?: boolean;
  /** Whether it does not matter who moves, as in a lemma about a Grundy value. */
  readonly isImpersonal?: boolean;
  readonly induction?: Induction<P>;
  lemma(position: P): Statement;
  /** The fact that settles the line's last position with no further cases, if there is one. */
  closing(line: CaseLine<P>): Justification | undefined;
  /** How the named lemma about the line's last position settles it. */
  citation(line: CaseLine<P>, lemmaName: string): Justification;
}
