// Any numbers, for any number of players. There is no winner and no one value, only what each player gets.
import { InputError } from '../../base/errors';
import { compare, exactText } from '../../base/exact';
import { capitalised, listed } from '../../base/words';
import { readValue, splitPair } from '../../formats/cell';
import { playersOf, type Players } from '../rules';
import { namesOf, payoffsText } from '../words';
import { CONSTANT_SUM } from './constant-sum';
import type { ValueKind } from './kind';

const SAMPLE = [2, 1, 0, 3, 1, 2];

function wordsFor(players: Players): { subject: string; legend: string; wanted: string } {
  const owners = namesOf(players).map((name) => `${name}’s`);
  const [first, second] = owners;
  if (owners.length === 1)
    return { subject: `${first} payoff`, legend: `Numbers are ${first} payoffs.`, wanted: 'one payoff' };
  if (owners.length === 2)
    return {
      subject: 'both players’ payoffs',
      legend: `A pair is ${first} payoff, and then ${second}.`,
      wanted: 'both payoffs',
    };
  return {
    subject: 'every player’s payoff',
    legend: `The payoffs are ${listed(owners, Infinity)}, in that order.`,
    wanted: `all ${owners.length} payoffs`,
  };
}

/** "both payoffs, such as (2, 1)" */
const payoffsWanted = (players: Players): string =>
  `${wordsFor(players).wanted}, such as ${payoffsText(SAMPLE.slice(0, playersOf(players).length))}`;

export const GENERAL_SUM: ValueKind = {
  isConstantSum: false,
  hasResult: false,
  isResultOnly: false,

  numbers: (payoffs) => payoffs,
  numberOf: () => undefined,
  report: ({ payoffs }) => ({ payoffs: payoffs?.map(exactText) ?? null }),

  subject: (players) => `${wordsFor(players).subject} under backward induction`,
  leafLegend: (players) => wordsFor(players).legend,
  payoffLegend: CONSTANT_SUM.payoffLegend,
  badge: (_, { payoffs }) => payoffsText(payoffs),
  verdict: (_, { payoffs }) => `${payoffs.length > 1 ? 'Payoffs' : 'Payoff'} ${payoffsText(payoffs)}`,
  ending: CONSTANT_SUM.ending,
  cost: CONSTANT_SUM.cost,
  assurance: CONSTANT_SUM.assurance,

  prompt: (players) => capitalised(payoffsWanted(players)),
  longestAnswer: (players) =>
    `(${playersOf(players)
      .map(() => '−00')
      .join(', ')})`,
  isAnswer(players, typed, { payoffs }) {
    const answers = splitPair(typed).map(readValue);
    if (answers.length !== payoffs.length) throw new InputError(`Give ${payoffsWanted(players)}.`);
    return answers.every((answer, side) => compare(answer, payoffs[side]) === 0);
  },
};
