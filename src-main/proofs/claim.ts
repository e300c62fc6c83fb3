import { InputError, OutOfReachError } from '../base/errors';
import { exactText, negate } from '../base/exact';
import { operand } from '../base/words';
import type { Argument, CaseLine } from '../core/argument';
import { rulesText } from '../core/game';
import { DRAWN, hasGrundyValues, opponentOf, type Player, type Rules } from '../core/rules';
import type { SolvedGame } from '../core/solved';
import type { TreeNode } from '../core/tree/node';
import type { Value } from '../core/value';
import { playerName, shownNumber } from '../core/words';

/** The players from whose side a game is proved: the winner, or both where there is none. Refuses other games. */
export function sidesToProve({ rules, value, solved }: TreeNode): Player[] {
  if (rules.odds)
    throw new InputError(
      'A proof by cases shows what a player can make sure of, so it needs a game without chance.',
    );
  if (rules.stakes === 'general-sum')
    throw new InputError('A proof by cases needs a game in which one player gains what the other loses.');
  if (!value.payoffs) throw new OutOfReachError(solved.analysis.obstacle ?? 'The game has not been solved.');
  return value.result === 1 || value.result === 2 ? [value.result] : [1, 2];
}

/** Completes "Player 1 …" with what that player can make sure of: "cannot lose". */
export function assurance(rules: Rules, player: Player, { payoffs = DRAWN }: Value): string {
  const payoff = payoffs[player - 1];
  if (rules.stakes === 'win') return payoff === 0 ? 'cannot lose' : 'can force a win';
  return `can secure ${rules.stakes === 'lead' ? 'a lead of ' : ''}at least ${shownNumber(payoff)}`;
}

/** The argument for any constant-sum game without chance: that `side` can secure its value. */
function generalArgument<P>(solved: SolvedGame<P>, side: Player): Argument<P> {
  const { rules } = solved;
  const { wording } = solved.game;
  const name = playerName(side);
  const worth = (position: P): Value => solved.value(rules.score?.reset(position) ?? position);
  const promise = (position: P): string =>
    `${name} ${assurance(rules, side, worth(position))}${rules.score ? ' in the moves that are left' : ''}`;
  const own = (value: Value): string => exactText((value.payoffs ?? DRAWN)[side - 1]);

  /** Sets what a case reaches, in the side's own payoff, against what has to be shown. */
  const comparison = ({ positions }: CaseLine<P>, isCited: boolean): string[] => {
    if (rules.stakes === 'win') return [];
    const last = positions[positions.length - 1];
    const lead = rules.score?.lead(last) ?? 0;
    const sum =
      isCited && rules.score
        ? `${exactText(side === 1 ? lead : negate(lead))} + ${operand(own(worth(last)))} = `
        : '';
    return [`${sum}${own(solved.value(last))} \\ge ${own(solved.value(positions[0]))}`];
  };

  return {
    claim: {
      text: `${name} ${assurance(rules, side, solved.value(rules.start))}, whatever ${playerName(opponentOf(side))} does.`,
    },
    preliminaries: rulesText(solved.game),
    valueQuestion: () =>
      `What is ${hasGrundyValues(rules) ? 'the Grundy value of' : 'Player 1’s payoff at'} the ringed position, if both play their best?`,
    lemma: (position) => ({
      subject: wording.nodeLabel(position),
      text: `From ${wording.nodeLabel(position)}, with ${playerName(rules.mover(position))} to move, ${promise(position)}.`,
    }),
    closing(line) {
      const last = line.positions[line.positions.length - 1];
      return rules.moves(last).length > 0
        ? undefined
        : { text: wording.ending(last), formulas: comparison(line, false) };
    },
    citation: (line, lemmaName) => ({
      text: `By ${lemmaName}, ${promise(line.positions[line.positions.length - 1])}.`,
      formulas: comparison(line, true),
    }),
  };
}

/** For each side that has to be proved: the game's own argument for a win, or else the general one. */
export function argumentsFor(root: TreeNode): Map<Player, Argument> {
  const { solved, value } = root;
  const own = (side: Player): Argument | undefined =>
    value.result === side ? solved.analysis.argument?.(side) : undefined;
  return new Map(sidesToProve(root).map((side) => [side, own(side) ?? generalArgument(solved, side)]));
}
