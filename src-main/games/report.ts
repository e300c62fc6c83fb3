// What `riposte solve` finds out about the start of a game, and the JSON that it prints.
import { OutOfReachError } from '../base/errors';
import type { Work } from '../base/work';
import { checkNothingHidden } from '../core/rules';
import { optimalMoves } from '../core/solved';
import { UNKNOWN } from '../core/value';
import { valueKindOf } from '../core/values/all';
import { assemble } from './assembly';
import { kindOf, type Findings, type Goal } from './kind';
import {
  checkReach,
  extend,
  openSolution,
  solve,
  solverOf,
  type OpenSolution,
  type Solution,
} from './solving';
import type { GameSpec } from './spec';

/** Adds the values of the first moves, if they are missing and within reach. */
function withFirstMoves(solution: Solution, work: Work): Solution {
  try {
    return extend({ solution, line: [] }, work);
  } catch (error) {
    if (error instanceof OutOfReachError) return solution;
    throw error;
  }
}

/** Solves no more than the start needs, and with `withMoves` the moves from it. */
export async function solveNearStart(spec: GameSpec, withMoves: boolean, work: Work): Promise<OpenSolution> {
  const data = solverOf(spec).extend?.(spec, undefined, [], work);
  const solution: Solution = data ? { spec, status: 'done', data } : await solve(spec, work);
  return openSolution(withMoves && !data ? withFirstMoves(solution, work) : solution);
}

/** Solves a game for someone who asks only about its start. */
export async function solveStart(spec: GameSpec, goal: Goal, work: Work): Promise<Findings> {
  try {
    checkReach(spec);
    const found = goal !== 'moves' && (await solverOf(spec).shortcut?.(spec, goal, work));
    if (found) return { value: found };
    const solved = await solveNearStart(spec, goal === 'moves', work);
    checkNothingHidden(solved.rules);
    const { start, canRepeat } = solved.rules;
    const findings = { value: solved.value(start), obstacle: solved.analysis.obstacle, canRepeat };
    if (goal !== 'moves' || !findings.value.payoffs) return findings;
    const options = solved.options(start);
    return options.some(({ optimal }) => optimal === undefined)
      ? findings
      : { ...findings, bestMoves: optimalMoves(options) };
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    return { value: UNKNOWN, obstacle: error.message };
  }
}

/** The JSON for a game that Player 1 starts, and the last move decides. Null stands for what is not known. */
export const impartialReport = ({ value, bestMoves }: Findings): object => ({
  winner: value.result ?? null,
  grundy: value.grundy ?? null,
  winningMoves: value.result === 2 || value.result === 'draw' ? [] : (bestMoves ?? null),
});

/** What `riposte solve --json` prints. */
export function reportOf(spec: GameSpec, findings: Findings): object {
  const own = kindOf(spec).report?.(spec, findings);
  if (own) return own;
  const { value, canRepeat, bestMoves = null } = findings;
  return {
    ...valueKindOf(assemble(spec, canRepeat).game.rules).report(value),
    bestMoves,
    ...kindOf(spec).extraReport?.(spec),
  };
}
