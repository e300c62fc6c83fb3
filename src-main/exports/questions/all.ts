import { nimSum } from './nim-sum';
import { everyValue, winner } from './positions';
import type { Question } from './question';
import { alphaBeta, depthLimit, minimax } from './searches';
import { strategicForm } from './strategic-form';

/** A game is asked the first that is offered for it and suits it, unless another is chosen. */
export const QUESTIONS: readonly Question[] = [
  nimSum,
  everyValue,
  winner,
  minimax,
  alphaBeta,
  depthLimit,
  strategicForm,
];

export const questionsFor = (kind: string): Question[] => QUESTIONS.filter(({ games }) => kind in games);
