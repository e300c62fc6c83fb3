// Any numbers with the same total at every end. There is a value, and no winner.
import { compare, exactText } from '../../base/exact';
import { listed } from '../../base/words';
import { readValue } from '../../formats/cell';
import { nameOf, namesOf, shownNumber } from '../words';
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

  subject: (players) => `${nameOf(players, 1)}’s payoff under best play`,
  leafLegend: (players) => `Numbers are ${nameOf(players, 1)}’s payoffs.`,
  payoffLegend: (rules) =>
    `Payoffs are ${listed(
      namesOf(rules).map((name) => `${name}'s`),
      Infinity,
    )}.`,
  badge: (_, { payoffs }) => shownNumber(payoffs[0]),
  verdict: (_, { payoffs }) => `Value ${shownNumber(payoffs[0])}`,
  ending(why, payoffs, rules) {
    const gains = namesOf(rules).map((name, side) => `${name} gets ${shownNumber(payoffs[side])}`);
    const last = gains.pop();
    return `${why}. ${gains.length > 0 ? `${gains.join(', ')}, and ` : ''}${last}.`;
  },
  cost: (loss) => `costs ${shownNumber(loss)}`,
  assurance: (payoff) => `can secure at least ${shownNumber(payoff)}`,

  prompt: (players) => `${nameOf(players, 1)}’s payoff`,
  longestAnswer: () => '−0000',
  isAnswer: (_, typed, { payoffs }) => compare(readValue(typed), payoffs[0]) === 0,
};

/** With chance, best play has only an average, whatever the ends of the game stand for. */
export const withChance = ({ leafLegend, payoffLegend, ending }: ValueKind): ValueKind => ({
  ...CONSTANT_SUM,
  subject: (players) => `${nameOf(players, 1)}’s expected payoff under best play`,
  leafLegend,
  payoffLegend,
  verdict: (_, { payoffs }) => `Expected value ${shownNumber(payoffs[0])}`,
  ending,
  prompt: (players) => `${nameOf(players, 1)}’s expected payoff`,
});
