import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start from neighbouring states; a jump separates them.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** Both ends included. */
export const between = (random: Random, least: number, most: number): number =>
  least + random(most - least + 1);

/** Different whole numbers from 1 to `most`, in the order drawn. */
export function sample(random: Random, count: number, most: number): number[] {
  const drawn = new Set<number>();
  while (drawn.size < count) drawn.add(between(random, 1, most));
  return [...drawn];
}

export const MAX_SEED = 2 ** 32 - 1;

export const anySeed = (): number => Math.floor(Math.random() * MAX_SEED);
