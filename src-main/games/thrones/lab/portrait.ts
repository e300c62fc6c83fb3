import { displayName } from '../../../base/words';
import { fromTriangle } from '../formats/triangle';
import { masksOf } from '../masks';
import type { RuleSet } from '../spec';
import { Facts, smallInstance } from './facts';

/** A small tournament at a glance. */
export interface Portrait {
  readonly triangle: string;
  readonly rules: RuleSet;
  readonly vertices: readonly { name: string; score: number; king: boolean; beats: readonly number[] }[];
  readonly winner: 1 | 2;
  readonly grundy: number;
}

export function portraitOf(triangle: string, rules: RuleSet): Portrait {
  const tournament = fromTriangle(triangle);
  const facts = new Facts(smallInstance(masksOf(tournament), rules));
  const vertices = tournament.names.map((name, u) => ({
    name: displayName(name),
    score: facts.scores[u],
    king: facts.isKing(u),
    beats: facts.vertices.filter((v) => facts.beats(u, v)),
  }));
  return { triangle, rules, vertices, winner: facts.moverWins() ? 1 : 2, grundy: facts.grundy() };
}
