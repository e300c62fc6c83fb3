import { InputError } from '../../base/errors';
import { seededRandom } from '../../base/random';
import { defaultNames } from '../../base/words';
import type { Tournament } from './spec';

/** `earlierWins` is asked once for each pair i < j, in upper-triangle order. */
export function buildTournament(
  names: readonly string[],
  earlierWins: (i: number, j: number) => boolean,
): Tournament {
  const size = names.length;
  const beats = new Uint8Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) beats[earlierWins(i, j) ? i * size + j : j * size + i] = 1;
  }
  return { names, beats };
}

export function randomTournament(size: number, seed: number): Tournament {
  const random = seededRandom(seed);
  return buildTournament(defaultNames(size), () => random(2) === 1);
}

export function transitiveTournament(size: number): Tournament {
  return buildTournament(defaultNames(size), () => true);
}

/** Round a circle, each vertex beats the next half of the others. */
export function rotationalTournament(size: number): Tournament {
  if (size % 2 === 0)
    throw new InputError(`A rotational tournament needs an odd number of vertices, not ${size}.`);
  return buildTournament(defaultNames(size), (i, j) => j - i < size / 2);
}

/** i beats j when j − i is a square modulo the prime `size`. */
export function paleyTournament(size: number): Tournament {
  const residues = Array.from({ length: size }, (_, x) => x);
  if (size % 4 !== 3 || residues.some((divisor) => divisor > 1 && size % divisor === 0)) {
    throw new InputError(
      `A Paley tournament needs a prime that leaves 3 when divided by 4 (3, 7, 11, 19, 23, 31 …), not ${size}.`,
    );
  }
  const squares = new Set(residues.map((x) => (x * x) % size));
  return buildTournament(defaultNames(size), (i, j) => squares.has(j - i));
}
