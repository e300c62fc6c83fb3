import { opponentOf, unknownText, type Game, type Option, type SolvedGame, type SolveStatus } from './game';
import { playerName } from '../base/words';

/** What is known of an impartial position. Either part is absent while pending or out of reach. */
export interface Standing {
  readonly moverWins?: boolean;
  readonly grundy?: number;
}

/** Works a Grundy value out from the options' values, where all are known. */
export function mexSentence(
  subject: string,
  grundy: number | undefined,
  options: Standing[],
): string | undefined {
  const values = options.flatMap((option) => option.grundy ?? []);
  if (grundy === undefined || values.length < options.length) return undefined;
  if (values.length === 0) return `${subject} has no move, so its Grundy value is 0.`;
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const found = distinct.length === 1 ? `value ${distinct[0]}` : `values ${distinct.join(', ')}`;
  return `${subject} can move to ${found}. Its Grundy value is the least number missing from that list: ${grundy}.`;
}

/** The half of a solved game that every game of "the last mover wins" shares. */
export function judgeImpartial<P>(
  game: Game<P>,
  status: SolveStatus,
  standing: (position: P) => Standing,
): Pick<SolvedGame<P>, 'game' | 'value' | 'options' | 'verdict'> {
  const value: SolvedGame<P>['value'] = (position) => {
    const { moverWins, grundy } = standing(position);
    if (moverWins === undefined) return { text: unknownText(status) };
    const winner = moverWins ? game.mover(position) : opponentOf(game.mover(position));
    return { winner, exact: grundy?.toString(), text: `P${winner} · ${grundy ?? unknownText(status)}` };
  };
  return {
    game,
    value,
    options(position) {
      const { moverWins } = standing(position);
      const options = game.moves(position).map((move): Option => {
        // In a lost position all moves tie.
        if (moverWins === false) return { move, optimal: true };
        const opponentWins = standing(game.play(position, move)).moverWins;
        if (opponentWins === false) return { move, optimal: true };
        return moverWins && opponentWins ? { move, optimal: false, cost: 'loses' } : { move };
      });
      const rank = ({ optimal }: Option): number => [true, undefined, false].indexOf(optimal);
      return options.sort((a, b) => rank(a) - rank(b));
    },
    verdict(position) {
      const { winner, exact } = value(position);
      return winner && `${playerName(winner)} wins${exact === undefined ? '' : ` · Grundy value ${exact}`}`;
    },
  };
}
