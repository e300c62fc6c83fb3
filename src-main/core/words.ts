// Values become text here, and nowhere else.
import { absolute, compare, exactText, type Exact } from '../base/exact';
import { counted, signed, typeset } from '../base/words';
import { DRAWN, hasGrundyValues, type Mover, type Payoffs, type Player, type Rules } from './rules';
import { advantage, resultOf, type Result, type Standing, type Value } from './value';

/** Whether the solver is still at work, has finished, or was stopped first. */
export type SolveStatus = 'pending' | 'done' | 'stopped';

export const playerName = (mover: Mover): string => (mover === 'chance' ? 'Chance' : `Player ${mover}`);

export const shownNumber = (x: Exact): string => typeset(exactText(x));

export const pairText = (payoffs: Payoffs): string => `(${payoffs.map(shownNumber).join(', ')})`;

/** Completes a sentence. */
export const resultClause = (result: Result): string =>
  result === 'draw' ? 'the game is a draw' : `${playerName(result)} wins`;

/** What a proof concludes, as a clause. */
export const outcomeClause = ({ result, payoffs = DRAWN }: Value): string =>
  result ? resultClause(result) : `the value of the game is ${shownNumber(payoffs[0])}`;

/** For a badge. */
export function valueText(
  rules: Rules,
  { payoffs, result, grundy }: Value,
  status: SolveStatus,
  length?: number,
): string {
  const unknown = status === 'pending' ? '…' : '?';
  if (!payoffs) return unknown;
  if (rules.stakes === 'general-sum') return pairText(payoffs);
  if (rules.stakes === 'lead') return signed(exactText(payoffs[0]));
  if (!result) return shownNumber(payoffs[0]);
  if (result === 'draw') return 'draw';
  const wins = `P${result} wins${length ? ` in ${length}` : ''}`;
  return hasGrundyValues(rules) && (grundy !== undefined || status === 'pending')
    ? `${wins}, value ${grundy ?? unknown}`
    : wins;
}

/** What a badge means. */
export function legendOf(rules: Rules): string {
  if (rules.stakes === 'general-sum') return 'Badge: both players’ payoffs under backward induction.';
  if (rules.odds) return 'Badge: Player 1’s average payoff under best play.';
  if (rules.stakes === 'constant-sum') return 'Badge: Player 1’s payoff under best play.';
  if (rules.stakes === 'lead') return 'Badge: Player 1’s final lead under best play.';
  return hasGrundyValues(rules)
    ? 'Badge: who wins, and the Grundy value, which is 0 where the player to move loses.'
    : 'Badge: the result under best play.';
}

/** "Player 2 wins by 1", where that is known. */
export function verdictOf(
  rules: Rules,
  { payoffs, result, grundy }: Value,
  length?: number,
): string | undefined {
  if (!payoffs) return undefined;
  if (rules.stakes === 'general-sum') return `Payoffs ${pairText(payoffs)}`;
  if (!result) return `${rules.odds ? 'Expected value' : 'Value'} ${shownNumber(payoffs[0])}`;
  if (result === 'draw') return 'A draw';
  const wins = resultClause(result) + (length ? ` in ${counted(length, 'move')}` : '');
  if (rules.stakes === 'win') return grundy === undefined ? wins : `${wins} · Grundy value ${grundy}`;
  return payoffs[0] === 0 ? `A tie, so ${wins}` : `${wins} by ${shownNumber(absolute(payoffs[0]))}`;
}

/** How a finished game stands. `why` is a sentence without its full stop. */
export function endingOf<P>(rules: Rules<P>, position: P, why: string): string {
  const payoffs = rules.payoffs(position);
  const result = resultOf(rules, payoffs);
  if (rules.convention) {
    const upshot = rules.convention === 'misere' ? 'and so wins' : `so ${resultClause(result)}`;
    return `${why}. ${playerName(rules.mover(position))} has no move, ${upshot}.`;
  }
  if (rules.stakes === 'win') return `${why}, so ${resultClause(result)}.`;
  if (rules.stakes === 'lead') return `${why}. ${verdictOf(rules, { payoffs, result })}.`;
  return `${why}. Player 1 gets ${shownNumber(payoffs[0])}, and Player 2 gets ${shownNumber(payoffs[1])}.`;
}

/** What a move costs its player, in a word or two. Nothing for a move that is optimal, or not known to be worse. */
export function costText(rules: Rules, player: Player, before: Value, after: Value): string | undefined {
  const loss = advantage(player, before, after) ?? 0;
  if (compare(loss, 0) <= 0) return undefined;
  if (rules.stakes !== 'win' || !after.result) return `costs ${shownNumber(loss)}`;
  return after.result === 'draw' ? 'only draws' : 'loses';
}

/** What the tree of one player's best moves is called. */
export const strategyName = ({ payoffs, result }: Value): string =>
  payoffs && result !== 1 && result !== 2 ? 'Player 1’s strategy' : 'Winning strategy';

/** Works a Grundy value out from the options' values, where all are known. */
export function mexSentence(
  subject: string,
  grundy: number | undefined,
  options: readonly Standing[],
): string | undefined {
  const values = options.flatMap((option) => option.grundy ?? []);
  if (grundy === undefined || values.length < options.length) return undefined;
  if (values.length === 0) return `${subject} has no move, so its Grundy value is 0.`;
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const found = distinct.length === 1 ? `value ${distinct[0]}` : `values ${distinct.join(', ')}`;
  return `${subject} can move to ${found}. Its Grundy value is the least number missing from that list: ${grundy}.`;
}

/** A move's label inside a sentence, where a bare number or an ordinary word would be misread. */
export const moveWords = (label: string): string =>
  /^\d+$/.test(label) ? `move ${label}` : /^(\S*[\d₀-₉]|.)$/u.test(label) ? label : `“${label}”`;

export const alikeWords = (others: number): string => `and ${others} like it`;
