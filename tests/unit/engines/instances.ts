import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded whole numbers from `low` to `high`, both included. */
export function dice(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (low: number, high: number) => uniformInt(generator, low, high);
}

export function tournamentOf(vertices: number, earlierWins: (i: number, j: number) => boolean) {
  const beats = new Uint32Array(vertices);
  for (let i = 0; i < vertices; i++) {
    for (let j = i + 1; j < vertices; j++) {
      if (earlierWins(i, j)) beats[i] |= 1 << j;
      else beats[j] |= 1 << i;
    }
  }
  return beats;
}

/** The stronger of two vertices wins `percent` times in a hundred. Strengths are shuffled. */
export function randomTournament(vertices: number, seed: number, percent = 50) {
  const roll = dice(seed);
  const strength = Array.from({ length: vertices }, () => roll(0, 1e9));
  return tournamentOf(vertices, (i, j) => strength[i] > strength[j] === roll(1, 100) <= percent);
}

export function fromTriangle(triangle: string) {
  let at = 0;
  return tournamentOf((1 + Math.sqrt(1 + 8 * triangle.length)) / 2, () => triangle[at++] === '1');
}

export const everyone = (beats: Uint32Array) => 2 ** beats.length - 1;

export const toTriangle = (beats: Uint32Array) =>
  [...beats].flatMap((beaten, i) => [...beats.keys()].slice(i + 1).map((j) => (beaten >>> j) & 1)).join('');
