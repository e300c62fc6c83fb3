import type { Arcs } from './arcs';
import { members, type VertexSet } from './vertex-set';

/**
 * Take a vertex x of highest score. If an even number of vertices beat x, delete x; otherwise delete a king
 * that beats x. Returns every deletion that some way of breaking ties allows.
 */
export function parityRuleMoves(arcs: Arcs, left: VertexSet): number[] {
  const kings = arcs.kings(left);
  if (kings.length < 2) return [];
  const highest = Math.max(...kings.map((x) => arcs.score(left, x)));
  const leaders = kings.filter((x) => arcs.score(left, x) === highest);
  const beatenBy = members(left).length - 1 - highest;
  return beatenBy % 2 === 0 ? leaders : kings.filter((king) => leaders.some((x) => arcs.beats(king, x)));
}
