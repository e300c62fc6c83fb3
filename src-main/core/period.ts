// The period of one heap's Grundy values, proved from a finite run of them.
//
// In a subtraction game a value depends only on those just before it, as far back as the largest amount. Once that many
// values in a row repeat, all do. In an octal game that takes at most t counters, Guy and Smith (1956) showed that if
// G(n + p) = G(n) for s ≤ n < 2s + p + t, with s ≥ 1, then it holds for every n ≥ s. Any period is a multiple of the
// least, and starts at the same heap, so the first that meets the condition is the least.
import type { Work } from '../base/work';
import { mex } from './value';

/** A game of heaps that one of those theorems is about. Digit k of an octal code is for taking k counters. */
export type HeapGame =
  | { readonly kind: 'subtraction'; readonly amounts: readonly number[] }
  | { readonly kind: 'octal'; readonly digits: readonly number[] };

export interface Period {
  readonly period: number;
  /** The least heap from which it holds. */
  readonly from: number;
}

export interface ProvedPeriod extends Period {
  readonly game: HeapGame;
  /** The most that a move takes: the theorem's t. */
  readonly mostTaken: number;
  /** The theorem needs G(n + period) = G(n) for `from` ≤ n < `until`. */
  readonly until: number;
  /** The Grundy values that this compares: of every heap below `until + period`. */
  readonly values: readonly number[];
}

export const MOST_HEAPS = { subtraction: 2 ** 16, octal: 2 ** 14 };
const FIRST_HEAPS = 64;

function octalValue(digits: readonly number[], values: readonly number[], heap: number): number {
  const isReached: boolean[] = [];
  for (const [taken, digit] of digits.entries()) {
    const left = heap - taken;
    if (digit & 1 && left === 0) isReached[0] = true;
    if (digit & 2 && left > 0) isReached[values[left]] = true;
    if (digit & 4)
      for (let part = 1; 2 * part <= left; part++) isReached[values[part] ^ values[left - part]] = true;
  }
  let value = 0;
  while (isReached[value]) value++;
  return value;
}

/** Adds to `values` until it has the Grundy value of every heap below `count`. */
export function heapValuesOf(game: HeapGame, count: number, work: Work, values: number[] = []): number[] {
  for (let heap = values.length; heap < count; heap++) {
    if (heap % 256 === 0) work.report(heap / count, 'Finding Grundy values');
    values.push(
      game.kind === 'octal'
        ? octalValue(game.digits, values, heap)
        : mex(game.amounts.filter((amount) => amount <= heap).map((amount) => values[heap - amount])),
    );
  }
  return values;
}

/** The first place from which the rest of a list repeats at this distance. */
export function repeatsFrom(values: readonly unknown[], period: number): number {
  let from = values.length - period;
  while (from > 0 && values[from - 1] === values[from - 1 + period]) from--;
  return from;
}

function periodProvedBy(game: HeapGame, values: readonly number[]): ProvedPeriod | undefined {
  const isOctal = game.kind === 'octal';
  const mostTaken = isOctal ? Math.max(0, game.digits.findLastIndex(Boolean)) : Math.max(...game.amounts);
  for (let period = 1; period < values.length; period++) {
    const from = repeatsFrom(values, period);
    const until = isOctal ? 2 * Math.max(1, from) + period + mostTaken : from + mostTaken;
    if (until + period <= values.length)
      return { game, period, from, mostTaken, until, values: values.slice(0, until + period) };
  }
  return undefined;
}

/** Undefined if `most` values prove none. */
export function provePeriod(
  game: HeapGame,
  work: Work,
  most = MOST_HEAPS[game.kind],
): ProvedPeriod | undefined {
  const values: number[] = [];
  for (let count = FIRST_HEAPS; count <= most; count *= 2) {
    const proved = periodProvedBy(game, heapValuesOf(game, count, work, values));
    if (proved) return proved;
  }
  return undefined;
}

/** The Grundy value of a heap of any size. */
export const valueByPeriod = ({ values, period, from }: ProvedPeriod, heap: bigint): number =>
  values[heap < from ? Number(heap) : from + Number((heap - BigInt(from)) % BigInt(period))];

/** A guess: the period that explains a list with the least to state, if it shows twice over and fills half the list. */
export function periodIn(values: readonly unknown[]): Period | undefined {
  let best: Period | undefined;
  for (
    let period = 1;
    2 * period <= values.length && period < (best ? best.from + best.period : Infinity);
    period++
  ) {
    const from = repeatsFrom(values, period);
    const isSeen = values.length - from >= Math.max(2 * period + 1, values.length / 2);
    if (isSeen && (!best || from + period < best.from + best.period)) best = { period, from };
  }
  return best;
}

/** Why the period goes on for ever. */
export function periodReason({ game, period, from, until, mostTaken }: ProvedPeriod, name: string): string {
  const range = until - from > 1 ? `every ${name} from ${from} to ${until - 1}` : `${name} = ${from}`;
  const evidence = `G(${name} + ${period}) = G(${name}) for ${range}.`;
  return game.kind === 'octal'
    ? `${evidence} By Guy and Smith’s theorem for octal games, that is enough for it to hold for ever.`
    : `${evidence} No move takes more than ${mostTaken}, so each later Grundy value repeats too.`;
}
