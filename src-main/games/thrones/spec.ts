import { InputError } from '../../base/errors';
import { capitalised } from '../../base/words';
import type { Settings } from '../../formats/reading';
import type { GameSpec } from '../spec';

export interface Tournament {
  readonly names: readonly string[];
  /** n × n, row by row: 1 where the row's vertex beats the column's. */
  readonly beats: Uint8Array;
}

/** Which vertices a move may delete. The solvers, the checker and the Lab read these records, and never a name. */
export const RULE_SETS = {
  kings: { onlyKings: true, deletes: 'a king' },
  any: { onlyKings: false, deletes: 'any vertex' },
} satisfies Record<string, { onlyKings: boolean; deletes: string }>;

export type RuleSet = keyof typeof RULE_SETS;

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSet[];

/** For a control that chooses among them. */
export const RULE_CHOICES = RULE_SET_NAMES.map(
  (name) => [name, capitalised(RULE_SETS[name].deletes)] as const,
);

export interface ThronesSpec extends GameSpec {
  readonly kind: 'thrones';
  readonly rules: RuleSet;
  readonly tournament: Tournament;
}

export const thronesSpec = (tournament: Tournament, rules: RuleSet = 'kings'): ThronesSpec => ({
  kind: 'thrones',
  rules,
  tournament,
});

export const LIMITS = { vertices: 200, winnerVertices: 32, grundyVertices: 28, misereVertices: 24 };

export const RULES_FLAG = {
  choices: RULE_SET_NAMES,
  help: 'Thrones: which vertices a move may delete (default: kings)',
};

/** For the Lab, which takes one tournament at a time. `work` starts the refusal: "A census counts". */
export function labSpec(spec: GameSpec, work: string): ThronesSpec {
  if (spec.kind !== 'thrones') throw new InputError(`${work} tournaments, and this file holds another game.`);
  return spec as ThronesSpec;
}

/** The settings that a file of tournaments has to state, since a reader would assume others. */
export const unusualSettings = ({ rules, misere }: Pick<ThronesSpec, 'rules' | 'misere'>): Settings => ({
  ...(rules !== 'kings' && { rules }),
  ...(misere && { misere: 'true' }),
});
