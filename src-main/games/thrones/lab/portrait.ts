import { displayName } from '../../../base/words';
import { fromTriangle } from '../formats/triangle';
import { masksOf } from '../masks';
import { Facts } from './facts';
import { smallInstance, type Variant } from './instance';
import { SMALL } from './population';

/** A small tournament at a glance. */
export interface Portrait extends Variant {
  readonly triangle: string;
  readonly vertices: readonly { name: string; score: number; king: boolean; beats: readonly number[] }[];
  readonly winner: 1 | 2;
  readonly grundy?: number;
}

/** A larger tournament is too dense to sketch, and too slow to solve in passing. */
export function portraitOf(triangle: string, { rules, misere }: Variant): Portrait | undefined {
  const tournament = fromTriangle(triangle);
  if (tournament.names.length > SMALL) return undefined;
  const facts = new Facts(smallInstance(masksOf(tournament), { rules, misere }));
  const vertices = tournament.names.map((name, u) => ({
    name: displayName(name),
    score: facts.scores[u],
    king: facts.isKing(u),
    beats: facts.vertices.filter((v) => facts.beats(u, v)),
  }));
  return {
    triangle,
    rules,
    misere,
    vertices,
    winner: facts.moverWins() ? 1 : 2,
    grundy: misere ? undefined : facts.grundy(),
  };
}
