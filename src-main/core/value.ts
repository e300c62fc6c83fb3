import { compare, subtract, type Exact } from '../base/exact';
import { hasResult, opponentOf, wonBy, type Payoffs, type Player, type Rules } from './rules';

export type Result = Player | 'draw';

/** What best play comes to. A part is absent where it is not known, or means nothing for the game. */
export interface Value {
  readonly payoffs?: Payoffs;
  readonly result?: Result;
  readonly grundy?: number;
}

export const UNKNOWN: Value = {};

/** Who has won with these payoffs, in a game that has winners. */
export function resultOf({ tieGoesTo }: Rules, [first]: Payoffs): Result {
  const sign = compare(first, 0);
  return sign === 0 ? (tieGoesTo ?? 'draw') : sign > 0 ? 1 : 2;
}

export const valueOf = (rules: Rules, payoffs: Payoffs, grundy?: number): Value => ({
  payoffs,
  result: hasResult(rules) ? resultOf(rules, payoffs) : undefined,
  grundy,
});

/** How much more `player` gets from `a` than from `b`, if both are known. */
export const advantage = (player: Player, a: Value, b: Value): Exact | undefined =>
  a.payoffs && b.payoffs && subtract(a.payoffs[player - 1], b.payoffs[player - 1]);

/** The one number that a value comes to, where its game has one: a Grundy value, or Player 1's payoff. */
export function numberOf(rules: Rules, { payoffs, grundy }: Value): Exact | undefined {
  if (rules.stakes === 'general-sum') return undefined;
  return rules.stakes === 'win' && !rules.odds ? grundy : payoffs?.[0];
}

/** What is known of a position of an impartial game, whoever is to move. */
export interface Standing {
  readonly moverWins?: boolean;
  readonly grundy?: number;
}

export function impartialValue({ moverWins, grundy }: Standing, mover: Player): Value {
  if (moverWins === undefined) return UNKNOWN;
  const result = moverWins ? mover : opponentOf(mover);
  return { payoffs: wonBy(result), result, grundy };
}

/** The least number that is missing from a list: the rule for Grundy values. */
export function mex(numbers: readonly (number | undefined)[]): number {
  let least = 0;
  while (numbers.includes(least)) least++;
  return least;
}
