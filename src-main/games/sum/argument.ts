import type { Argument } from '../../core/argument';
import type { Game } from '../../core/game';
import { opponentOf, type Player } from '../../core/rules';
import { playerName } from '../../core/words';
import { LAST_MOVE_NOTATION, lastMoveFormulas, NO_MOVE_CLAIM } from '../../proofs/quantifiers';
import type { SumGame, SumPosition } from './rules';
import type { SumValues } from './values';

export function sumArgument(
  { rules: game, wording }: Game<SumGame>,
  values: SumValues,
  winner: Player,
): Argument<SumPosition> {
  const [winnerName, loserName] = [playerName(winner), playerName(opponentOf(winner))];
  const repeats = `From XOR 0, any move by ${loserName} changes one part’s value and so the XOR, which ${winnerName} can bring back to 0 again. The game is finite and ends at XOR 0, so ${winnerName} moves last.`;
  const isOver = game.moves(game.start).length === 0;
  return {
    claim: isOver
      ? NO_MOVE_CLAIM
      : {
          text: `Whatever ${loserName} does, ${winnerName} can make the last move, by always leaving an XOR of 0.`,
          formulas: lastMoveFormulas(winner),
        },
    preliminaries: [
      ...(isOver ? [] : [LAST_MOVE_NOTATION]),
      'By the Sprague–Grundy theorem each part plays like a Nim heap the size of its Grundy value. ⊕ is XOR: adding in binary without carrying.',
      ...values.workings(game.start),
      `So the sum has value ${values.equation(game.start, '⊕')}.`,
      ...(isOver ? [] : [repeats]),
    ].join(' '),
    isOneRound: true,
    valueQuestion: () => 'What is the XOR of the parts’ values at the ringed position?',
    lemma: (position) => ({
      subject: wording.nodeLabel(position),
      text: `With ${wording.nodeLabel(position)} left and ${loserName} to move, ${winnerName} wins.`,
    }),
    whyReplyWorks: (position) =>
      `The XOR was ${values.equation(position, '⊕')}, and this move brings it to 0.`,
    closing({ positions }) {
      const last = positions[positions.length - 1];
      const formulas = [values.equation(last, String.raw`\oplus`)];
      if (game.moves(last).length === 0) return { text: wording.ending(last), formulas };
      // One full round shows the pattern, and the theorem carries it on.
      return positions.length > 2
        ? {
            text: `The XOR is 0 again with ${loserName} to move, so ${winnerName} carries on as the plan says.`,
            formulas,
          }
        : undefined;
    },
    citation: (_, lemmaName) => ({
      text: `The XOR is 0 with ${loserName} to move, so ${lemmaName} applies.`,
    }),
  };
}
