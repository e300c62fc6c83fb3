import type { Move, Player } from '../../core/game';
import type { TreeNode } from '../../core/tree/node';

export interface MoveRow {
  readonly move: Move;
  readonly label: string;
  /** The edge's label, where it says more than the move's name. */
  readonly detail?: string;
  readonly value?: string;
  readonly winner?: Player;
  /** The move that the strategy plays, one that is as good, or what a mistake costs. */
  readonly judgement?: string;
  readonly optimal?: boolean;
}

export interface MoveList {
  readonly mover: Player;
  readonly detailHeading?: string;
  readonly rows: readonly MoveRow[];
}

/** With values, best first. Without, in the game's order, which gives nothing away. */
export function moveList(node: TreeNode, withValues: boolean): MoveList {
  const { game } = node.solved;
  const { edgeHeading } = game.wording;
  const plainRow = (move: Move): MoveRow => ({
    move,
    label: game.wording.moveLabel(move),
    detail: edgeHeading && game.wording.edgeLabel(node.position, move),
  });
  const allTie = !node.moverWins && node.options.every(({ optimal }) => optimal);
  const rows = withValues
    ? node.options
        .toSorted((a, b) => Number(b.move === node.reply) - Number(a.move === node.reply))
        .map(({ move, optimal, cost }) => {
          const { text, winner } = node.child(move).value;
          const praise = allTie ? undefined : move === node.reply ? 'best' : 'as good';
          return {
            ...plainRow(move),
            value: text,
            winner,
            optimal: optimal && !allTie,
            judgement: optimal ? praise : cost,
          };
        })
    : node.moves.map(plainRow);
  return { mover: node.mover, detailHeading: edgeHeading, rows };
}
