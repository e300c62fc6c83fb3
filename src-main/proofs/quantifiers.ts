import type { Passage } from '../core/argument';
import type { Player } from '../core/rules';

const tex = String.raw;

export const QUANTIFIER_NOTATION = 'Read ∀ as “for every move” and ∃ as “there is a move”.';

export const NO_MOVE_CLAIM: Passage = { text: 'Player 1 has no move, so Player 2 wins.' };

export const LAST_MOVE_NOTATION = `Player 1’s moves are the x’s and Player 2’s the y’s. ${QUANTIFIER_NOTATION}`;

/** One move each, with Player 1 first: the winner's exists, and the loser's is any. */
export function quantifiedRound(winner: Player, first: string, second: string): string {
  const [one, two] = winner === 1 ? [tex`\exists`, tex`\forall`] : [tex`\forall`, tex`\exists`];
  return tex`\one{${one} ${first}}\;\two{${two} ${second}}`;
}

/** The claim of a game in which the players alternate from Player 1, and the last mover wins. */
export function lastMoveFormulas(winner: Player): string[] {
  const round = (index: number): string => quantifiedRound(winner, `x_${index}`, `y_${index}`);
  const last = winner === 1 ? tex`\one{x_k}` : tex`\two{y_k}`;
  return [tex`${round(1)}\;${round(2)}\;\cdots`, tex`\text{the last move is some } ${last}`];
}
