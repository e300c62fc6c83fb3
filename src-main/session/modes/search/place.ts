import * as v from 'valibot';
import { PLAIN_ALPHA_BETA, SearchSettingsSchema } from '../../../core/search/algorithms/all';
import { LineSchema, Whole } from '../../../study/checked';

export const SearchPlace = v.object({
  ...SearchSettingsSchema.entries,
  step: Whole,
  isExercise: v.optional(v.boolean()),
  /** In an exercise: a line to the node that the learner is writing at. */
  pointed: v.optional(LineSchema),
});
export type SearchPlace = v.InferOutput<typeof SearchPlace>;

export const EntrySchema = v.partial(
  v.object({ value: v.string(), alpha: v.string(), beta: v.string(), isCut: v.boolean() }),
);

/** The learner's working for each algorithm, by node id. */
export const SearchWork = v.record(v.string(), v.record(v.string(), EntrySchema));
export type SearchWork = v.InferOutput<typeof SearchWork>;

export const FIRST_SEARCH: SearchPlace = { ...PLAIN_ALPHA_BETA, step: 0 };
