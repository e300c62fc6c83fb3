// The steps of a search, as data.
//
// A step is immutable, and holds all that is needed to make the next: the line from the root to its node, with what
// is known at each. Steps share whatever they have in common, so one costs the same however deep it is, and any
// step can be kept as a place to start again from.
import type { Exact } from '../../base/exact';
import type { Move, Mover, Payoffs } from '../rules';

/** A list that shares its tail with earlier ones. */
export interface Chain<Item> {
  readonly item: Item;
  readonly rest?: Chain<Item>;
}

/** Oldest first. */
export function itemsOf<Item>(chain?: Chain<Item>): Item[] {
  const items: Item[] = [];
  for (let link = chain; link; link = link.rest) items.push(link.item);
  return items.reverse();
}

export interface Window {
  readonly alpha: Exact;
  readonly beta: Exact;
  /** Whether each rests on an estimate. */
  readonly isAlphaEstimate?: boolean;
  readonly isBetaEstimate?: boolean;
}

export const OPEN_WINDOW: Window = { alpha: -Infinity, beta: Infinity };

/** What the search knows of a node that it has reached. */
export interface Visit extends Window {
  readonly move: Move;
  readonly position: unknown;
  /** Only where positions may repeat. */
  readonly key?: string | number;
  readonly isDrawnByRepetition: boolean;
  readonly mover: Mover;
  /** In the order of the search, and none at a leaf. The first `taken` have been looked at, and are in `seen`. */
  readonly moves: readonly Move[];
  readonly taken: number;
  readonly seen?: Chain<Visit>;
  /** The best so far, by way of `choice`; or at a chance node, the weighted sum so far. */
  readonly value?: Payoffs;
  readonly choice?: Move;
  /** Whether that rests on an estimate. */
  readonly isEstimate: boolean;
  /** For cuts: the window on entry, the value before any clamping, and the odds of the moves of chance still unseen. */
  readonly inherited: Window;
  readonly found?: Exact;
  readonly oddsLeft: Exact;
  /** Whether the true value is known to be no lower, and no higher. Both hold of an exact one. */
  readonly isFloor: boolean;
  readonly isCeiling: boolean;
  readonly state: 'open' | 'done' | 'cut';
  /** Leaves looked at before it; and those, and the cuts, within it. */
  readonly before: number;
  readonly leaves: number;
  readonly cuts: number;
  /** The latest step about it. */
  readonly at: number;
}

/** A node is entered, takes the value of a move, and is left by a cut or a return. */
export interface SearchStep {
  readonly index: number;
  readonly kind: 'enter' | 'take' | 'cut' | 'return';
  readonly visit: Visit;
  readonly above?: Chain<Visit>;
  readonly depth: number;
  /** In iterative deepening. `lastBest` is the move that the round before chose. */
  readonly round?: {
    readonly depth: number;
    readonly lastBest?: Move;
    readonly leavesBefore: number;
    readonly isFinal: boolean;
  };
}

export interface Stepper {
  readonly first: SearchStep;
  /** `step` must not be the last. The new one is numbered `index`, or else the next in turn. */
  next(step: SearchStep, index?: number): SearchStep;
}

/** Whether the root has its value, which ends a search or one round of it. */
export const hasReturned = ({ visit, above }: SearchStep): boolean => visit.state !== 'open' && !above;

export const isLast = (step: SearchStep): boolean => hasReturned(step) && step.round?.isFinal !== false;

/** From the root down to the step's own node. */
export const pathOf = ({ above, visit }: SearchStep): Visit[] => [...itemsOf(above), visit];

/** For a leaf, or a node that has taken a move. Any other has none to give. */
export function valueAt({ value }: Visit): Payoffs {
  if (!value) throw new Error('The search has found no value here yet.');
  return value;
}

/** The leaf that a step looks at, if it looks at one. */
export function leafAt({ kind, visit }: SearchStep): Visit | undefined {
  const child = visit.seen?.item;
  return kind === 'take' && child?.moves.length === 0 ? child : undefined;
}
