import type { ThronesBoard } from '../board';
import type { Move } from '../../core/game';
import type { RuleSet } from '../spec';
import { displayName } from '../../base/words';
import type { Arcs } from './arcs';
import { has, members, type VertexSet } from './vertex-set';

export function tournamentBoard(
  arcs: Arcs,
  left: VertexSet,
  rules: RuleSet,
  moveFor: (name: string) => Move,
): ThronesBoard {
  const all = members(arcs.all);
  const kings = arcs.kings(left);
  const heirs = arcs.heirs(left);
  const deletable = arcs.deletable(left, rules);
  return {
    kind: 'thrones',
    vertices: arcs.tournament.names.map((name, x) => ({
      name: displayName(name),
      deleted: !has(left, x),
      king: kings.includes(x),
      score: arcs.score(left, x),
      heirs: heirs.get(x) ?? [],
      move: deletable.includes(x) ? moveFor(name) : null,
      unreached: has(left, x) ? members(arcs.unreached(left, x)) : [],
      via: all.map((y) => (has(left, x) && has(left, y) ? arcs.via(left, x, y) : -1)),
    })),
    beats: all.map((x) => all.map((y) => Number(arcs.beats(x, y))).join('')),
  };
}
