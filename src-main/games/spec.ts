/** What defines each game. Specs are immutable plain data, so they cross threads and serve as undo steps. */

export interface Rewards {
  /** Every reward is `scaled / 10^scale`, so that decimals add up and tie exactly. */
  readonly scale: number;
  /** n × n, row by row, 0 on the diagonal. Doubles where every entry is a safe integer. */
  readonly scaled: Float64Array | readonly bigint[];
}

export interface TokenSpec {
  readonly kind: 'token';
  readonly names: readonly string[];
  readonly rewards: Rewards;
  /** Moves for each player: m. */
  readonly moves: bigint;
  readonly start: number;
}

export interface Tournament {
  readonly names: readonly string[];
  /** n × n, row by row: 1 where the row's vertex beats the column's. */
  readonly beats: Uint8Array;
}

/** Which vertices a move may delete. */
export const RULE_SETS = ['kings', 'any'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export interface ThronesSpec {
  readonly kind: 'thrones';
  readonly rules: RuleSet;
  readonly tournament: Tournament;
}

export interface SumSpec {
  readonly kind: 'sum';
  readonly rules: RuleSet;
  readonly tournaments: readonly Tournament[];
  readonly heaps: readonly number[];
}

export type GameSpec = TokenSpec | ThronesSpec | SumSpec;

export const LIMITS = {
  tokenVertices: 2000,
  moves: 10n ** 18n,
  tournamentVertices: 200,
  winnerVertices: 32,
  grundyVertices: 28,
  sumTournaments: 26,
  sumHeaps: 26,
  heap: 1000,
  nameLength: 100,
} as const;

export function defaultNames(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `v${index + 1}`);
}
