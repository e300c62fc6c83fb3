import { InputError } from '../../base/errors';
import { compare, negate, type Exact } from '../../base/exact';
import { counted, grouped } from '../../base/words';
import { PLAYERS, type Move, type Mover, type Payoffs, type Player } from '../../core/rules';
import { checkedPlayers } from '../../formats/names';
import { ownName } from '../../formats/players';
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
  /** By node: the name of its information set, if its player cannot tell it from another. */
  readonly sets: ReadonlyMap<number, string>;
  /** By inner node: a guess at Player 1's payoff, for a search with a depth limit. */
  readonly estimates: ReadonlyMap<number, Exact>;
  /** Player 1's at each leaf. Without them, whoever cannot move loses. */
  readonly payoffs?: readonly Exact[];
  /** The same for each further player. Absent where there are two, and one gets the negative of the other's. */
  readonly others?: readonly (readonly Exact[])[];
  /** As the user typed it, comments and all. */
  readonly text?: string;
}

/** As it is written. In a game of two, one number stands for a payoff and its negative. */
export type Payoff = readonly Exact[];

export type NodePayoffs = Pick<TreeSpec, 'payoffs' | 'others'>;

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

export const payoffAt = ({ payoffs = [], others = [] }: NodePayoffs, node: number): Payoff => [
  payoffs[node],
  ...others.map((column) => column[node]),
];

export function payoffsAt(all: NodePayoffs, node: number): Payoffs {
  const payoff = payoffAt(all, node);
  return all.others ? payoff : [payoff[0], negate(payoff[0])];
}

export const playerCount = ({ others }: NodePayoffs): number => (others ? others.length + 1 : 2);

/** A name for each player, which is empty where it is the usual one. */
export const playerNames = (spec: TreeSpec): string[] =>
  Array.from({ length: playerCount(spec) }, (_, place) => spec.players?.[place] ?? '');

/** How many play, by the names that a file lists and the number of payoffs at its first leaf. */
export function countPlayers(names: readonly string[], payoffs: number): number {
  if (names.length > PLAYERS.length)
    throw new InputError(`This game has ${names.length} players, and the limit is ${PLAYERS.length}.`);
  return Math.max(names.length || 2, payoffs);
}

/** Who moves next unless the tree says otherwise. A move by chance takes nobody's turn. */
export const nextTurn = (mover: Mover, turn: Player, players: number): Player =>
  mover === 'chance' ? turn : PLAYERS[mover % players];

export function checkLevel(level: number): void {
  if (level > TREE_LIMITS.levels)
    throw new InputError(`A tree may have at most ${grouped(TREE_LIMITS.levels)} levels.`);
}

/** Collects nodes, each after all those below it. */
export class TreeBuilder {
  readonly names = new Map<number, string>();
  readonly odds = new Map<number, Exact>();
  readonly labels = new Map<number, string>();
  readonly sets = new Map<number, string>();
  readonly estimates = new Map<number, Exact>();
  readonly targets: number[] = [];
  private readonly movers: Mover[] = [];
  private readonly starts = [0];
  private readonly payoffs: Exact[] = [];
  private others?: Exact[][];

  constructor(
    readonly playerCount: number,
    private readonly players: readonly string[] = [],
  ) {
    if (playerCount !== 2) this.others = Array.from({ length: playerCount - 1 }, () => []);
  }

  /** Adds a node, whose moves are the `targets` that have been pushed since the last one. Gives its number. */
  add(mover: Mover, first: Exact = 0, rest?: readonly Exact[]): number {
    if (rest?.length) this.others ??= [this.payoffs.map(negate)];
    if (this.others) this.others.forEach((column, place) => column.push(rest?.[place] ?? negate(first)));
    this.payoffs.push(first);
    this.starts.push(this.targets.length);
    if (this.movers.length === TREE_LIMITS.nodes)
      throw new InputError(`A tree may have at most ${grouped(TREE_LIMITS.nodes)} nodes.`);
    return this.movers.push(mover) - 1;
  }

  addLeaf(turn: Mover, payoff: Payoff): number {
    const { playerCount } = this;
    if (payoff.length !== playerCount && (payoff.length > 1 || playerCount > 2))
      throw new InputError(
        `This leaf has ${counted(payoff.length, 'payoff')}, and the game has ${counted(playerCount, 'player')}.`,
      );
    return this.add(turn, payoff[0], payoff.slice(1));
  }

  finish(hasPayoffs = true): TreeSpec {
    const { movers, starts, targets, names, odds, labels, sets, estimates, payoffs, playerCount } = this;
    if (!hasPayoffs && playerCount !== 2) throw new InputError('A game without payoffs has two players.');
    const isZeroSum =
      playerCount === 2 &&
      this.others?.[0].every((second, node) => compare(second, negate(payoffs[node])) === 0);
    const players = checkedPlayers(this.players.map(ownName));
    return {
      kind: 'tree',
      movers,
      starts,
      targets,
      names,
      odds,
      labels,
      sets,
      estimates,
      ...(hasPayoffs && { payoffs, others: isZeroSum ? undefined : this.others }),
      ...(players.some(Boolean) && { players }),
    };
  }
}
