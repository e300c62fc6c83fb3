// A search, drawn on its tree.
import { counted, grouped, typeset } from '../../base/words';
import type { Mover } from '../../core/rules';
import { splitRelation, type Entries } from '../../core/search/entry';
import { isLast, itemsOf, pathOf, type SearchStep, type Visit } from '../../core/search/steps';
import { ALGORITHM_NAMES, alphaText, betaText, ordinal, type Teller } from '../../core/search/telling';
import type { TreeNode } from '../../core/tree/node';
import { flatten, type Outline } from '../../core/tree/outline';
import type { NodeWork, Scene, Working } from '../tree/scene';

/** A larger tree is shown only around the step. */
export const WHOLE_IN_WINDOW = 64;
const LEVELS_ABOVE = 3;
export const MOVES_NEARBY = 5;

/** The whole tree, if it is no larger. A node with no end in sight would take long to find out about. */
export const wholeTree = (root: TreeNode, most: number): Outline | undefined => {
  let size = 1;
  const visit = (node: TreeNode): Outline => ({
    node,
    more: 0,
    children: (size += node.moves.length) > most ? [] : node.moves.map((move) => visit(node.child(move))),
  });
  const outline = visit(root);
  return size > most ? undefined : outline;
};

/** The nodes from the root down to the one that a step is about. */
export function nodesOfStep(root: TreeNode, step: SearchStep): TreeNode[] {
  const nodes = [root];
  for (const { move } of pathOf(step).slice(1)) nodes.push(nodes[nodes.length - 1].child(move));
  const taken = step.kind === 'take' ? step.visit.seen?.item : undefined;
  return taken?.moves.length === 0 ? [...nodes, nodes[nodes.length - 1].child(taken.move)] : nodes;
}

/** The last few levels of the step's line, each with a few moves round the one being tried. */
function outlineAround(nodes: readonly TreeNode[], path: readonly Visit[], breadth: number): Outline {
  const visit = (level: number): Outline => {
    const [node, { moves, taken }] = [nodes[level], path[level]];
    const first = Math.max(
      0,
      Math.min(taken - (breadth >> 1) - Number(!path[level + 1]), moves.length - breadth),
    );
    const near = new Set(moves.length === breadth + 1 ? moves : moves.slice(first, first + breadth));
    const children = node.moves
      .filter((move) => near.has(move))
      .map((move) =>
        path[level + 1]?.move === move ? visit(level + 1) : { node: node.child(move), children: [], more: 0 },
      );
    return { node, children, more: moves.length - near.size };
  };
  return visit(Math.max(0, path.length - 1 - LEVELS_ABOVE));
}

/** What any drawing of this search has in common. `widest` keeps a tree still from step to step. */
function searchScene(outline: Outline, teller: Teller, subtitle: string, at: Working['at']): Scene {
  const texts = flatten(outline).flatMap(({ node }) =>
    node.isOver ? teller.number(node.rules.payoffs(node.position)) : [],
  );
  const widest = texts.reduce((a, b) => (b.length > a.length ? b : a), '−0');
  const role = (mover: Mover): string =>
    teller.settings.algorithm === 'backward' || mover === 'chance' ? 'to move' : teller.role(mover);
  return {
    outline,
    view: 'all',
    legend: teller.legend,
    subtitle,
    working: { at, role, widest, hasWindows: teller.prunes },
  };
}

const leafText = (node: TreeNode, teller: Teller): string => teller.number(node.rules.payoffs(node.position));

/** The tree as it stands after a step. Without a `whole` outline, it shows what lies round the step. */
export function stepScene(
  root: TreeNode,
  step: SearchStep,
  teller: Teller,
  whole?: Outline,
  breadth = MOVES_NEARBY,
): Scene & { visits: ReadonlyMap<TreeNode, Visit> } {
  const [path, nodes] = [pathOf(step), nodesOfStep(root, step)];
  const outline = whole ?? outlineAround(nodes, path, breadth);
  const visits = new Map(path.map((visit, level) => [nodes[level], visit]));
  const [cut, folded, line] = [new Set<TreeNode>(), new Set<TreeNode>(), new Set(isLast(step) ? [] : nodes)];
  for (const { node, children } of flatten(outline)) {
    const visit = visits.get(node);
    const seen = new Map(itemsOf(visit?.seen).map((child) => [child.move, child]));
    if (children.length === 0 && !node.isOver) folded.add(node);
    for (const { node: child } of children) {
      const known = seen.get(child.move);
      if (known) visits.set(child, known);
      else if (visit?.state === 'cut' || cut.has(node)) cut.add(child);
    }
  }
  const isBackward = teller.settings.algorithm === 'backward';
  const at = (node: TreeNode): NodeWork => {
    const [visit, parent] = [visits.get(node), node.parent && visits.get(node.parent)];
    const isShown = visit?.value && (!isBackward || visit.state === 'done');
    const isChosen =
      parent?.choice === node.move && parent.state !== 'open' && parent.isFloor && parent.isCeiling;
    const isStruck = cut.has(node) && parent !== undefined;
    const tally =
      visit &&
      folded.has(node) &&
      `${counted(visit.leaves, 'leaf', 'leaves')}${visit.cuts > 0 ? `, ${counted(visit.cuts, 'cut')}` : ''}`;
    return {
      value: node.isOver ? leafText(node, teller) : isShown ? teller.worth(visit) : '',
      window: visit && teller.prunes && !node.isOver ? [alphaText(visit), betaText(visit)] : undefined,
      tag: cut.has(node)
        ? node.isOver || folded.has(node)
          ? 'cut'
          : undefined
        : node.isOver && visit && !isBackward
          ? ordinal(visit.before + 1)
          : tally || undefined,
      isFaint: !visit && !isBackward,
      edge: isStruck
        ? 'cut'
        : isChosen
          ? 'optimal'
          : line.has(node) && !isBackward
            ? 'lit'
            : visit || isBackward
              ? 'plain'
              : 'faint',
    };
  };
  const { heading, text } = teller.tell(step);
  const subtitle = `${ALGORITHM_NAMES[teller.settings.algorithm]}, step ${grouped(step.index + 1)} · ${heading}. ${text}`;
  return { ...searchScene(outline, teller, subtitle, at), visits };
}

/** The tree with a learner's own working on it. With no entries, it is a worksheet. */
export function entriesScene(outline: Outline, teller: Teller, entries: Entries): Scene {
  const { algorithm, order, ties } = teller.settings;
  const ORDER_WORDS = { given: 'first to last', reversed: 'last to first', best: 'best to worst' };
  const task = {
    backward:
      'Work backwards from the leaves, and write at each node what it is worth. A tie goes to the earlier move.',
    minimax: 'Write the minimax value of each node.',
    'alpha-beta': `Run alpha-beta, trying moves from ${ORDER_WORDS[order]}, and cutting when α ${ties === 'cut' ? '≥' : '>'} β. At each node that it reaches, write the value returned, and α and β as they stand then. Strike out every move that is cut.`,
  }[algorithm];
  const isCut = ({ id }: TreeNode): boolean => teller.prunes && !!entries[id]?.isCut;
  const isHidden = (node: TreeNode): boolean => node.path.some(isCut);
  const shown = (typed = ''): string => {
    const { relation, rest } = splitRelation(typed);
    return (relation === '=' ? '' : `${relation} `) + typeset(rest.slice(0, 24));
  };
  return searchScene(outline, teller, task, (node) => {
    const { value, alpha, beta } = entries[node.id] ?? {};
    return {
      value: node.isOver ? leafText(node, teller) : shown(value),
      window: teller.prunes && !node.isOver ? [shown(alpha), shown(beta)] : undefined,
      isFaint: isHidden(node),
      edge: isCut(node) ? 'cut' : isHidden(node) ? 'faint' : 'plain',
    };
  });
}
