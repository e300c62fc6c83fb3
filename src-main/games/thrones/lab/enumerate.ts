// Lists tournaments up to isomorphism, by canonical augmentation (McKay, “Isomorph-free exhaustive generation”, 1998).
//
// Each grows from a smaller one by a new vertex. Vertices rank by score, then signature, then rooted code, and a
// tournament is kept only when its newest vertex ranks first. So no list of earlier tournaments is needed.
import { InputError, OutOfReachError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import { lowestVertex } from '../masks';
import { CANONICAL_VERTICES, rootedCode } from './canonical';

export const MOST_ENUMERATED = CANONICAL_VERTICES;

/** OEIS A000568, from 1 vertex. */
export const TOURNAMENT_COUNTS = [
  1, 1, 2, 4, 12, 56, 456, 6880, 191_536, 9_733_056, 903_753_248, 154_108_311_168,
];
const REPORT_EVERY = 1024;

/** The number of vertices in each set. */
const SIZES = new Uint8Array(1 << MOST_ENUMERATED);
for (let set = 1; set < SIZES.length; set++) SIZES[set] = SIZES[set & (set - 1)] + 1;

/** `beats[x]` is the bit mask of the vertices that x beats. The array is reused, so copy it to keep it. */
export type Visitor = (beats: Uint32Array) => unknown;

/** Sums up the scores of the vertices that x beats. Relabelling does not change it. */
function signatureOf(beats: Uint32Array, x: number): number {
  let signature = 0;
  for (let rest = beats[x]; rest; rest &= rest - 1) signature += 1 << (3 * SIZES[beats[lowestVertex(rest)]]);
  return signature;
}

/** Whether the last vertex, known to have the lowest score, also leads those that share it. */
function lastComesFirst(beats: Uint32Array, rivals: number): boolean {
  if (!rivals) return true;
  const last = beats.length - 1;
  const signature = signatureOf(beats, last);
  let tied = 0;
  for (let rest = rivals; rest; rest &= rest - 1) {
    const other = signatureOf(beats, lowestVertex(rest));
    if (other < signature) return false;
    if (other === signature) tied |= rest & -rest;
  }
  const code = tied && rootedCode(beats, last);
  for (let rest = tied; rest; rest &= rest - 1)
    if (rootedCode(beats, lowestVertex(rest)) < code) return false;
  return true;
}

function hasSymmetry(beats: Uint32Array): boolean {
  return new Set(Array.from(beats, (_, root) => rootedCode(beats, root))).size < beats.length;
}

/** Visits the tournaments that have `parent` left once their first-ranking vertex is deleted. */
function forEachChild(parent: Uint32Array, visit: Visitor): 'stop' | undefined {
  const last = parent.length;
  const child = new Uint32Array(last + 1);
  const scoring = (score: number): number =>
    parent.reduce((set, beaten, x) => (SIZES[beaten] === score ? set | (1 << x) : set), 0);
  const lowest = Math.min(...parent.map((beaten) => SIZES[beaten]), last);
  const weakest = scoring(lowest);
  const nextWeakest = scoring(lowest + 1);
  // Only a symmetry of the parent can make two of its children alike.
  const seen = hasSymmetry(parent) ? new Set<number>() : undefined;
  for (let beaten = 0; beaten < 1 << last; beaten++) {
    // The new vertex must have the lowest score, and each vertex that it does not beat gains a point.
    const excess = SIZES[beaten] - lowest;
    if (excess > 1 || (excess === 1 && beaten & weakest)) continue;
    let rivals = 0;
    if (excess === 0) rivals = beaten & weakest;
    if (excess === 1) rivals = weakest | (beaten & nextWeakest);
    for (let x = 0; x < last; x++) child[x] = parent[x] | (((~beaten >> x) & 1) << last);
    child[last] = beaten;
    if (!lastComesFirst(child, rivals)) continue;
    if (seen && seen.size === seen.add(rootedCode(child, last)).size) continue;
    if (visit(child) === 'stop') return 'stop';
  }
  return undefined;
}

/** Visits one tournament of each isomorphism class, always in the same order, until `visit` returns 'stop'. */
export function forEachTournament(vertices: number, visit: Visitor, work: Work): void {
  if (!Number.isInteger(vertices) || vertices < 1)
    throw new InputError('A tournament needs at least 1 vertex.');
  if (vertices > MOST_ENUMERATED) {
    throw new OutOfReachError(
      `Tournaments are listed up to ${MOST_ENUMERATED} vertices. For more, pipe in the output of nauty's gentourng.`,
    );
  }
  const stage = `Going through the tournaments with ${vertices} vertices`;
  let visited = 0;
  const grow: Visitor = (beats) => {
    if (beats.length < vertices) return forEachChild(beats, grow);
    if (visited++ % REPORT_EVERY === 0) work.report(visited / TOURNAMENT_COUNTS[vertices - 1], stage);
    return visit(beats);
  };
  grow(new Uint32Array(1));
}
