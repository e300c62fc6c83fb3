import * as v from 'valibot';

/** A move to make from a position that is not losing. Its texts are in the rule language. */
export interface Reply {
  /** The name of a "move" statement. */
  readonly move: string;
  /** An expression in the counters for each of that move's variables. */
  readonly values: readonly string[];
  /** Where it is played. Without this, wherever it is legal and leaves a losing position. */
  readonly when?: string;
}

/** All that a proof for every size states. It is plain data, and is believed only once its obligations hold. */
export interface Strategy {
  /** The positions that the player to move loses. */
  readonly losing: string;
  /** The first that applies is played. */
  readonly replies: readonly Reply[];
  /** Quantities that are never negative. Each move lowers one, and leaves those before it as they were. */
  readonly measure: readonly string[];
}

export const StrategySchema: v.GenericSchema<unknown, Strategy> = v.object({
  losing: v.string(),
  replies: v.array(v.object({ move: v.string(), values: v.array(v.string()), when: v.optional(v.string()) })),
  measure: v.array(v.string()),
});

/** For the text of a formula that was found, which may be longer than one that is typed. */
export const LONGEST_FORMULA = 20_000;
