// Any numbers. There is no winner and no one value, only what each player gets.
import { InputError } from '../../base/errors';
import { compare, exactText } from '../../base/exact';
import { readValue, splitPair } from '../../formats/cell';
import { payoffsText } from '../words';
import { CONSTANT_SUM } from './constant-sum';
import type { ValueKind } from './kind';

export const GENERAL_SUM: ValueKind = {
  isConstantSum: false,
  hasResult: false,
  isResultOnly: false,

  numbers: (payoffs) => payoffs,
  numberOf: () => undefined,
  report: ({ payoffs }) => ({ payoffs: payoffs?.map(exactText) ?? null }),

  subject: 'both players’ payoffs under backward induction',
  leafLegend: 'A pair is Player 1’s payoff, and then Player 2’s.',
  payoffLegend: CONSTANT_SUM.payoffLegend,
  badge: ({ payoffs }) => payoffsText(payoffs),
  verdict: ({ payoffs }) => `Payoffs ${payoffsText(payoffs)}`,
  ending: CONSTANT_SUM.ending,
  cost: CONSTANT_SUM.cost,
  assurance: CONSTANT_SUM.assurance,

  prompt: () => 'Both payoffs, such as (2, 1)',
  longestAnswer: '(−00, −00)',
  isAnswer(typed, { payoffs }) {
    const answers = splitPair(typed).map(readValue);
    if (answers.length !== payoffs.length) throw new InputError('Give both payoffs, such as (2, 1).');
    return answers.every((answer, side) => compare(answer, payoffs[side]) === 0);
  },
};
