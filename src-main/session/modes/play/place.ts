import * as v from 'valibot';
import { PLAYERS } from '../../../core/rules';
import { LineSchema, Whole } from '../../../study/checked';

export const MatchSettings = v.object({
  /** Whom the user plays: one player, or all of them. */
  side: v.picklist([...PLAYERS, 'both']),
  opponent: v.string(),
  /** In per cent. */
  chance: v.pipe(Whole, v.maxValue(100)),
  /** How many moves ahead a searching opponent looks. */
  depth: v.optional(v.pipe(Whole, v.minValue(1), v.maxValue(8)), 2),
  showValues: v.boolean(),
});
export type MatchSettings = v.InferOutput<typeof MatchSettings>;

/** A game against the strategy for every size, as it was typed. */
export const LargeGame = v.object({
  start: v.record(v.string(), v.string()),
  userStarts: v.boolean(),
  moves: v.array(v.string()),
});
export type LargeGame = v.InferOutput<typeof LargeGame>;

export const MatchPlace = v.partial(
  v.object({
    settings: MatchSettings,
    /** Lines to where this game began, and to where it has got. */
    start: LineSchema,
    reached: LineSchema,
    large: LargeGame,
  }),
);
export type MatchPlace = v.InferOutput<typeof MatchPlace>;

export const FIRST_SETTINGS: MatchSettings = {
  side: 1,
  opponent: 'Perfect',
  chance: 70,
  depth: 2,
  showValues: false,
};
