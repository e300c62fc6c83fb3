import type { Player } from '../../../core/game';
import { playerName } from '../../../base/words';
import { moveLabel, moveSentence } from '../../../proofs/wording';
import { FALLIBLE } from '../../../core/opponents';
import type { TreeNode } from '../../../core/tree/node';
import type { Match, MatchSettings } from './match';
import { moveList, type MoveList } from '../move-rows';

export interface PlayedMove {
  /** Plies from the start of the whole game. */
  readonly ply: number;
  readonly player: Player;
  readonly text: string;
  /** In a review: what the move cost. */
  readonly fault?: string;
  readonly isTurningPoint: boolean;
}

export interface PlayPanel {
  readonly kind: 'play';
  readonly settings: MatchSettings;
  readonly opponents: readonly string[];
  readonly usesChance: boolean;
  readonly status: string;
  readonly warning?: string;
  readonly moves: MoveList;
  readonly hint?: string;
  readonly history: readonly PlayedMove[];
  /** `ply` is the move where the game turned, if it did. */
  readonly review?: { readonly text: string; readonly ply?: number };
  readonly isOver: boolean;
  readonly isFromStart: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

const changesWinner = ({ parent, value }: TreeNode): boolean =>
  parent?.value.winner !== undefined && value.winner !== undefined && parent.value.winner !== value.winner;

/** Says only what the known values show: the game may also have turned where they are out of reach. */
function review({ played }: Match, turningPoint?: TreeNode): PlayPanel['review'] {
  const winners = played.map(({ value }) => value.winner);
  const before = turningPoint?.parent;
  if (turningPoint && before?.reply !== undefined) {
    const text = `The game turned at ply ${turningPoint.depth}, where ${moveSentence(turningPoint)}. Playing ${moveLabel(before.child(before.reply))} would have won.`;
    const isLast = !winners.slice(played.indexOf(turningPoint)).includes(undefined);
    return {
      text: isLast ? text : `${text} Some later values are out of reach, so it may have turned again.`,
      ply: turningPoint.depth,
    };
  }
  const [first, last] = [winners[0], winners.findLast(Boolean)];
  if (first && !winners.includes(undefined))
    return { text: `The game never turned: ${playerName(first)} had a win from the start, and kept it.` };
  if (first && last && first !== last) {
    return {
      text: `${playerName(first)} had a win at the start, and lost it. Some values on the way are out of reach, so it cannot be said at which move.`,
    };
  }
  return { text: 'Some values in this game are out of reach, so it cannot be said whether it turned.' };
}

function hint({ selected }: Match): string {
  if (selected.reply === undefined) return 'No hint: this position’s value is out of reach.';
  const best = moveLabel(selected.child(selected.reply));
  return selected.moverWins
    ? `Try ${best}: it wins.`
    : `No move wins against perfect play. ${best} does as well as any.`;
}

function status({ selected, settings }: Match): string {
  if (selected.isOver) return selected.solved.game.wording.ending(selected.position);
  return settings.side === 'both'
    ? `${playerName(selected.mover)} to move.`
    : `Your move, as ${playerName(selected.mover)}.`;
}

export function playPanel(match: Match): PlayPanel {
  const { selected, settings, isReviewing } = match;
  const played = match.played.slice(1);
  const turningPoint = isReviewing ? played.findLast(changesWinner) : undefined;
  const isBlind = settings.side !== 'both' && match.opponent.needsValues && !selected.value.winner;
  return {
    kind: 'play',
    settings: { ...settings, opponent: match.opponent.name },
    opponents: match.opponents.map(({ name }) => name),
    usesChance: match.opponent.name === FALLIBLE,
    status: status(match),
    warning: isBlind
      ? 'This position is not solved, so the opponent plays at random until one is.'
      : undefined,
    moves: moveList(selected, !match.hidesValues),
    hint: match.wantsHint ? hint(match) : undefined,
    history: played.map((node) => ({
      ply: node.depth,
      player: node.parent?.mover ?? 1,
      text: moveSentence(node),
      fault: isReviewing ? node.parent?.options.find(({ move }) => move === node.move)?.cost : undefined,
      isTurningPoint: node === turningPoint,
    })),
    review: isReviewing && played.length > 0 ? review(match, turningPoint) : undefined,
    isOver: selected.isOver,
    isFromStart: match.start.depth === 0,
    canUndo: match.undoTarget !== undefined,
    canRedo: match.redoTarget !== undefined,
  };
}
