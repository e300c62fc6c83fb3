// A small game written out node by node, with its information sets and subgames.
import { OutOfReachError } from '../../base/errors';
import { add, multiply, type Exact } from '../../base/exact';
import { grouped } from '../../base/words';
import type { Line, Move, Rules } from '../rules';

export const MOST_NODES = 20_000;
const MOST_LEVELS = 1000;

export interface FormNode {
  /** In reading order. The nodes below it are those after it, up to `last`. */
  readonly index: number;
  last: number;
  readonly parent?: FormNode;
  readonly move?: Move;
  readonly children: FormNode[];
  /** A node has a set if a player moves there, odds if chance does, and otherwise payoffs. */
  set?: InformationSet;
  odds?: readonly Exact[];
  payoffs?: readonly Exact[];
}

/** Nodes that their player cannot tell apart. A node that is seen is a set by itself. */
export interface InformationSet {
  /** In the order of their first nodes. */
  readonly index: number;
  /** From 0. */
  readonly player: number;
  readonly moves: readonly Move[];
  readonly nodes: FormNode[];
}

/** For each information set, the place of the move that is made there. */
export type Choices = readonly number[];

export const lineTo = (node: FormNode): Line =>
  node.parent ? [...lineTo(node.parent), node.move ?? ''] : [];

export const isWithin = (node: FormNode, top: FormNode): boolean =>
  node.index >= top.index && node.index <= top.last;

export class ExtensiveForm {
  readonly nodes: FormNode[] = [];
  readonly sets: InformationSet[] = [];
  readonly root: FormNode;
  readonly players: number;
  /** For each player. */
  readonly setsOf: readonly (readonly InformationSet[])[];
  /** Their first nodes, in reading order. A leaf starts none. */
  readonly subgames: readonly FormNode[];
  private readonly named = new Map<string, InformationSet>();

  constructor(private readonly rules: Rules) {
    this.root = this.unfold(rules.start, 0);
    this.players = this.nodes[this.nodes.length - 1].payoffs?.length ?? 0;
    this.setsOf = Array.from({ length: this.players }, (_, player) =>
      this.sets.filter((set) => set.player === player),
    );
    this.subgames = this.findSubgames();
  }

  /** With chance averaged. */
  payoffsFrom(top: FormNode, choices: Choices): readonly Exact[] {
    let node = top;
    while (node.set) node = node.children[choices[node.set.index]];
    const { payoffs, odds = [], children } = node;
    if (payoffs) return payoffs;
    return children
      .map((child, move) => this.payoffsFrom(child, choices).map((payoff) => multiply(odds[move], payoff)))
      .reduce((sum, term) => sum.map((payoff, player) => add(payoff, term[player])));
  }

  /** The line must be legal. */
  nodeAt(line: Line): FormNode {
    return line.reduce((node, move) => node.children.find((child) => child.move === move) ?? node, this.root);
  }

  /** The nodes that play can reach from `top`. */
  reached(top: FormNode, choices: Choices): FormNode[] {
    const nodes = [top];
    for (const { set, children } of nodes) nodes.push(...(set ? [children[choices[set.index]]] : children));
    return nodes;
  }

  private unfold(position: unknown, level: number, parent?: FormNode, move?: Move): FormNode {
    const { rules, nodes } = this;
    if (nodes.length === MOST_NODES || level > MOST_LEVELS)
      throw new OutOfReachError(
        `The strategic form needs a tree of at most ${grouped(MOST_NODES)} nodes, and ${grouped(MOST_LEVELS)} levels.`,
      );
    const node: FormNode = { index: nodes.length, last: nodes.length, parent, move, children: [] };
    nodes.push(node);
    const own = rules.moves(position);
    const mover = rules.mover(position);
    if (own.length === 0) node.payoffs = rules.payoffs(position);
    else if (mover === 'chance') node.odds = own.map((each) => rules.odds?.(position, each) ?? 0);
    else node.set = this.setFor(rules.informationSet?.(position), mover - 1, own);
    node.set?.nodes.push(node);
    // The nodes of a set may list its moves in different orders.
    for (const each of node.set?.moves ?? own)
      node.children.push(this.unfold(rules.play(position, each), level + 1, node, each));
    node.last = nodes.length - 1;
    return node;
  }

  private setFor(name: string | undefined, player: number, moves: readonly Move[]): InformationSet {
    const known = name === undefined ? undefined : this.named.get(name);
    if (known) return known;
    const set = { index: this.sets.length, player, moves, nodes: [] };
    this.sets.push(set);
    if (name !== undefined) this.named.set(name, set);
    return set;
  }

  /** A node starts a subgame if no set below it has a node elsewhere. */
  private findSubgames(): FormNode[] {
    const first = this.nodes.map(({ set, index }) => set?.nodes[0].index ?? index);
    const last = this.nodes.map(({ set, index }) => set?.nodes.at(-1)?.index ?? index);
    for (const { index, parent } of this.nodes.toReversed()) {
      if (!parent) continue;
      first[parent.index] = Math.min(first[parent.index], first[index]);
      last[parent.index] = Math.max(last[parent.index], last[index]);
    }
    return this.nodes.filter(
      (node) => !node.payoffs && first[node.index] === node.index && last[node.index] <= node.last,
    );
  }
}

const forms = new WeakMap<Rules, ExtensiveForm | OutOfReachError>();

/** A game is written out once, or found to be too large once. */
export function extensiveFormOf(rules: Rules): ExtensiveForm {
  try {
    if (!forms.has(rules)) forms.set(rules, new ExtensiveForm(rules));
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    forms.set(rules, error);
  }
  const form = forms.get(rules);
  if (form instanceof ExtensiveForm) return form;
  throw form as OutOfReachError;
}
