// A payoff is how far a player finishes ahead. Whoever leads wins.
import { absolute, exactText } from '../../base/exact';
import { signed } from '../../base/words';
import { resultOf, type KnownValue } from '../value';
import { playerName, shownNumber } from '../words';
import { CONSTANT_SUM } from './constant-sum';
import type { ValueKind } from './kind';

function verdict({ payoffs: [lead], result }: KnownValue): string {
  if (result === 'draw') return 'A draw';
  const wins = `Player ${result} wins`;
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

  subject: 'Player 1’s final lead under best play',
  leafLegend: 'A leaf is worth Player 1’s final lead.',
  payoffLegend: ({ tieGoesTo }) =>
    `Payoffs are each player's final lead.${tieGoesTo ? ` A tie goes to ${playerName(tieGoesTo)}.` : ''}`,
  badge: ({ payoffs }) => signed(exactText(payoffs[0])),
  verdict,
  ending: (why, payoffs, rules) => `${why}. ${verdict({ payoffs, result: resultOf(rules, payoffs) })}.`,
  cost: CONSTANT_SUM.cost,
  assurance: (payoff) => `can secure a lead of at least ${shownNumber(payoff)}`,

  prompt: () => 'Player 1’s final lead',
  longestAnswer: CONSTANT_SUM.longestAnswer,
  isAnswer: CONSTANT_SUM.isAnswer,
};
