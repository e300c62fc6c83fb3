import { compare, divide, subtract } from '../base/exact';
import type { Random } from '../base/random';
import type { Game } from './game';
import type { Move } from './rules';
import type { TreeNode } from './tree/node';

export interface Opponent {
  readonly name: string;
  readonly needsValues?: boolean;
  /** `chance` is the percentage of moves that a fallible opponent gets right. */
  choose(node: TreeNode, random: Random, chance: number): Move;
}

export const FALLIBLE = 'Perfect with chance p';

const anyOf = (moves: readonly Move[], random: Random): Move => moves[random(moves.length)];

/** Where it cannot win, it prefers a move after which the game goes on. Without values, it plays at random. */
function perfectMove(node: TreeNode, random: Random): Move {
  if (node.reply === undefined) return anyOf(node.moves, random);
  if (node.value.result === node.mover || !node.value.result || node.length) return node.reply;
  const lasts = (move: Move): boolean => {
    const next = node.child(move);
    return next.reply === undefined || !next.child(next.reply).isOver;
  };
  return node.options.find(({ move, optimal }) => optimal && lasts(move))?.move ?? node.reply;
}

/** A move by chance, drawn by its odds. */
export function chanceMove({ rules, position, moves }: TreeNode, random: Random): Move {
  let left = divide(random(2 ** 30), 2 ** 30);
  const isDrawn = (move: Move): boolean =>
    compare((left = subtract(left, rules.odds?.(position, move) ?? 0)), 0) < 0;
  return moves.find(isDrawn) ?? moves[moves.length - 1];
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
