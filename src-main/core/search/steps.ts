// Minimax, alpha-beta and backward induction, as one machine that makes each step from the last.
import { OutOfReachError } from '../../base/errors';
import { add, compare, multiply, type Exact } from '../../base/exact';
import { grouped } from '../../base/words';
import { DRAWN, type Move, type Mover, type Payoffs, type Rules } from '../rules';
import type { SolvedGame } from '../solved';

export const ALGORITHMS = ['minimax', 'alpha-beta', 'backward'] as const;
export const TIES = ['cut', 'keep'] as const;
export const ORDERS = ['given', 'reversed', 'best'] as const;

export interface SearchSettings {
  readonly algorithm: (typeof ALGORITHMS)[number];
  /** Whether alpha-beta cuts when α = β. */
  readonly ties: (typeof TIES)[number];
  readonly order: (typeof ORDERS)[number];
}

export const PLAIN_ALPHA_BETA: SearchSettings = { algorithm: 'alpha-beta', ties: 'cut', order: 'given' };

/** A list that shares its tail with earlier ones, so that a step costs the same however deep it is. */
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

/** What the search knows of a node that it has reached. */
export interface Visit {
  readonly move: Move;
  readonly position: unknown;
  readonly mover: Mover;
  /** In the order of the search. The first `taken` have been looked at, and are in `seen`. */
  readonly moves: readonly Move[];
  readonly taken: number;
  readonly seen?: Chain<Visit>;
  /** Absent while infinite. */
  readonly alpha?: Exact;
  readonly beta?: Exact;
  /** The best so far, by way of `choice`; or at a chance node, the weighted sum so far. */
  readonly value?: Payoffs;
  readonly choice?: Move;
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
}

export const isLast = ({ visit, above }: SearchStep): boolean => visit.state !== 'open' && !above;

/** Far deeper than any tree that can be read in. */
const DEEPEST = 100_000;
/** Of a larger subtree only the result is kept, so that memory does not grow with the run. */
const MOST_KEPT_LEAVES = 400;

/** Why an algorithm does not apply to a game, if it does not. */
export function searchObstacle(
  { stakes, odds }: Rules,
  algorithm: SearchSettings['algorithm'],
): string | undefined {
  if (stakes === 'general-sum' && algorithm !== 'backward')
    return 'Minimax and alpha-beta need one player to gain what the other loses. With payoff pairs, work backwards.';
  if (odds && algorithm === 'alpha-beta')
    return 'Plain alpha-beta has no rule for a chance node, where every move counts towards the average. Use minimax.';
  return undefined;
}

export class Searcher {
  private readonly rules: Rules;
  private readonly prunes: boolean;

  constructor(
    private readonly solved: SolvedGame,
    readonly settings: SearchSettings,
  ) {
    this.rules = solved.rules;
    this.prunes = settings.algorithm === 'alpha-beta';
  }

  get first(): SearchStep {
    return { index: 0, kind: 'enter', visit: this.reach('', this.rules.start, 0), depth: 0 };
  }

  /** `step` must not be the last. Backward induction passes over all but the returns. */
  next(step: SearchStep): SearchStep {
    let next = this.advance(step, step.index + 1);
    while (this.settings.algorithm === 'backward' && next.kind !== 'return')
      next = this.advance(next, next.index);
    return next;
  }

  /** Whether α and β have met. */
  closes({ alpha, beta }: Visit): boolean {
    return (
      alpha !== undefined &&
      beta !== undefined &&
      compare(alpha, beta) >= (this.settings.ties === 'cut' ? 0 : 1)
    );
  }

  private advance({ visit, above, depth }: SearchStep, index: number): SearchStep {
    if (visit.state !== 'open' && above)
      return {
        index,
        kind: 'take',
        visit: this.take(above.item, visit, index),
        above: above.rest,
        depth: depth - 1,
      };
    const isCut = visit.taken < visit.moves.length;
    if (!isCut || this.closes(visit))
      return { index, kind: isCut ? 'cut' : 'return', visit: finished(visit, isCut, index), above, depth };
    const move = visit.moves[visit.taken];
    const child = this.reach(move, this.rules.play(visit.position, move), index, visit);
    if (child.state === 'done')
      return { index, kind: 'take', visit: this.take(visit, child, index), above, depth };
    if (depth === DEEPEST)
      throw new OutOfReachError(`The search has gone ${grouped(DEEPEST)} moves deep without finding a leaf.`);
    return { index, kind: 'enter', visit: child, above: { item: visit, rest: above }, depth: depth + 1 };
  }

  private reach(move: Move, position: unknown, at: number, parent?: Visit): Visit {
    const moves = this.ordered(position);
    const isLeaf = moves.length === 0;
    return {
      move,
      position,
      mover: this.rules.mover(position),
      moves,
      taken: 0,
      seen: undefined,
      alpha: parent?.alpha,
      beta: parent?.beta,
      value: isLeaf ? this.rules.payoffs(position) : undefined,
      choice: undefined,
      isFloor: isLeaf,
      isCeiling: isLeaf,
      state: isLeaf ? 'done' : 'open',
      before: parent ? parent.before + parent.leaves : 0,
      leaves: isLeaf ? 1 : 0,
      cuts: 0,
      at,
    };
  }

  private ordered(position: unknown): Move[] {
    const moves = this.rules.moves(position);
    if (moves.length < 2 || this.settings.order === 'given') return moves;
    return this.settings.order === 'best'
      ? this.solved.options(position).map(({ move }) => move)
      : moves.toReversed();
  }

  private take(parent: Visit, child: Visit, at: number): Visit {
    const { mover, position } = parent;
    const offered = child.value ?? DRAWN;
    let { value = DRAWN, choice, alpha, beta, isFloor, isCeiling } = parent;
    if (mover === 'chance') {
      const odds = this.rules.odds?.(position, child.move) ?? 0;
      value = [add(value[0], multiply(odds, offered[0])), add(value[1], multiply(odds, offered[1]))];
    } else {
      const gain = parent.value ? compare(offered[mover - 1], value[mover - 1]) : 1;
      if (gain > 0) [value, choice] = [offered, child.move];
      // MAX is sure of a value as soon as one move is sure of it, and likewise MIN.
      if (mover === 1) isFloor = (gain <= 0 && isFloor) || (gain >= 0 && child.isFloor);
      else isCeiling = (gain <= 0 && isCeiling) || (gain >= 0 && child.isCeiling);
      if (this.prunes && mover === 1 && (alpha === undefined || compare(value[0], alpha) > 0))
        alpha = value[0];
      if (this.prunes && mover === 2 && (beta === undefined || compare(value[0], beta) < 0)) beta = value[0];
    }
    const kept = child.leaves > MOST_KEPT_LEAVES ? { ...child, seen: undefined } : child;
    return {
      move: parent.move,
      position,
      mover,
      moves: parent.moves,
      taken: parent.taken + 1,
      seen: { item: kept, rest: parent.seen },
      alpha,
      beta,
      value,
      choice,
      isFloor,
      isCeiling,
      state: 'open',
      before: parent.before,
      leaves: parent.leaves + child.leaves,
      cuts: parent.cuts + child.cuts,
      at,
    };
  }
}

/** MAX's value is no higher than it seems only if that holds of every move, and none was cut. */
function finished(visit: Visit, isCut: boolean, at: number): Visit {
  let [isFloor, isCeiling] = [!isCut, !isCut];
  for (let link = visit.seen; link; link = link.rest) {
    isFloor &&= link.item.isFloor;
    isCeiling &&= link.item.isCeiling;
  }
  if (visit.mover === 1) isFloor = visit.isFloor;
  if (visit.mover === 2) isCeiling = visit.isCeiling;
  return {
    ...visit,
    isFloor,
    isCeiling,
    state: isCut ? 'cut' : 'done',
    cuts: visit.cuts + Number(isCut),
    at,
  };
}

/** From the root down to the step's own node. */
export const pathOf = ({ above, visit }: SearchStep): Visit[] => [...itemsOf(above), visit];
