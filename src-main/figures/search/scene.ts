// A search, drawn on its tree.
import { counted, grouped, typeset } from '../../base/words';
import { splitRelation, type Entries } from '../../core/search/entry';
import type { Searcher } from '../../core/search/searcher';
import { isLast, itemsOf, leafAt, pathOf, type SearchStep, type Visit } from '../../core/search/steps';
import { alphaText, betaText, boundText, numberText, ordinal } from '../../core/search/words';
import type { TreeNode } from '../../core/tree/node';
import { flatten, unfold, type Outline } from '../../core/tree/outline';
import type { NodeWork, Scene, Working } from '../tree/scene';

/** A larger tree is shown only around the step. */
export const WHOLE_IN_WINDOW = 64;
const LEVELS_ABOVE = 3;
export const MOVES_NEARBY = 5;

/** The whole tree, if it is no larger. A node with no end in sight would take long to find out about. */
export const wholeTree = (root: TreeNode, most: number): Outline | undefined => {
  let size = 1;
  const outline = unfold(root, ({ moves }) => {
    size += moves.length;
    return size > most ? {} : { moves };
  });
  return size > most ? undefined : outline;
};

/** The nodes from the root down to the one that a step is about. */
export function nodesOfStep(root: TreeNode, step: SearchStep): TreeNode[] {
  const nodes = [root];
  for (const { move } of pathOf(step).slice(1)) nodes.push(nodes[nodes.length - 1].child(move));
  const leaf = leafAt(step);
  return leaf ? [...nodes, nodes[nodes.length - 1].child(leaf.move)] : nodes;
}

/** The last few levels of the step's line, each with a few moves round the one being tried. */
function outlineAround(nodes: readonly TreeNode[], path: readonly Visit[], breadth: number): Outline {
  const top = nodes[Math.max(0, path.length - 1 - LEVELS_ABOVE)];
  return unfold(top, (node) => {
    const level = node.depth - nodes[0].depth;
    if (level >= path.length || node !== nodes[level]) return {};
    const { moves, taken } = path[level];
    const first = Math.max(
      0,
      Math.min(taken - (breadth >> 1) - Number(!path[level + 1]), moves.length - breadth),
    );
    const near = new Set(moves.length === breadth + 1 ? moves : moves.slice(first, first + breadth));
    return { moves: node.moves.filter((move) => near.has(move)), more: moves.length - near.size };
  });
}

/** The number at a node where the search stops. */
function leafText(node: TreeNode, searcher: Searcher): string | undefined {
  if (node.fault) return '?';
  const payoffs = searcher.evaluate(node);
  return payoffs && numberText(payoffs, searcher);
}

const hasWindows = ({ algorithm }: Searcher): boolean => algorithm.fields.includes('alpha');

/** What any drawing of this search has in common. `widest` keeps a tree still from step to step. */
function searchScene(outline: Outline, searcher: Searcher, subtitle: string, at: Working['at']): Scene {
  const texts = flatten(outline).flatMap(({ node }) => leafText(node, searcher) ?? []);
  const widest = texts.reduce((a, b) => (b.length > a.length ? b : a), '−0');
  return {
    outline,
    view: 'all',
    legend: searcher.legend,
    subtitle,
    working: { at, role: searcher.algorithm.role, widest, hasWindows: hasWindows(searcher) },
  };
}

/** What a step knows of each node on show. */
class Progress {
  readonly visits: Map<TreeNode, Visit>;
  /** The nodes that a cut has put out of the search's way. */
  private readonly pruned = new Set<TreeNode>();
  private readonly folded = new Set<TreeNode>();
  /** The line to the step's node, which is lit until the search is over. */
  private readonly line: ReadonlySet<TreeNode>;

  constructor(
    private readonly searcher: Searcher,
    step: SearchStep,
    nodes: readonly TreeNode[],
    outline: Outline,
  ) {
    this.visits = new Map(pathOf(step).map((visit, level) => [nodes[level], visit]));
    this.line = new Set(isLast(step) ? [] : nodes);
    for (const { node, children } of flatten(outline)) {
      const visit = this.visits.get(node);
      const seen = new Map(itemsOf(visit?.seen).map((child) => [child.move, child]));
      if (children.length === 0 && !node.isOver) this.folded.add(node);
      for (const { node: child } of children) {
        const known = seen.get(child.move);
        if (known) this.visits.set(child, known);
        else if (visit?.state === 'cut' || this.pruned.has(node)) this.pruned.add(child);
      }
    }
  }

  at(node: TreeNode): NodeWork {
    const { searcher } = this;
    const { isBottomUp } = searcher.algorithm;
    const visit = this.visits.get(node);
    const leaf = leafText(node, searcher);
    const hasValue = visit?.value && (!isBottomUp || visit.state === 'done');
    return {
      value: leaf ?? (hasValue ? boundText(visit, searcher) : ''),
      window: visit && hasWindows(searcher) && !leaf ? [alphaText(visit), betaText(visit)] : undefined,
      tag: this.tagAt(node, leaf !== undefined),
      isFaint: !visit && !isBottomUp,
      edge: this.edgeTo(node),
    };
  }

  private tagAt(node: TreeNode, isLeaf: boolean): string | undefined {
    if (!isLeaf && !this.folded.has(node)) return undefined;
    if (this.pruned.has(node)) return 'cut';
    const visit = this.visits.get(node);
    if (!visit) return undefined;
    if (isLeaf) return this.searcher.algorithm.isBottomUp ? undefined : ordinal(visit.before + 1);
    const leaves = counted(visit.leaves, 'leaf', 'leaves');
    return visit.cuts > 0 ? `${leaves}, ${counted(visit.cuts, 'cut')}` : leaves;
  }

  private edgeTo(node: TreeNode): NodeWork['edge'] {
    const parent = node.parent && this.visits.get(node.parent);
    if (parent && this.pruned.has(node)) return 'cut';
    const isExact = parent && parent.state !== 'open' && parent.isFloor && parent.isCeiling;
    if (isExact && parent.choice === node.move) return 'optimal';
    if (this.searcher.algorithm.isBottomUp) return 'plain';
    if (this.line.has(node)) return 'lit';
    return this.visits.has(node) ? 'plain' : 'faint';
  }
}

/** The tree as it stands after a step. Without a `whole` outline, it shows what lies round the step. */
export function stepScene(
  root: TreeNode,
  step: SearchStep,
  searcher: Searcher,
  whole?: Outline,
  breadth = MOVES_NEARBY,
): Scene & { visits: ReadonlyMap<TreeNode, Visit> } {
  const nodes = nodesOfStep(root, step);
  const outline = whole ?? outlineAround(nodes, pathOf(step), breadth);
  const progress = new Progress(searcher, step, nodes, outline);
  const { heading, text } = searcher.explain(step);
  const subtitle = `${searcher.algorithm.name}, step ${grouped(step.index + 1)} · ${heading}. ${text}`;
  return {
    ...searchScene(outline, searcher, subtitle, (node) => progress.at(node)),
    visits: progress.visits,
  };
}

function entryText(typed = ''): string {
  const { relation, rest } = splitRelation(typed);
  return (relation === '=' ? '' : `${relation} `) + typeset(rest.slice(0, 24));
}

/** The tree with a learner's own working on it. With no entries, it is a worksheet. */
export function entriesScene(outline: Outline, searcher: Searcher, entries: Entries): Scene {
  const { algorithm, settings } = searcher;
  const isCut = ({ id }: TreeNode): boolean => algorithm.cuts !== undefined && entries[id]?.isCut === true;
  return searchScene(outline, searcher, algorithm.task(settings), (node) => {
    const { value, alpha, beta } = entries[node.id] ?? {};
    const leaf = leafText(node, searcher);
    const isFaint = node.path.some(isCut);
    const uncut = isFaint ? 'faint' : 'plain';
    return {
      value: leaf ?? entryText(value),
      window: hasWindows(searcher) && !leaf ? [entryText(alpha), entryText(beta)] : undefined,
      isFaint,
      edge: isCut(node) ? 'cut' : uncut,
    };
  });
}
