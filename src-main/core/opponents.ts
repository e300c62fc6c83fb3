import type { Game, Move } from './game';
import type { Random } from '../base/random';
import type { TreeNode } from './tree/node';

export interface Opponent {
  readonly name: string;
  readonly needsValues?: boolean;
  /** `chance` is the percentage of moves that a fallible opponent gets right. */
  choose(node: TreeNode, random: Random, chance: number): Move;
}

export const FALLIBLE = 'Perfect with chance p';

const anyOf = (moves: readonly Move[], random: Random): Move => moves[random(moves.length)];

/** Where every move loses alike, it prefers one that does not lose at once. Without values, it plays at random. */
function perfectMove(node: TreeNode, random: Random): Move {
  if (node.reply === undefined) return anyOf(node.moves, random);
  if (node.moverWins) return node.reply;
  const lasts = (move: Move): boolean => {
    const next = node.child(move);
    return next.reply === undefined || !next.child(next.reply).isOver;
  };
  return node.options.find(({ move, optimal }) => optimal && lasts(move))?.move ?? node.reply;
}

export function opponentsFor(game: Game): Opponent[] {
  return [
    { name: 'Perfect', needsValues: true, choose: perfectMove },
    {
      name: FALLIBLE,
      needsValues: true,
      choose: (node, random, chance) =>
        random(100) < chance ? perfectMove(node, random) : anyOf(node.moves, random),
    },
    { name: 'Random', choose: (node, random) => anyOf(node.moves, random) },
    ...game.heuristics.map((heuristic) => ({
      name: heuristic.name,
      choose: (node: TreeNode, random: Random) => anyOf(heuristic.candidates(node.position), random),
    })),
  ];
}
