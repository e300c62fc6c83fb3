// A payoff is 1 for a win, 0 for a draw and −1 for a loss.
import { InputError } from '../../base/errors';
import { compare } from '../../base/exact';
import { counted } from '../../base/words';
import { readValue } from '../../formats/cell';
import { resultOf, type Result } from '../value';
import { resultClause } from '../words';
import { CONSTANT_SUM } from './constant-sum';
import type { ValueKind } from './kind';

function readResult(typed: string): Result {
  const answer = /^(?:a |p|player ?)?(draw|tie|[12])(?: wins)?\.?$/i.exec(typed.trim())?.[1];
  if (!answer) throw new InputError('Answer 1, 2 or draw.');
  if (answer === '1') return 1;
  return answer === '2' ? 2 : 'draw';
}

export const WIN: ValueKind = {
  isConstantSum: true,
  hasResult: true,
  isResultOnly: true,

  numbers: CONSTANT_SUM.numbers,
  numberOf: () => undefined,
  report: ({ result }) => ({ winner: result ?? null }),

  subject: 'the result of best play',
  leafLegend: 'A leaf is worth 1 if Player 1 wins, −1 if Player 2 wins, and 0 for a draw.',
  payoffLegend: ({ convention, canRepeat }) =>
    `Payoffs are 1 for a win${convention && !canRepeat ? '' : ', 0 for a draw'} and -1 for a loss.`,
  badge: ({ result }, { length }) =>
    result === 'draw' ? 'draw' : `P${result} wins${length ? ` in ${length}` : ''}`,
  verdict: ({ result }, { length }) =>
    result === 'draw' ? 'A draw' : `Player ${result} wins${length ? ` in ${counted(length, 'move')}` : ''}`,
  ending: (why, payoffs, rules) => `${why}, so ${resultClause(resultOf(rules, payoffs))}.`,
  cost: (_, { result }) => (result === 'draw' ? 'only draws' : 'loses'),
  assurance: (payoff) => (payoff === 0 ? 'cannot lose' : 'can force a win'),

  prompt: () => 'Who wins: 1, 2 or draw',
  longestAnswer: 'P0 wins',
  isAnswer: (typed, { result }) => readResult(typed) === result,
};

/** An impartial game in normal play. A position's winner may be known before its Grundy value is. */
export const WIN_WITH_GRUNDY: ValueKind = {
  ...WIN,
  numberOf: ({ grundy }) => grundy,
  report: (value) => ({ ...WIN.report(value), grundy: value.grundy ?? null }),

  subject: 'who wins with best play, and the Grundy value',
  badge(value, detail) {
    const grundy = value.grundy ?? (detail.isPending ? '…' : undefined);
    return WIN.badge(value, detail) + (grundy === undefined ? '' : `, value ${grundy}`);
  },
  verdict: (value, detail) =>
    WIN.verdict(value, detail) + (value.grundy === undefined ? '' : ` · Grundy value ${value.grundy}`),

  prompt: (value) => (value.grundy === undefined ? WIN.prompt(value) : 'The Grundy value'),
  longestAnswer: 'P0 wins, 00',
  isAnswer: (typed, value) =>
    value.grundy === undefined ? WIN.isAnswer(typed, value) : compare(readValue(typed), value.grundy) === 0,
};
