import { counted, displayName, listed } from '../../base/words';
import type { Argument } from '../../core/argument';
import type { Game } from '../../core/game';
import { opponentOf, type Player } from '../../core/rules';
import { playerName } from '../../core/words';
import { LAST_MOVE_NOTATION, lastMoveFormulas, NO_MOVE_CLAIM } from '../../proofs/quantifiers';
import { describeThrones, type ThronesGame, type ThronesPosition } from './rules';
import { RULE_SETS } from './spec';
import { members, sizeOf } from './vertex-set';

const tex = String.raw;

export function thronesArgument(
  { rules: game, wording }: Game<ThronesGame>,
  winner: Player,
): Argument<ThronesPosition> {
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
      describeThrones(RULE_SETS[game.spec.rules].deletes) + (isOver ? '' : ` ${LAST_MOVE_NOTATION}`),
    valueQuestion: () => 'What is the Grundy value of the ringed position?',
    lemma: (position) => ({
      subject: wording.nodeLabel(position),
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
        text: wording.ending(last),
        formulas: [tex`\text{The king has won ${size - 1} of its ${counted(size - 1, 'game')}.}`],
      };
    },
    citation: ({ positions }, lemmaName) => ({
      text: `Now ${named(members(positions[positions.length - 1].left))} are left and ${loserName} is to move, so ${winnerName} wins by ${lemmaName}.`,
    }),
  };
}
