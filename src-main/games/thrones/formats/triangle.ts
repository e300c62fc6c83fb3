import { InputError } from '../../../base/errors';
import { defaultNames } from '../../../base/words';
import { quote } from '../../../formats/text';
import { LIMITS, type Tournament } from '../spec';

/** The n with n(n − 1)/2 pairs; a fraction where there is none. */
export const verticesFor = (pairs: number): number => (1 + Math.sqrt(1 + 8 * pairs)) / 2;

export const isTriangle = (text: string): boolean =>
  /^[01]+$/.test(text) && Number.isInteger(verticesFor(text.length));

/** The triangle of one vertex is empty, which a list would lose. A list has it as digraph6 writes it. */
export const ONE_VERTEX = '&@?';

export const asLine = (triangle: string): string => triangle || ONE_VERTEX;

export function checkTournamentSize(vertices: number): void {
  if (vertices > LIMITS.vertices) {
    throw new InputError(`A tournament may have at most ${LIMITS.vertices} vertices; this has ${vertices}.`);
  }
}

const namesBySize: string[][] = [];

/** `bits` has a byte for each pair (1,2), (1,3) … (2,3) …: 1 where the earlier vertex wins. */
export function fromPairs(bits: Uint8Array): Tournament {
  const n = verticesFor(bits.length);
  const beats = new Uint8Array(n * n);
  for (let i = 0, pair = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) beats[bits[pair++] ? i * n + j : j * n + i] = 1;
  }
  return { names: (namesBySize[n] ??= defaultNames(n)), beats };
}

export function trianglePairs(text: string): Uint8Array {
  const stray = /[^01]/.exec(text);
  if (stray) {
    throw new InputError(
      `An upper triangle holds only 0s and 1s; character ${stray.index + 1} is ${quote(stray[0])}.`,
    );
  }
  const n = verticesFor(text.length);
  if (!Number.isInteger(n)) {
    const sizes = [Math.floor(n), Math.ceil(n)].map(
      (size) => `${size} vertices need ${(size * (size - 1)) / 2}`,
    );
    throw new InputError(`${text.length} digits are no upper triangle: ${sizes.join(', and ')}.`);
  }
  checkTournamentSize(n);
  const bits = new Uint8Array(text.length);
  for (let pair = 0; pair < text.length; pair++) bits[pair] = text.charCodeAt(pair) & 1;
  return bits;
}

export const fromTriangle = (text: string): Tournament => fromPairs(trianglePairs(text));

export function toTriangle({ names, beats }: Tournament): string {
  const n = names.length;
  return names.map((_, i) => beats.subarray(i * n + i + 1, (i + 1) * n).join('')).join('');
}
