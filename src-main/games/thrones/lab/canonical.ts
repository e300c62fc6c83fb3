// A canonical form for small tournaments, by individualisation and refinement, as in nauty.
//
// The vertices are split into ordered cells by how many of each cell they beat. Where a cell will not split, each of
// its vertices is put first in turn. Every order so reached reads the arcs as a binary number, and the least is the
// code.
import { lowestVertex } from '../masks';

/** The 45 arcs of this many vertices, and the keys of the refinement, are exact in a double. */
export const CANONICAL_VERTICES = 10;

const POWERS_OF_TEN = Float64Array.from({ length: CANONICAL_VERTICES + 1 }, (_, power) => 10 ** power);
const keys = new Float64Array(CANONICAL_VERTICES);
const order = new Uint8Array(CANONICAL_VERTICES);
/** An ordered partition for each depth of the search: a vertex's rank is how many lie in earlier cells. */
const partitions = Array.from({ length: CANONICAL_VERTICES + 1 }, () => new Uint8Array(CANONICAL_VERTICES));

/**
 * Splits cells by how many of each cell a vertex beats, until none splits. Returns the rank of the first cell that
 * still holds several vertices, or −1.
 */
function refine(beats: Uint32Array, ranks: Uint8Array): number {
  const n = beats.length;
  for (;;) {
    for (let x = 0; x < n; x++) {
      let key = ranks[x] * POWERS_OF_TEN[CANONICAL_VERTICES];
      for (let rest = beats[x]; rest; rest &= rest - 1) key += POWERS_OF_TEN[ranks[lowestVertex(rest)]];
      keys[x] = key;
    }
    let changed = false;
    let taken = 0;
    let shared = 0;
    for (let x = 0; x < n; x++) {
      let rank = 0;
      for (let y = 0; y < n; y++) rank += Number(keys[y] < keys[x]);
      changed ||= rank !== ranks[x];
      ranks[x] = rank;
      shared |= taken & (1 << rank);
      taken |= 1 << rank;
    }
    if (!shared || !changed) return lowestVertex(shared);
  }
}

function codeOf(beats: Uint32Array, ranks: Uint8Array): number {
  const n = beats.length;
  for (let x = 0; x < n; x++) order[ranks[x]] = x;
  let code = 0;
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) code = 2 * code + ((beats[order[i]] >> order[j]) & 1);
  }
  return code;
}

/** The least code over the orders that refine the partition at `depth`, with `chosen` first in its cell. */
function leastCode(beats: Uint32Array, depth: number, chosen: number): number {
  const coarse = partitions[depth];
  const ranks = partitions[depth + 1];
  for (let x = 0; x < beats.length; x++)
    ranks[x] = coarse[x] + Number(coarse[x] === coarse[chosen] && x !== chosen);
  const cell = refine(beats, ranks);
  if (cell < 0) return codeOf(beats, ranks);
  let least = Infinity;
  for (let x = 0; x < beats.length; x++) {
    if (ranks[x] === cell) least = Math.min(least, leastCode(beats, depth + 1, x));
  }
  return least;
}

/** Two codes are equal exactly when an isomorphism takes one tournament to the other, and root to root. */
export function rootedCode(beats: Uint32Array, root: number): number {
  return leastCode(beats, 0, root);
}
