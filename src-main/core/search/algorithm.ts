// What a search declares. Each is a file in `algorithms`, and a line in its list.
import type { Exact } from '../../base/exact';
import type { Move, Mover, Payoffs, Rules } from '../rules';
import type { SolvedGame } from '../solved';
import type { Field } from './entry';
import type { SearchStep, Stepper, Visit } from './steps';

export const TIES = ['cut', 'keep'] as const;
export const ORDERS = ['given', 'reversed', 'best'] as const;
export const DEEPENINGS = ['afresh', 'reorder'] as const;
export const DEEPEST_LIMIT = 1000;

export interface SearchOptions {
  /** Whether to cut when α = β. */
  readonly ties: (typeof TIES)[number];
  readonly order: (typeof ORDERS)[number];
  readonly failHard?: boolean;
  /** Bounds on the payoffs, as typed: "0..10". */
  readonly between?: string;
  /** A limit, in moves. The rest apply only with one. */
  readonly depth?: number;
  /** An expression, in place of the game's own estimate. */
  readonly estimate?: string;
  /** Whether to search to each depth in turn, and whether a round first tries the best move of the one before. */
  readonly deepen?: (typeof DEEPENINGS)[number];
  /** Whether the solver's values are shown beside the search's. */
  readonly exact?: boolean;
}

export interface Bounds {
  readonly low: Exact;
  readonly high: Exact;
}

/** What a node is worth if the search is to stop there, and undefined if it is to go on. */
export type Evaluator = (node: {
  position: unknown;
  depth: number;
  isOver: boolean;
  isDrawnByRepetition: boolean;
}) => Payoffs | undefined;

/** What an algorithm is given. */
export interface SearchProblem {
  /** Its values serve only to put the best move first. */
  readonly solved: SolvedGame;
  readonly settings: SearchOptions;
  readonly evaluate: Evaluator;
  readonly bounds: Bounds;
  readonly start: unknown;
  /** The move to try first at the root. */
  readonly firstMove?: Move;
}

export interface Explanation {
  readonly heading: string;
  readonly text: string;
  /** Pseudocode, and the lines of it that the step carries out. */
  readonly code: readonly string[];
  readonly lit: readonly number[];
}

export interface Algorithm {
  readonly name: string;
  /** For a button. */
  readonly shortName: string;
  /** Why it does not apply to a game, if it does not. */
  obstacle(rules: Rules, hasBounds?: boolean): string | undefined;
  /** Those that make a difference to it. `depth` stands for all that go with a limit. */
  readonly options: readonly (keyof SearchOptions)[];

  stepper(problem: SearchProblem): Stepper;
  /** Whether it is shown from the leaves up, with a step only where a node gets its value. */
  readonly isBottomUp: boolean;

  explain(step: SearchStep, problem: SearchProblem): Explanation;
  /** What a node's mover is marked as in a drawing. */
  role(mover: Mover): string;
  /** What its own symbols mean, if it has any. */
  readonly legend?: string;

  /** What an exercise asks for, and what the learner writes at each node. */
  task(options: SearchOptions): string;
  readonly fields: readonly Field[];
  /** Only an algorithm that cuts has this. */
  readonly cuts?: {
    /** Why the last of these visits was cut. */
    explain(path: readonly Visit[], problem: SearchProblem): Pick<Explanation, 'heading' | 'text'>;
    /** Why a move is not cut, as a clause. */
    whyNot(options: SearchOptions, mover: Mover): string;
  };
}
