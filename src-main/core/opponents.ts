import { compare, divide, subtract } from '../base/exact';
import type { Random } from '../base/random';
import type { Game } from './game';
import type { Move } from './rules';
import { lookAhead } from './search/look-ahead';
import type { TreeNode } from './tree/node';
import type { Result } from './value';
import { valueKindOf } from './values/all';

export interface Opponent {
  readonly name: string;
  readonly needsValues?: boolean;
  choose(node: TreeNode, random: Random, skill: Skill): Move;
}

export interface Skill {
  /** The percentage of moves that a fallible opponent gets right. */
  readonly chance: number;
  /** For one that searches: how far, and with which expression if not the game's own. */
  readonly depth: number;
  readonly estimate?: string;
}

export const SEARCHING = 'Looks d moves ahead';

export const FALLIBLE = 'Perfect with chance p';

const anyOf = (moves: readonly Move[], random: Random): Move => moves[random(moves.length)];

/** Looking two moves ahead costs the square of this. */
const MOST_MOVES_WEIGHED = 64;

const resultAt = (node: TreeNode): Result | undefined => (node.isOver ? node.finalValue : node.value).result;

/** For a position that is not solved: a move that is seen to win, or else one that is not seen to lose. */
function carefulMove(node: TreeNode, random: Random): Move {
  const { moves, mover } = node;
  const winning = moves.find((move) => resultAt(node.child(move)) === mover);
  if (winning !== undefined) return winning;
  const isLost = (at: TreeNode): boolean => ![mover, 'draw', undefined].includes(resultAt(at));
  const isSafe = (next: TreeNode): boolean => {
    const answers = next.mover === mover || next.moves.length > MOST_MOVES_WEIGHED ? [] : next.moves;
    return !isLost(next) && !answers.some((answer) => isLost(next.child(answer)));
  };
  const safe = moves.filter((move) => isSafe(node.child(move)));
  return anyOf(safe.length > 0 ? safe : moves, random);
}

/** Perfect wherever the position is solved. Where it cannot win, it prefers a move after which the game goes on. */
function bestKnownMove(node: TreeNode, random: Random): Move {
  if (node.reply === undefined) return carefulMove(node, random);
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

const PERFECT: readonly Opponent[] = [
  { name: 'Perfect', needsValues: true, choose: bestKnownMove },
  {
    name: FALLIBLE,
    needsValues: true,
    choose: (node, random, { chance }) =>
      random(100) < chance ? bestKnownMove(node, random) : anyOf(node.moves, random),
  },
];

const BEST_EFFORT: Opponent = { name: 'Best effort', needsValues: true, choose: bestKnownMove };

const SEARCHER: Opponent = {
  name: SEARCHING,
  choose: (node, random, { depth, estimate }) =>
    lookAhead(node, depth, estimate) ?? anyOf(node.moves, random),
};

/** No opponent is called perfect in a game whose best moves are out of reach. */
export function opponentsFor(game: Game, isInReach = true): Opponent[] {
  return [
    ...(isInReach ? PERFECT : [BEST_EFFORT]),
    ...(game.estimates && !game.rules.informationSet && valueKindOf(game.rules).isConstantSum
      ? [SEARCHER]
      : []),
    { name: 'Random', choose: (node, random) => anyOf(node.moves, random) },
    ...game.heuristics.map((heuristic) => ({
      name: heuristic.name,
      choose: (node: TreeNode, random: Random) => anyOf(heuristic.candidates(node.position), random),
    })),
  ];
}
