import { OutOfReachError } from '../base/errors';
import type { Game, SolvedGame } from '../core/game';
import type { Findings, GameKind, Goal } from './kind';
import type { GameSpec } from './spec';
import { sumKind } from './sum/kind';
import { thronesKind } from './thrones/kind';
import { tokenKind } from './token/kind';
import type { Work } from '../base/work';

const KINDS = { token: tokenKind, thrones: thronesKind, sum: sumKind };

/** A game with whatever the solver has found so far, as data that can cross threads. */
export type Solution = ReturnType<(typeof KINDS)[GameSpec['kind']]['unsolved']>;

const kindOf = (spec: GameSpec): GameKind<GameSpec, Solution> => KINDS[spec.kind];

export const openGame = (spec: GameSpec): Game => kindOf(spec).game(spec);

export const unsolved = (spec: GameSpec): Solution => kindOf(spec).unsolved(spec);

export const openSolution = (solution: Solution): SolvedGame => kindOf(solution.spec).open(solution);

export function solve(spec: GameSpec, work: Work, publish?: (partial: Solution) => void): Promise<Solution> {
  return kindOf(spec).solve(spec, work, publish);
}

/** Solves a game for someone who asks only about its start. */
export async function solveStart(spec: GameSpec, goal: Goal, work: Work): Promise<Findings> {
  try {
    const found = goal !== 'moves' && (await kindOf(spec).shortcut?.(spec, goal, work));
    if (found) return found;
    const solved = openSolution(await solve(spec, work));
    const { game, obstacle } = solved;
    const { winner, exact } = solved.value(game.start);
    if (goal !== 'moves' || !winner) return { winner, exact, obstacle };
    const options = winner === 2 ? [] : solved.options(game.start);
    if (options.some(({ optimal }) => optimal === undefined)) return { winner, exact, obstacle };
    return {
      winner,
      exact,
      obstacle,
      winningMoves: options.filter(({ optimal }) => optimal).map(({ move }) => move),
    };
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    return { obstacle: error.message };
  }
}
