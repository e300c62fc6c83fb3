import { opponentOf, wonBy, type Payoffs, type Player } from '../core/rules';

/** The part of `Rules` that most games share: a position knows whose turn it is, and whoever moves last has won. */
export abstract class LastMoveWins {
  readonly stakes = 'win';
  declare readonly players?: readonly string[];

  mover({ turn }: { readonly turn: Player }): Player {
    return turn;
  }

  payoffs({ turn }: { readonly turn: Player }): Payoffs {
    return wonBy(opponentOf(turn));
  }
}
