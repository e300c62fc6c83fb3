import * as v from 'valibot';
import { PLAIN_ALPHA_BETA, SearchSettingsSchema } from '../../../core/search/algorithms/all';
import { LineSchema, Whole } from '../../../study/checked';
import type { ByMode } from '../../../study/study';

export const SearchPlace = v.object({
  ...v.omit(SearchSettingsSchema, ['estimate', 'between']).entries,
  step: Whole,
  isExercise: v.optional(v.boolean()),
  /** In an exercise on iterative deepening: the round that the learner is at. */
  round: v.optional(Whole),
  /** In an exercise: a line to the node that the learner is writing at. */
  pointed: v.optional(LineSchema),
});
export type SearchPlace = v.InferOutput<typeof SearchPlace>;

export const EntrySchema = v.partial(
  v.object({ value: v.string(), alpha: v.string(), beta: v.string(), isCut: v.boolean() }),
);

export const SearchWork = v.partial(
  v.object({
    /** The learner's entries by node id, for each algorithm and depth limit: "minimax", or "minimax 2". */
    working: v.record(v.string(), v.record(v.string(), EntrySchema)),
    /** As typed. */
    estimate: v.string(),
    between: v.string(),
  }),
);
export type SearchWork = v.InferOutput<typeof SearchWork>;

/** From all the modes' work on a game. */
export const typedEstimate = ({ search }: ByMode): string | undefined =>
  (search as SearchWork | undefined)?.estimate?.trim() || undefined;

export const FIRST_SEARCH: SearchPlace = { ...PLAIN_ALPHA_BETA, step: 0 };
