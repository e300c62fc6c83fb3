// A payoff is how far a player finishes ahead. Whoever leads wins.
import { absolute, exactText } from '../../base/exact';
import { signed } from '../../base/words';
import type { Players } from '../rules';
import { resultOf, type KnownValue } from '../value';
import { nameOf, shownNumber } from '../words';
import { CONSTANT_SUM } from './constant-sum';
import type { ValueKind } from './kind';

function verdict(players: Players, { payoffs: [lead], result }: KnownValue): string {
  if (typeof result !== 'number') return 'A draw';
  const wins = `${nameOf(players, result)} wins`;
  return lead === 0 ? `A tie, so ${wins}` : `${wins} by ${shownNumber(absolute(lead))}`;
}

export const LEAD: ValueKind = {
  isConstantSum: true,
  hasResult: true,
  isResultOnly: false,

  numbers: CONSTANT_SUM.numbers,
  numberOf: CONSTANT_SUM.numberOf,
  report: ({ payoffs, result }) => ({
    winner: result ?? null,
    margin: payoffs ? exactText(payoffs[0]) : null,
  }),

  subject: (players) => `${nameOf(players, 1)}’s final lead under best play`,
  leafLegend: (players) => `A leaf is worth ${nameOf(players, 1)}’s final lead.`,
  payoffLegend: (rules) =>
    `Payoffs are each player's final lead.${rules.tieGoesTo ? ` A tie goes to ${nameOf(rules, rules.tieGoesTo)}.` : ''}`,
  badge: (_, { payoffs }) => signed(exactText(payoffs[0])),
  verdict,
  ending: (why, payoffs, rules) =>
    `${why}. ${verdict(rules, { payoffs, result: resultOf(rules, payoffs) })}.`,
  cost: CONSTANT_SUM.cost,
  assurance: (payoff) => `can secure a lead of at least ${shownNumber(payoff)}`,

  prompt: (players) => `${nameOf(players, 1)}’s final lead`,
  longestAnswer: CONSTANT_SUM.longestAnswer,
  isAnswer: CONSTANT_SUM.isAnswer,
};
