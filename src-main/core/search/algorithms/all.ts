import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import type { Rules } from '../../rules';
import { ORDERS, TIES, type Algorithm, type SearchOptions } from '../algorithm';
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
});

export const PLAIN_ALPHA_BETA: SearchSettings = { algorithm: 'alpha-beta', ties: 'cut', order: 'given' };

export function algorithmOf(id: AlgorithmId): Algorithm {
  if (!ALGORITHMS.includes(id))
    throw new InputError(`There is no search called "${id}". The searches are ${listed(ALGORITHMS)}.`);
  return REGISTRY[id];
}

/** The one that is wanted if it applies, and otherwise the first that does. */
export const algorithmFor = (rules: Rules, wanted = PLAIN_ALPHA_BETA.algorithm): AlgorithmId =>
  [wanted, ...ALGORITHMS].find((id) => !algorithmOf(id).obstacle(rules)) ?? wanted;
