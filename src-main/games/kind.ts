import type { Game, SolvedGame } from './game';
import type { Work } from './work';

/** What a game's folder gives the registry. */
export interface GameKind<Spec, Solution> {
  game(spec: Spec): Game;
  /** What can be shown before the solver has run. */
  unsolved(spec: Spec): Solution;
  /** May publish partial solutions on the way. */
  solve(spec: Spec, work: Work, publish?: (partial: Solution) => void): Promise<Solution>;
  open(solution: Solution): SolvedGame;
}
