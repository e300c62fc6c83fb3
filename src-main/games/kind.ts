import type { Game, Player, SolvedGame } from '../core/game';
import type { Work } from '../base/work';

/** How much is asked about a game's start: the winner, its exact value too, or the winning moves as well. */
export type Goal = 'winner' | 'value' | 'moves';

/** A part is absent if it is out of reach, and may be if it was not asked for. */
export interface Findings {
  readonly winner?: Player;
  readonly exact?: string;
  readonly winningMoves?: readonly string[];
  readonly obstacle?: string;
}

/** What a game's folder gives the registry. */
export interface GameKind<Spec, Solution> {
  game(spec: Spec): Game;
  /** What can be shown before the solver has run. */
  unsolved(spec: Spec): Solution;
  /** May publish partial solutions on the way. */
  solve(spec: Spec, work: Work, publish?: (partial: Solution) => void): Promise<Solution>;
  /** What `solve` would find for the start, where that can be had for less. */
  shortcut?(spec: Spec, goal: Exclude<Goal, 'moves'>, work: Work): Promise<Findings | undefined>;
  open(solution: Solution): SolvedGame;
}
