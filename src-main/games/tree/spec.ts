import { InputError } from '../../base/errors';
import { add, negate, type Exact } from '../../base/exact';
import { grouped } from '../../base/words';
import { opponentOf, type Move, type Mover, type Payoffs, type Player } from '../../core/rules';
import type { GameSpec } from '../spec';

export const TREE_LIMITS = { nodes: 5_000_000, levels: 20_000 };

/**
 * A game given node by node. Nodes are numbered so that every move leads to an earlier one, and the root is the last.
 * Moves are numbered too, node by node. Flat lists keep a million nodes quick to read and to send between threads.
 */
export interface TreeSpec extends GameSpec {
  readonly kind: 'tree';
  readonly movers: readonly Mover[];
  /** The moves of node i are those from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: readonly number[];
  readonly targets: readonly number[];
  /** By move. One with no name goes by its number. */
  readonly names: ReadonlyMap<number, string>;
  readonly odds: ReadonlyMap<number, Exact>;
  /** By node. */
  readonly labels: ReadonlyMap<number, string>;
  /** Player 1's at each leaf. Without them, whoever cannot move loses. */
  readonly payoffs?: readonly Exact[];
  /** Player 2's, unless each is the negative of Player 1's. */
  readonly seconds?: readonly Exact[];
  /** As the user typed it, comments and all. */
  readonly text?: string;
}

/** One number stands for a payoff and its negative. */
export type Payoff = readonly [Exact] | Payoffs;

export const rootOf = ({ movers }: TreeSpec): number => movers.length - 1;

export const isLeaf = ({ starts }: TreeSpec, node: number): boolean => starts[node] === starts[node + 1];

/** The numbers of a node's moves. */
export function arcsOf({ starts }: TreeSpec, node: number): number[] {
  const arcs: number[] = [];
  for (let arc = starts[node]; arc < starts[node + 1]; arc++) arcs.push(arc);
  return arcs;
}

export const moveName = ({ names, starts }: TreeSpec, node: number, arc: number): Move =>
  names.get(arc) ?? String(arc - starts[node] + 1);

export const payoffsAt = (
  { payoffs = [], seconds }: Pick<TreeSpec, 'payoffs' | 'seconds'>,
  node: number,
): Payoffs => [payoffs[node], seconds?.[node] ?? negate(payoffs[node])];

/** Who moves next unless the tree says otherwise. A move by chance takes nobody's turn. */
export const nextTurn = (mover: Mover, turn: Player): Player =>
  mover === 'chance' ? turn : opponentOf(mover);

export function checkLevel(level: number): void {
  if (level > TREE_LIMITS.levels)
    throw new InputError(`A tree may have at most ${grouped(TREE_LIMITS.levels)} levels.`);
}

/** Collects nodes, each after all those below it. */
export class TreeBuilder {
  readonly names = new Map<number, string>();
  readonly odds = new Map<number, Exact>();
  readonly labels = new Map<number, string>();
  readonly targets: number[] = [];
  private readonly movers: Mover[] = [];
  private readonly starts = [0];
  private readonly payoffs: Exact[] = [];
  private seconds?: Exact[];

  /** Adds a node, whose moves are the `targets` that have been pushed since the last one. Gives its number. */
  add(mover: Mover, payoff: Exact = 0, second?: Exact): number {
    if (second !== undefined) this.seconds ??= this.payoffs.map(negate);
    this.seconds?.push(second ?? negate(payoff));
    this.payoffs.push(payoff);
    this.starts.push(this.targets.length);
    if (this.movers.length === TREE_LIMITS.nodes)
      throw new InputError(`A tree may have at most ${grouped(TREE_LIMITS.nodes)} nodes.`);
    return this.movers.push(mover) - 1;
  }

  finish(hasPayoffs = true): TreeSpec {
    const { movers, starts, targets, names, odds, labels, payoffs } = this;
    const seconds = this.seconds?.some((second, node) => add(second, payoffs[node]) !== 0)
      ? this.seconds
      : undefined;
    return {
      kind: 'tree',
      movers,
      starts,
      targets,
      names,
      odds,
      labels,
      ...(hasPayoffs && { payoffs, seconds }),
    };
  }
}
