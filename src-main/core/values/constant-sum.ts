// Any numbers with the same total at every end. There is a value, and no winner.
import { compare, exactText } from '../../base/exact';
import { readValue } from '../../formats/cell';
import { shownNumber } from '../words';
import type { ValueKind } from './kind';

export const CONSTANT_SUM: ValueKind = {
  isConstantSum: true,
  hasResult: false,
  isResultOnly: false,

  numbers: ([first]) => [first],
  numberOf: ({ payoffs }) => payoffs?.[0],
  report: ({ payoffs }) => ({
    payoffs: payoffs?.map(exactText) ?? null,
    value: payoffs ? exactText(payoffs[0]) : null,
  }),

  subject: 'Player 1’s payoff under best play',
  leafLegend: 'Numbers are Player 1’s payoffs.',
  payoffLegend: () => "Payoffs are Player 1's and Player 2's.",
  badge: ({ payoffs }) => shownNumber(payoffs[0]),
  verdict: ({ payoffs }) => `Value ${shownNumber(payoffs[0])}`,
  ending: (why, [first, second]) =>
    `${why}. Player 1 gets ${shownNumber(first)}, and Player 2 gets ${shownNumber(second)}.`,
  cost: (loss) => `costs ${shownNumber(loss)}`,
  assurance: (payoff) => `can secure at least ${shownNumber(payoff)}`,

  prompt: () => 'Player 1’s payoff',
  longestAnswer: '−0000',
  isAnswer: (typed, { payoffs }) => compare(readValue(typed), payoffs[0]) === 0,
};

/** With chance, best play has only an average, whatever the ends of the game stand for. */
export const withChance = ({ leafLegend, payoffLegend, ending }: ValueKind): ValueKind => ({
  ...CONSTANT_SUM,
  subject: 'Player 1’s expected payoff under best play',
  leafLegend,
  payoffLegend,
  verdict: ({ payoffs }) => `Expected value ${shownNumber(payoffs[0])}`,
  ending,
  prompt: () => 'Player 1’s expected payoff',
});
