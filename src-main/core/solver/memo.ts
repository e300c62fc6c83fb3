// The solvers' table of positions. A `Map` holds at most 2²⁴ entries and would be copied between threads, so numeric
// keys go in an open-addressed hash table in shared memory, with linear probing. It doubles when it gets too full.
import { tableMemory } from '#native/memory';
import { OutOfReachError } from '../../base/errors';
import { grouped } from '../../base/words';
import type { Payoffs } from '../rules';

/** Position keys and a number for each, as plain data that can cross threads. */
export interface Memo {
  /** A hash table for numeric keys, in shared memory. A slot is free where its number is 0. */
  keys: Float64Array;
  numbers: Uint32Array;
  size: number;
  readonly byText: Map<string, number>;
}

/** About 400 MiB either way: a text key takes five times the room of a numeric one. */
export const MOST_POSITIONS = 23_000_000;
const TEXT_KEY_WEIGHT = 5;
const FULLEST = 0.7;
const FIRST_SLOTS = 1024;
/** Odd multipliers that mix bits well: MurmurHash3's, and 2³² over the golden ratio. */
const MURMUR = 0x85ebca6b;
const GOLDEN = 0x9e3779b1;

const slotsOf = (count: number): Pick<Memo, 'keys' | 'numbers'> => ({
  keys: new Float64Array(tableMemory(Float64Array.BYTES_PER_ELEMENT * count)),
  numbers: new Uint32Array(tableMemory(Uint32Array.BYTES_PER_ELEMENT * count)),
});

export const emptyMemo = (): Memo => ({ ...slotsOf(FIRST_SLOTS), size: 0, byText: new Map() });

/** The slot that holds the key, or the free one where it belongs. */
function slotFor({ keys, numbers }: Memo, key: number): number {
  const mask = keys.length - 1;
  const folded = key ^ Math.imul(key / 2 ** 32, MURMUR);
  // The top bits of the product are the best mixed.
  let slot = Math.imul(folded, GOLDEN) >>> Math.clz32(mask);
  while (numbers[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & mask;
  return slot;
}

function place(memo: Memo, key: number, number: number): void {
  const slot = slotFor(memo, key);
  memo.keys[slot] = key;
  memo.numbers[slot] = number;
}

/** 0 for a key that has no number. */
export function recall(memo: Memo, key: string | number): number {
  return typeof key === 'string' ? (memo.byText.get(key) ?? 0) : memo.numbers[slotFor(memo, key)];
}

/** The number must be above 0. */
export function remember(memo: Memo, key: string | number, number: number, most = MOST_POSITIONS): void {
  if (memo.size + TEXT_KEY_WEIGHT * memo.byText.size >= most) {
    const count = grouped(memo.size + memo.byText.size);
    throw new OutOfReachError(`This game needs more than the ${count} positions that fit in memory.`);
  }
  if (typeof key === 'string') return void memo.byText.set(key, number);
  const own = slotFor(memo, key);
  if (memo.numbers[own] !== 0) return void (memo.numbers[own] = number);
  if (++memo.size > FULLEST * memo.keys.length) {
    const { keys, numbers } = memo;
    Object.assign(memo, slotsOf(2 * keys.length));
    numbers.forEach((old, slot) => old !== 0 && place(memo, keys[slot], old));
  }
  place(memo, key, number);
}

export function renumber({ numbers, byText }: Memo, change: (number: number) => number): void {
  for (let slot = 0; slot < numbers.length; slot++)
    if (numbers[slot] !== 0) numbers[slot] = change(numbers[slot]);
  for (const [key, number] of byText) byText.set(key, change(number));
}

/** What a position comes to from there on: its payoffs leave out any points that have already been collected. */
export interface Worth {
  readonly payoffs: Payoffs;
  readonly grundy?: number;
  /** In a game that is won: how many moves are left, if the winner hurries and the loser delays. */
  readonly length?: number;
}

/** Every position's worth, as plain data that can cross threads. */
export interface PositionTable {
  /** Key → a place in `worths`. Place 0 means "not solved", and stays empty. */
  readonly memo: Memo;
  readonly worths: readonly Worth[];
  /** Whether some position can recur. Keys then always say whose turn it is. */
  readonly canRepeat?: boolean;
}
