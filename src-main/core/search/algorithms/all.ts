import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import type { Rules } from '../../rules';
import { DEEPENINGS, DEEPEST_LIMIT, ORDERS, TIES, type Algorithm, type SearchOptions } from '../algorithm';
import { alphaBeta } from './alpha-beta';
import { backwardInduction } from './backward-induction';
import { minimax } from './minimax';

/** By the name that flags and studies use, in the order in which they are offered. */
const REGISTRY = {
  minimax,
  'alpha-beta': alphaBeta,
  backward: backwardInduction,
};

export type AlgorithmId = keyof typeof REGISTRY;

export const ALGORITHMS = Object.keys(REGISTRY) as AlgorithmId[];

export interface SearchSettings extends SearchOptions {
  readonly algorithm: AlgorithmId;
}

export const SearchSettingsSchema = v.strictObject({
  algorithm: v.picklist(ALGORITHMS),
  ties: v.picklist(TIES),
  order: v.picklist(ORDERS),
  failHard: v.optional(v.boolean()),
  between: v.optional(v.string()),
  depth: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(DEEPEST_LIMIT))),
  estimate: v.optional(v.string()),
  deepen: v.optional(v.picklist(DEEPENINGS)),
  exact: v.optional(v.boolean()),
});

export const PLAIN_ALPHA_BETA: SearchSettings = { algorithm: 'alpha-beta', ties: 'cut', order: 'given' };
export const PLAIN_MINIMAX: SearchSettings = { ...PLAIN_ALPHA_BETA, algorithm: 'minimax' };

export function algorithmOf(id: AlgorithmId): Algorithm {
  if (!ALGORITHMS.includes(id))
    throw new InputError(`There is no search called "${id}". The searches are ${listed(ALGORITHMS)}.`);
  return REGISTRY[id];
}

/** The one that is wanted if it applies, and otherwise the first that does. */
export const algorithmFor = (
  rules: Rules,
  wanted = PLAIN_ALPHA_BETA.algorithm,
  hasBounds = false,
): AlgorithmId => [wanted, ...ALGORITHMS].find((id) => !algorithmOf(id).obstacle(rules, hasBounds)) ?? wanted;

/** Drops the settings that make no difference to this algorithm in this game. */
export function applicable(rules: Rules, wanted: SearchSettings): SearchSettings {
  const { algorithm, ties, depth, estimate, deepen, exact } = wanted;
  const { options, cuts } = algorithmOf(algorithm);
  const limit = { depth, estimate, exact, deepen: deepen && !cuts ? ('afresh' as const) : deepen };
  return {
    algorithm,
    ties,
    order: options.includes('order') ? wanted.order : 'given',
    ...(options.includes('failHard') && { failHard: wanted.failHard }),
    ...(options.includes('between') && rules.odds && { between: wanted.between }),
    ...(options.includes('depth') && depth !== undefined && limit),
  };
}
