import { InputError } from '../../base/errors';
import { opponentOf, type Game, type Heuristic, type Move, type Player, type Wording } from '../../core/game';
import type { ThronesSpec } from '../spec';
import { counted, displayName, playerName } from '../../base/words';
import { Arcs } from './arcs';
import { leftLabel } from './labels';
import { parityRuleMoves } from './parity-rule';
import { members, without, type VertexSet } from './vertex-set';

export interface ThronesPosition {
  readonly left: VertexSet;
  readonly turn: Player;
}

const LABEL_ROOM = 24;

export class ThronesGame implements Game<ThronesPosition> {
  readonly arcs: Arcs;
  readonly names: readonly string[];
  readonly start: ThronesPosition;
  readonly wording: Wording<ThronesPosition>;
  readonly heuristics: readonly Heuristic<ThronesPosition>[] = [
    {
      name: 'Parity rule',
      candidates: ({ left }) => parityRuleMoves(this.arcs, left).map((x) => this.names[x]),
    },
  ];

  constructor(readonly spec: ThronesSpec) {
    this.arcs = new Arcs(spec.tournament);
    this.names = spec.tournament.names;
    this.start = { left: this.arcs.all, turn: 1 };
    this.wording = wordingOf(this);
  }

  mover({ turn }: ThronesPosition): Player {
    return turn;
  }

  moves({ left }: ThronesPosition): Move[] {
    return this.arcs.deletable(left, this.spec.rules).map((x) => this.names[x]);
  }

  play({ left, turn }: ThronesPosition, move: Move): ThronesPosition {
    return { left: without(left, this.vertexOf(move)), turn: opponentOf(turn) };
  }

  key({ left }: ThronesPosition): string {
    return left.toString(36);
  }

  outcome({ turn }: ThronesPosition): Player {
    return opponentOf(turn);
  }

  vertexOf(move: Move): number {
    const vertex = this.names.indexOf(move);
    if (vertex < 0) throw new InputError(`There is no vertex named ${move}.`);
    return vertex;
  }

  name(vertex: number): string {
    return displayName(this.names[vertex]);
  }
}

function wordingOf(game: ThronesGame): Wording<ThronesPosition> {
  const { names, arcs } = game;
  return {
    summary: `Game of Thrones · ${counted(names.length, 'vertex', 'vertices')}`,
    legend: 'Node: the vertices left. Badge: who wins, and the Grundy value.',
    nodeLabel: ({ left }) => leftLabel(names, left, LABEL_ROOM),
    edgeLabel: (_, move) => displayName(move),
    plainLabel: ({ left }) =>
      members(left)
        .map((x) => names[x])
        .join(' '),
    plainEdgeLabel: (_, move) => move,
    moveLabel: displayName,
    moveClause: (_, move) => `deletes ${displayName(move)}`,
    ending(position) {
      const king = `${game.name(arcs.kings(position.left)[0])} is the only king`;
      if (position.left === arcs.all) return `${king}, so Player 1 has no move and Player 2 wins.`;
      return `${king} left. ${playerName(game.outcome(position))} deleted last, and wins.`;
    },
  };
}
