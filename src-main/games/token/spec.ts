import { tableMemory } from '#native/memory';
import { formatDecimal, type Decimal } from '../../base/decimal';
import type { GameSpec } from '../spec';

export interface Rewards {
  /** Every reward is `scaled / 10^scale`, so that decimals add up and tie exactly. */
  readonly scale: number;
  /** n × n, row by row, 0 on the diagonal. Doubles where every entry is a safe integer. */
  readonly scaled: Float64Array | readonly bigint[];
}

export interface TokenSpec extends GameSpec {
  readonly kind: 'token';
  readonly names: readonly string[];
  readonly rewards: Rewards;
  /** Moves for each player: m. */
  readonly moves: bigint;
  readonly start: number;
}

export const MAX_MOVES = 10n ** 18n;

/** One reward in plain ASCII. */
export const rewardText = ({ names, rewards }: TokenSpec, from: number, to: number): string =>
  formatDecimal(BigInt(rewards.scaled[from * names.length + to]), rewards.scale);

/** Shared memory, so that threads read a large matrix without copying it. */
export function sharedDoubles(length: number): Float64Array {
  return new Float64Array(tableMemory(length * Float64Array.BYTES_PER_ELEMENT));
}

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** Brings a row-by-row matrix to one scale. */
export function toRewards(cells: readonly Decimal[]): Rewards {
  const scale = cells.reduce((most, cell) => Math.max(most, cell.scale), 0);
  const scaled = cells.map((cell) => cell.digits * 10n ** BigInt(scale - cell.scale));
  if (scaled.some((cell) => cell > MAX_SAFE || cell < -MAX_SAFE)) return { scale, scaled };
  const doubles = sharedDoubles(scaled.length);
  scaled.forEach((cell, index) => (doubles[index] = Number(cell)));
  return { scale, scaled: doubles };
}
