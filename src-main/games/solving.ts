import { OutOfReachError } from '../base/errors';
import { exactText } from '../base/exact';
import type { Work } from '../base/work';
import { completeWording, type Game } from '../core/game';
import { hasGrundyValues, hasResult, misere, type Line, type Rules } from '../core/rules';
import { optimalMoves, SolvedGame } from '../core/solved';
import {
  solveEveryPosition,
  solveForResult,
  tableAnalysis,
  type PositionTable,
} from '../core/solver/backward-induction';
import { UNKNOWN } from '../core/value';
import type { SolveStatus } from '../core/words';
import { kindOf, type Findings, type Goal, type Solver } from './kind';
import type { GameSpec } from './spec';

/** A game with whatever the solver has found so far, as data that can cross threads. */
export interface Solution {
  readonly spec: GameSpec;
  readonly status: SolveStatus;
  readonly data?: unknown;
}

/** A game's rules and nothing else, which is all that a checker may use. */
export function rulesOf(spec: GameSpec): Rules {
  const rules = kindOf(spec).rules(spec);
  return spec.misere ? misere(rules) : rules;
}

/** `normal` is the game as its own folder knows it, whether or not it is played misère. */
function assemble(spec: GameSpec): { game: Game; normal: Rules } {
  const kind = kindOf(spec);
  const normal = kind.rules(spec);
  const rules = spec.misere ? misere(normal) : normal;
  const game: Game = {
    rules,
    wording: completeWording(rules, {
      summary: kind.title,
      description: kind.description,
      ...kind.wording?.(normal),
    }),
    heuristics: (!spec.misere && kind.heuristics?.(normal)) || [],
    picture: (positions, options) => kind.picture(normal, positions, options),
  };
  return { game, normal };
}

export const openGame = (spec: GameSpec): Game => assemble(spec).game;

const GENERAL_SOLVER: Solver<GameSpec, Rules, PositionTable> = {
  solve: async (spec, work, publish) => solveEveryPosition(rulesOf(spec), work, publish),
  async shortcut(spec, goal, work) {
    const rules = rulesOf(spec);
    if (goal === 'value' && hasGrundyValues(rules)) return undefined;
    return tableAnalysis(rules, solveForResult(rules, work)).value(rules.start);
  },
  analyse: ({ rules }, table) => tableAnalysis(rules, table),
};

export const solverOf = (spec: GameSpec): Solver<GameSpec, Rules, unknown> =>
  (!spec.misere && kindOf(spec).solver) || GENERAL_SOLVER;

export const unsolved = (spec: GameSpec): Solution => ({ spec, status: 'pending' });

function checkReach(spec: GameSpec): void {
  if (spec.misere) kindOf(spec).solver?.checkMisere?.(spec);
}

export async function solve(
  spec: GameSpec,
  work: Work,
  publish?: (partial: Solution) => void,
): Promise<Solution> {
  checkReach(spec);
  const data = await solverOf(spec).solve(spec, work, (partial) =>
    publish?.({ spec, status: 'pending', data: partial }),
  );
  return { spec, status: 'done', data };
}

/** What a game's editor in the window shows. */
export interface EditorView {
  readonly kind: string;
  readonly view: unknown;
}

export class OpenSolution extends SolvedGame {
  private readonly normal: Rules;

  constructor(readonly solution: Solution) {
    const { spec, data, status } = solution;
    const { game, normal } = assemble(spec);
    super(game, solverOf(spec).analyse(game, data), status);
    this.normal = normal;
  }

  editorView(positions: readonly unknown[], line: Line): EditorView {
    const { spec, data } = this.solution;
    return {
      kind: spec.kind,
      view: kindOf(spec).editorView?.(this.normal, positions, spec.misere ? undefined : data, line),
    };
  }
}

export const openSolution = (solution: Solution): OpenSolution => new OpenSolution(solution);

/** Solves a game for someone who asks only about its start. */
export async function solveStart(spec: GameSpec, goal: Goal, work: Work): Promise<Findings> {
  try {
    checkReach(spec);
    const found = goal !== 'moves' && (await solverOf(spec).shortcut?.(spec, goal, work));
    if (found) return { value: found };
    const solved = openSolution(await solve(spec, work));
    const { start } = solved.rules;
    const findings = { value: solved.value(start), obstacle: solved.analysis.obstacle };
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
  winningMoves: value.result === 2 ? [] : (bestMoves ?? null),
});

/** What `riposte solve --json` prints. */
export function reportOf(spec: GameSpec, findings: Findings): object {
  const own = kindOf(spec).report?.(spec, findings);
  if (own) return own;
  const { value, bestMoves = null } = findings;
  const rules = rulesOf(spec);
  const payoffs = value.payoffs?.map(exactText) ?? null;
  if (!hasResult(rules))
    return {
      payoffs,
      bestMoves,
      ...(rules.stakes !== 'general-sum' && { value: payoffs?.[0] ?? null }),
      ...kindOf(spec).extraReport?.(spec),
    };
  return {
    winner: value.result ?? null,
    bestMoves,
    ...(hasGrundyValues(rules) && { grundy: value.grundy ?? null }),
    ...(rules.stakes === 'lead' && { margin: payoffs?.[0] ?? null }),
  };
}
