import { lettered } from '../../base/words';
import type { Argument } from '../../core/argument';
import type { Game } from '../../core/game';
import { opponentOf, type Player } from '../../core/rules';
import type { Premise } from '../../core/solved';
import { nameOf } from '../../core/words';
import { lastMoveClaim } from '../../proofs/quantifiers';
import type { SumGame, SumPosition } from './rules';
import type { SumValues } from './values';

const XOR_LEMMA: Premise = {
  statement: {
    subject: 'restoring an XOR of 0',
    text: 'If the XOR of the parts’ values is 0, every move makes it non-zero. If it is not 0, some move makes it 0.',
  },
  proof:
    'A move changes one part, and no move keeps a part’s value, since that value is missing from those it can move to. So every move changes the XOR. ' +
    'Now let the XOR be X, which is not 0. Some part’s value g has a 1 in the highest place where X has one, so g ⊕ X is less than g. ' +
    'A part can move to every value less than its own, and the move to g ⊕ X makes the XOR X ⊕ X = 0.',
};

const HEAP_LEMMA: Premise = {
  statement: { subject: 'the value of a heap', text: 'The value of a Nim heap is its size.' },
  proof:
    'An empty heap has no move, so its value is 0. A heap of k can move to each smaller heap, and by induction those have the values 0 to k − 1. The least number missing is k.',
};

export function sumArgument(
  { rules: game, wording }: Game<SumGame>,
  values: SumValues,
  winner: Player,
  from: SumPosition,
): Partial<Argument<SumPosition>> & { premises: Premise[] } {
  const name = nameOf(game, winner);
  const loser = nameOf(game, opponentOf(winner));
  const general = from.heaps.length > 0 ? [XOR_LEMMA, HEAP_LEMMA] : [XOR_LEMMA];
  const parts = values.solved.map((solved, index) => ({
    name: lettered(index),
    solved,
    position: from.parts[index],
  }));
  return {
    claim: lastMoveClaim(game, winner, from, 'the last move'),
    premises: [...general, ...parts],
    method: (cite) =>
      [
        'The value of a part is the least number missing from the values that it can move to. ⊕ is XOR: adding in binary without carrying.\n',
        ...parts.map(
          ({ name: part, solved, position }, index) =>
            `Part ${part} has value ${solved.value(position).grundy} (${cite(general.length + index)}).`,
        ),
        ...(from.heaps.length > 0 ? [`A heap’s value is its size (${cite(1)}).`] : []),
        `So the XOR is ${values.equation(from, '⊕')}.\n`,
        `${name} always moves to an XOR of 0. Then by ${cite(0)}, any move by ${loser} makes it non-zero, and ${name} can restore it.`,
        `So ${name} always has a move, and the game is finite. The cases show the first round.`,
      ]
        .join(' ')
        .replaceAll('\n ', '\n'),
    isOneRound: true,
    closing({ positions }) {
      const last = positions[positions.length - 1];
      const sum = { heading: 'the XOR is', formula: values.equation(last, String.raw`\oplus`) };
      const formulas = last.parts.length + last.heaps.length > 1 ? [sum.formula] : [];
      if (game.moves(last).length === 0)
        return { text: wording.ending(last), brief: 'no move is left', formulas, sum };
      // One full round shows the pattern, and the lemma carries it on.
      const text = `The XOR is 0 again with ${loser} to move, so ${name} carries on as the plan says.`;
      return positions.length > 2 ? { text, brief: 'the plan goes on', formulas, sum } : undefined;
    },
  };
}
