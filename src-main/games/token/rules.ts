import { InputError } from '../../base/errors';
import type { Game, Heuristic, Move, Player, Wording } from '../../core/game';
import type { TokenSpec } from '../spec';
import { counted, displayName, typeset } from '../../base/words';
import { formatDecimal } from '../../base/decimal';

export interface TokenPosition {
  readonly vertex: number;
  readonly plies: bigint;
  /** Player 1's and Player 2's points so far, scaled like the rewards. */
  readonly scores: readonly [bigint, bigint];
}

export const leadOf = ({ scores }: TokenPosition): bigint => scores[0] - scores[1];

/** A tie goes to Player 2. */
export const winnerByLead = (lead: bigint): Player => (lead > 0n ? 1 : 2);

/** One reward in plain ASCII. */
export const rewardText = ({ names, rewards }: TokenSpec, from: number, to: number): string =>
  formatDecimal(BigInt(rewards.scaled[from * names.length + to]), rewards.scale);

export class TokenGame implements Game<TokenPosition> {
  readonly scored = true;
  readonly start: TokenPosition;
  readonly wording: Wording<TokenPosition>;
  readonly heuristics: readonly Heuristic<TokenPosition>[] = [
    { name: 'Greedy', candidates: (position) => this.greedyMoves(position) },
  ];
  private readonly vertices: Map<Move, number>;

  constructor(readonly spec: TokenSpec) {
    this.start = { vertex: spec.start, plies: 2n * spec.moves, scores: [0n, 0n] };
    this.vertices = new Map(spec.names.map((name, index) => [name, index]));
    this.wording = wordingOf(this);
  }

  mover({ plies }: TokenPosition): Player {
    return plies % 2n === 0n ? 1 : 2;
  }

  moves({ vertex, plies }: TokenPosition): Move[] {
    return plies === 0n ? [] : this.spec.names.filter((_, index) => index !== vertex);
  }

  play(position: TokenPosition, move: Move): TokenPosition {
    const reward = this.rewardFor(position, move);
    const [first, second] = position.scores;
    return {
      vertex: this.vertexOf(move),
      plies: position.plies - 1n,
      scores: this.mover(position) === 1 ? [first + reward, second] : [first, second + reward],
    };
  }

  key({ vertex, plies }: TokenPosition): string {
    return `${vertex}/${plies}`;
  }

  outcome(position: TokenPosition): Player {
    return winnerByLead(leadOf(position));
  }

  shape({ plies }: TokenPosition): { branching: number; plies: bigint } {
    return { branching: this.spec.names.length - 1, plies };
  }

  vertexOf(move: Move): number {
    const vertex = this.vertices.get(move);
    if (vertex === undefined) throw new InputError(`There is no vertex named ${move}.`);
    return vertex;
  }

  reward(from: number, to: number): bigint {
    return BigInt(this.spec.rewards.scaled[from * this.spec.names.length + to]);
  }

  rewardFor(position: TokenPosition, move: Move): bigint {
    return this.reward(position.vertex, this.vertexOf(move));
  }

  /** A scaled amount in plain ASCII. */
  plain(amount: bigint): string {
    return formatDecimal(amount, this.spec.rewards.scale);
  }

  /** A scaled amount for display. */
  shown(amount: bigint): string {
    return typeset(this.plain(amount));
  }

  name(vertex: number): string {
    return displayName(this.spec.names[vertex]);
  }

  greedyMoves(position: TokenPosition): Move[] {
    const moves = this.moves(position);
    const rewards = moves.map((move) => this.rewardFor(position, move));
    const most = rewards.reduce((a, b) => (b > a ? b : a), rewards[0]);
    return moves.filter((_, index) => rewards[index] === most);
  }
}

function wordingOf(game: TokenGame): Wording<TokenPosition> {
  const { names } = game.spec;
  return {
    summary: `Token game · ${counted(names.length, 'vertex', 'vertices')} · ${counted(game.spec.moves, 'move')} each`,
    legend: 'Badge: Player 1’s final lead under best play. A tie goes to Player 2.',
    edgeHeading: 'Reward',
    nodeLabel: ({ vertex }) => game.name(vertex),
    edgeLabel: (position, move) => game.shown(game.rewardFor(position, move)),
    plainLabel: ({ vertex }) => names[vertex],
    plainEdgeLabel: (position, move) => game.plain(game.rewardFor(position, move)),
    moveLabel: displayName,
    moveClause: (position, move) =>
      `moves from ${game.name(position.vertex)} to ${displayName(move)} for ${game.shown(game.rewardFor(position, move))}`,
    ending(position) {
      const [first, second] = position.scores.map((score) => game.shown(score));
      if (leadOf(position) === 0n) return `It is ${first} to ${second}: a tie, so Player 2 wins.`;
      return game.outcome(position) === 1
        ? `Player 1 wins ${first} to ${second}.`
        : `Player 2 wins ${second} to ${first}.`;
    },
  };
}
