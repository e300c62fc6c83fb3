import { QUANTIFIER_NOTATION, type Argument, type Passage } from '../../core/argument';
import { opponentOf, type Player } from '../../core/game';
import { counted, displayName, listed, playerName } from '../../base/words';
import type { ThronesGame, ThronesPosition } from './rules';
import { members, sizeOf } from './vertex-set';

const tex = String.raw;

export const NO_MOVE_CLAIM: Passage = { text: 'Player 1 has no move, so Player 2 wins.' };

export const LAST_MOVE_NOTATION = `Player 1’s moves are the x’s and Player 2’s the y’s. ${QUANTIFIER_NOTATION}`;

/** The claim of any game that the last mover wins. */
export function lastMoveFormulas(winner: Player): string[] {
  const [first, second] = winner === 1 ? [tex`\exists`, tex`\forall`] : [tex`\forall`, tex`\exists`];
  const round = (index: number): string => tex`\one{${first} x_${index}}\;\two{${second} y_${index}}`;
  const last = winner === 1 ? tex`\one{x_k}` : tex`\two{y_k}`;
  return [tex`${round(1)}\;${round(2)}\;\cdots`, tex`\text{the last move is some } ${last}`];
}

export function thronesArgument(game: ThronesGame, winner: Player): Argument<ThronesPosition> {
  const { arcs } = game;
  const [winnerName, loserName] = [playerName(winner), playerName(opponentOf(winner))];
  const named = (vertices: number[]): string =>
    listed(
      vertices.map((x) => game.name(x)),
      32,
    );
  const isOver = arcs.source(arcs.all) !== undefined;
  return {
    claim: isOver
      ? NO_MOVE_CLAIM
      : {
          text: `Whatever ${loserName} deletes, ${winnerName} can make the deletion that leaves one king.`,
          formulas: lastMoveFormulas(winner),
        },
    preliminaries:
      `A king reaches every other vertex in one or two steps, and a move deletes ${game.spec.rules === 'kings' ? 'a king' : 'any vertex'}. ` +
      `The game ends when one king is left.${isOver ? '' : ` ${LAST_MOVE_NOTATION}`}`,
    valueQuestion: () => 'What is the Grundy value of the ringed position?',
    fresh: (position) => position,
    lemma: (position) => ({
      subject: game.wording.nodeLabel(position),
      text: `With ${named(members(position.left))} left and ${loserName} to move, ${winnerName} wins.`,
    }),
    whyReplyWorks(position, reply) {
      const nearSource = arcs
        .nearSources(position.left)
        .find(({ conqueror }) => game.names[conqueror] === reply);
      if (nearSource) {
        const size = sizeOf(position.left);
        return `This is the score n − 2 theorem: of the ${size} vertices, ${game.name(nearSource.vertex)} has score ${size - 2} and loses only to ${displayName(reply)}.`;
      }
      const kings = named(arcs.kings(game.play(position, reply).left));
      return `That leaves the kings ${kings}, and Grundy value 0: no move from there wins.`;
    },
    closing({ positions }) {
      const last = positions[positions.length - 1];
      if (arcs.source(last.left) === undefined) return undefined;
      const size = sizeOf(last.left);
      return {
        text: game.wording.ending(last),
        formulas: [tex`\text{The king has won ${size - 1} of its ${counted(size - 1, 'game')}.}`],
      };
    },
    citation: ({ positions }, lemmaName) => ({
      text: `Now ${named(members(positions[positions.length - 1].left))} are left and ${loserName} is to move, so ${winnerName} wins by ${lemmaName}.`,
    }),
  };
}
