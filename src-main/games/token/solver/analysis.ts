import type { Move } from '../../../core/rules';
import { leadOf, type TokenGame, type TokenPosition } from '../rules';
import { valueAt, type TokenTable } from './value-table';

export interface RankedMove {
  readonly move: Move;
  readonly reward: bigint;
  /** The lead that the opponent can force afterwards: V(k − 1, j). */
  readonly answer: bigint;
  /** `reward − answer` */
  readonly gain: bigint;
}

const descending = (a: bigint, b: bigint): number => Math.sign(Number(b - a));

/** Ties go to the larger reward, and then stay in the order of the vertices. */
const byMerit = (a: RankedMove, b: RankedMove): number =>
  descending(a.gain, b.gain) || descending(a.reward, b.reward);

/** Reads a game's positions against its table of values. */
export class TokenAnalysis {
  constructor(
    readonly game: TokenGame,
    private readonly table: TokenTable,
  ) {}

  /** V(k, i): the lead that the mover can force in the plies that are left. */
  forced(plies: bigint, vertex: number): bigint {
    return valueAt(this.table, plies, vertex);
  }

  /** Player 1's final lead under best play. */
  finalLead(position: TokenPosition): bigint {
    const forced = this.forced(position.plies, position.vertex);
    return leadOf(position) + (this.game.mover(position) === 1 ? forced : -forced);
  }

  /** Best first. */
  ranked(position: TokenPosition): RankedMove[] {
    return this.weighed(position).sort(byMerit);
  }

  best(position: TokenPosition): RankedMove | undefined {
    const moves = this.weighed(position);
    return moves.reduce<RankedMove | undefined>(
      (best, next) => (best && byMerit(best, next) <= 0 ? best : next),
      undefined,
    );
  }

  private weighed(position: TokenPosition): RankedMove[] {
    return this.game.moves(position).map((move) => {
      const vertex = this.game.vertexOf(move);
      const reward = this.game.reward(position.vertex, vertex);
      const answer = this.forced(position.plies - 1n, vertex);
      return { move, reward, answer, gain: reward - answer };
    });
  }
}
