import * as v from 'valibot';
import { listOf, Whole } from '../../../study/checked';

export const EquilibriaPlace = v.object({
  isReduced: v.optional(v.boolean()),
  /** The chosen cell: a strategy for each player. At first it is the first equilibrium. */
  profile: v.optional(listOf(Whole)),
  /** How many dominated strategies have been struck out. */
  struck: v.optional(Whole),
  /** What the exercise is asking for. */
  exercise: v.optional(v.picklist(['strategies', 'equilibria'])),
});
export type EquilibriaPlace = v.InferOutput<typeof EquilibriaPlace>;

export const Claim = v.picklist(['none', 'nash', 'perfect']);

export const EquilibriaWork = v.object({
  /** As typed, for each player. */
  strategies: listOf(v.string()),
  claims: v.record(v.string(), Claim),
});
export type EquilibriaWork = v.InferOutput<typeof EquilibriaWork>;
