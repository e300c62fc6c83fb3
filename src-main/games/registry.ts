import type { Game, SolvedGame } from './game';
import type { GameKind } from './kind';
import type { GameSpec } from './spec';
import { sumKind } from './sum/kind';
import { thronesKind } from './thrones/kind';
import { tokenKind } from './token/kind';
import type { Work } from './work';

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
