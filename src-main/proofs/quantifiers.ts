import type { Passage } from '../core/argument';
import { opponentOf, type Player, type Rules } from '../core/rules';
import { nameOf } from '../core/words';

const tex = String.raw;

export const QUANTIFIER_NOTATION = 'Read ∀ as “for every move” and ∃ as “there is a move”.';

/** One move each, with Player 1 first: the winner's exists, and the loser's is any. */
export function quantifiedRound(winner: Player, first: string, second: string): string {
  const [one, two] = winner === 1 ? [tex`\exists`, tex`\forall`] : [tex`\forall`, tex`\exists`];
  return tex`\one{${one} ${first}}\;\two{${two} ${second}}`;
}

/** The claim of a game in which the players alternate, and whoever makes `lastMove` wins. */
export function lastMoveClaim<P>(rules: Rules<P>, winner: Player, from: P, lastMove: string): Passage {
  const name = nameOf(rules, winner);
  const loser = nameOf(rules, opponentOf(winner));
  if (rules.moves(from).length === 0) return { text: `${loser} has no move, so ${name} wins.` };
  const text = `Whatever ${loser} does, ${name} can make ${lastMove}.`;
  if (rules.mover(from) !== 1) return { text };
  const round = (index: number): string => quantifiedRound(winner, `x_${index}`, `y_${index}`);
  const last = winner === 1 ? tex`\one{x_k}` : tex`\two{y_k}`;
  return {
    text,
    formulas: [tex`${round(1)}\;${round(2)}\;\cdots`, tex`\text{the last move is some } ${last}`],
    notation: `${nameOf(rules, 1)}’s moves are the x’s and ${nameOf(rules, 2)}’s the y’s. ${QUANTIFIER_NOTATION}`,
  };
}
