import type { Rewards } from '../games/spec';

/** The exact number `digits / 10^scale`. */
export interface Decimal {
  readonly digits: bigint;
  readonly scale: number;
}

/** Reads the plain ASCII form that `formatDecimal` writes. */
export function parseDecimal(text: string): Decimal | undefined {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(text);
  if (!match) return undefined;
  const fraction = (match[3] ?? '').replace(/0+$/, '');
  return { digits: BigInt(`${match[1]}0${match[2]}${fraction}`), scale: fraction.length };
}

/** Plain ASCII, with no exponent and no trailing zeros: "-1", "0.3". */
export function formatDecimal(digits: bigint, scale: number): string {
  if (scale === 0) return String(digits);
  const text = String(digits < 0n ? -digits : digits).padStart(scale + 1, '0');
  const fraction = text.slice(-scale).replace(/0+$/, '');
  return `${digits < 0n ? '-' : ''}${text.slice(0, -scale)}${fraction && `.${fraction}`}`;
}

/** Shared memory, so that threads read a large matrix without copying it. */
export function sharedDoubles(length: number): Float64Array {
  return new Float64Array(new SharedArrayBuffer(length * Float64Array.BYTES_PER_ELEMENT));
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
