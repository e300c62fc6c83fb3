// The finite part of a tree that is drawn or written.
//
// `unfold` is the one walk that makes an outline: it goes depth first, and asks at each node which moves to follow.
// `outlineOf` answers by a view, best moves first. A worksheet, a search, a proof and a match each have an answer of their own.
import { OutOfReachError } from '../../base/errors';
import { grouped } from '../../base/words';
import type { Move } from '../rules';
import { distinctMoves } from '../symmetry';
import type { TreeNode } from './node';
import { movesInView, type View } from './views';

/** The finite part of a tree that is on show. */
export interface Outline {
  readonly node: TreeNode;
  /** Empty where the node is folded, or the game is over. */
  readonly children: readonly Outline[];
  /** How many more moves the view has, beside the children shown. */
  readonly more: number;
  /** How many other moves a symmetry makes like the one that leads here. They are not shown. */
  readonly alike?: number;
  /** The earlier node that shows this position, and all that follows from it. It may be an ancestor. */
  readonly sameAs?: TreeNode;
  /** Where the moves that are not shown here go on, in a tree that is split over pages. */
  readonly continues?: { readonly place: string };
}

/** What is shown below a node. With nothing said, it is folded. */
export interface Branching extends Partial<Pick<Outline, 'more' | 'sameAs'>> {
  readonly moves?: readonly Move[];
  /** How many others each move stands for. */
  readonly alike?: ReadonlyMap<Move, number>;
}

export function unfold(top: TreeNode, branchingAt: (node: TreeNode) => Branching): Outline {
  const visit = (node: TreeNode, others?: number): Outline => {
    const { moves = [], more = 0, alike, sameAs } = branchingAt(node);
    const children = moves.map((move) => visit(node.child(move), alike?.get(move) || undefined));
    return { node, children, more, sameAs, alike: others };
  };
  return visit(top);
}

export interface Expansion {
  /** How many of a node's best moves to show. */
  count(node: TreeNode, available: number): number;
  /** Moves to show besides, if the view has them. */
  extra?(node: TreeNode): readonly Move[];
  /** The line to this node is shown whatever the view. */
  readonly pinned?: TreeNode;
  /** Keeps even dozens of moves in the game's own order. */
  readonly inGameOrder?: boolean;
  /** How many moves may be weighed in all, where someone is waiting. */
  readonly mostMoves?: number;
  /** Whether a node may give way to an earlier one with the same position. With this, symmetric moves are shown once. */
  mayRepeat?(node: TreeNode): boolean;
  /** Lets a node be passed over without working out its moves. */
  isShut(node: TreeNode): boolean;
}

export const MOST_NODES = 50_000;
/** Outlines are walked recursively, so they fold at this depth. */
export const MOST_LEVELS = 1000;
const MANY_MOVES = 12;
const BEST_FEW = 8;
/** How many further moves a click on “more” shows. */
export const MORE_MOVES = 50;

/** A node with dozens of moves opens with its best few. */
export const shownAtFirst = (available: number): number => (available > MANY_MOVES ? BEST_FEW : available);

/** Every node above `depth` levels below `root` is open. */
export function toDepth(root: TreeNode, depth: number, count = shownAtFirst): Expansion {
  return {
    isShut: (node) => node.depth - root.depth >= depth,
    count: (_, available) => count(available),
  };
}

function checkSize(nodes: number, movesWeighed: number, { mostMoves = Infinity }: Expansion): void {
  if (nodes <= MOST_NODES && movesWeighed <= mostMoves) return;
  const cause = nodes > MOST_NODES ? `more than ${grouped(MOST_NODES)} nodes` : 'too many moves to weigh';
  throw new OutOfReachError(`That tree has ${cause}. Choose a smaller depth, or a subtree.`);
}

/** Does the slow part of `outlineOf` ahead of it, a node at a time, and yields how near it is to the limit. */
export function* weighMoves(root: TreeNode, view: View, expansion: Expansion): Generator<number> {
  const nodes = [root];
  let weighed = 0;
  for (const node of nodes) {
    if (expansion.isShut(node) || node.isOver || node.repeatedBelow(root)) continue;
    const moves = movesInView(node, view);
    for (const move of moves.slice(0, expansion.count(node, moves.length))) nodes.push(node.child(move));
    weighed += node.moves.length;
    checkSize(nodes.length, weighed, expansion);
    yield nodes.length / MOST_NODES;
  }
}

export function outlineOf(root: TreeNode, view: View, expansion: Expansion): Outline {
  const pins = new Map(expansion.pinned?.path.map((node) => [node.parent, node.move]));
  const firsts = new Map<string, TreeNode>();
  let size = 0;
  let weighed = 0;
  return unfold(root, (node) => {
    checkSize(++size, weighed, expansion);
    if (node.depth - root.depth >= MOST_LEVELS) return {};
    const pin = pins.get(node);
    const extra = expansion.extra?.(node) ?? [];
    const ancestor = node.repeatedBelow(root);
    if (ancestor && pin === undefined && extra.length === 0) return { sameAs: ancestor };
    if (expansion.mayRepeat) {
      const sameAs = firsts.get(node.key);
      if (!sameAs) firsts.set(node.key, node);
      else if (pin === undefined && extra.length === 0 && expansion.mayRepeat(node)) return { sameAs };
    }
    const shut = expansion.isShut(node);
    if (shut && pin === undefined && extra.length === 0) return {};
    if (!shut) weighed += node.moves.length;
    const inView = movesInView(node, view);
    const hasImages = expansion.mayRepeat && node.rules.symmetries?.length;
    const distinct = hasImages ? distinctMoves(node.rules, node.position, inView) : undefined;
    const available = distinct ? [...distinct.keys()] : inView;
    const shown = new Set(shut ? [] : available.slice(0, expansion.count(node, available.length)));
    for (const move of extra) if (inView.includes(move)) shown.add(move);
    if (pin !== undefined) shown.add(pin);
    // A few moves read best in the game's own order; many, best first.
    const order =
      available.length > MANY_MOVES && !expansion.inGameOrder
        ? node.options.map(({ move }) => move)
        : node.moves;
    return {
      moves: order.filter((move) => shown.has(move)),
      alike: distinct,
      more: shown.size === 0 ? 0 : available.filter((move) => !shown.has(move)).length,
    };
  });
}

/** Parents before children, left to right. */
export function flatten(outline: Outline, into: Outline[] = []): Outline[] {
  into.push(outline);
  for (const child of outline.children) flatten(child, into);
  return into;
}

export const isFolded = ({ node, children, sameAs }: Outline): boolean =>
  children.length === 0 && !sameAs && !node.isOver;

/** For `Expansion.mayRepeat`: every repeated position is drawn once, or none is. */
export const repeats = (once: boolean): Pick<Expansion, 'mayRepeat'> =>
  once ? { mayRepeat: () => true } : {};

/** The view's whole tree, if it has no more than `most` nodes. */
export function wholeOutline(
  root: TreeNode,
  view: View,
  most: number,
  once = false,
  isLate = (): boolean => false,
): Outline | undefined {
  let size = 1;
  const outline = outlineOf(root, view, {
    ...repeats(once),
    isShut: () => size > most || isLate(),
    count(_, available) {
      size += available;
      return size > most ? 0 : available;
    },
  });
  return flatten(outline).some(isFolded) ? undefined : outline;
}
