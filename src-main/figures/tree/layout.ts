import { hierarchy, tree, type HierarchyNode, type HierarchyPointNode } from 'd3-hierarchy';
import type { TreeNode } from '../../core/tree/node';
import { legendOf, playerName } from '../../core/words';
import { captionsOf } from './captions';
import { cardsOf, NODE_HEIGHT, type Card, type Sized } from './cards';
import { routeEdges, type Routing, type Span } from './edges';
import type { Figure, FigureEdge, FigureNode, Label } from './figure';
import type { Scene } from './scene';

/*
 * Nothing can overlap, by construction. Each node owns a column as wide as anything written on or above it.
 * Edges leave from below their row and arrive at the top of the next, so they never enter a row.
 */

type Side = 'left' | 'right';
type Placed = HierarchyPointNode<Card>;

/** Leaves room for the ring round a selected node. */
const GAP = 6;
/** Columns within this much of their row's widest are made as wide, so that rows come out even. */
const EVENING = 14;
const SIBLING_GAP = 12;
const COUSIN_GAP = 14;

const half = (label?: Sized): number => (label?.width ?? 0) / 2;
const beside = (label?: Sized): number => (label ? GAP + label.width : 0);
const below = (label?: Sized): number => (label ? GAP + label.height : 0);
const at = <T extends Sized>(label: T | undefined, x: number, y: number): (T & Label) | undefined =>
  label && { ...label, x, y };
const largest = <T>(items: readonly T[], measure: (item: T) => number): number =>
  items.reduce((most, item) => Math.max(most, measure(item)), 0);

/** A node with edges under it wears its badge at the side; any other, underneath. */
const isOpen = (card: Card): boolean => card.children.length > 0;
const tailHeight = (card: Card): number => (isOpen(card) ? 0 : below(card.badge) + below(card.tag));
const edgeLabelWidth = ({ edge }: Card): number => 2 * Math.max(half(edge?.label), half(edge?.cost));
const edgeLabelHeight = ({ edge }: Card): number => (edge?.label?.height ?? 0) + (edge?.cost?.height ?? 0);

function reach(card: Card, side: Side): number {
  const sideLabel = side === 'left' ? card.note : isOpen(card) ? card.badge : undefined;
  const column = Math.max(edgeLabelWidth(card) / 2, half(card.badge), half(card.tag));
  return Math.max(column, half(card.body) + beside(sideLabel));
}

const isSpacer = (card: Card): boolean => card.role === 'more' && !card.edge;

/** A lone move beside "48 more" gets an unseen twin on its other side, so that a long line runs straight down. */
function balanced({ children }: Card): Card[] {
  const [first, second] = children;
  if (children.length !== 2 || second.role !== 'more') return [...children];
  const width = second.body.width + 2 * (reach(first, 'right') - reach(first, 'left'));
  return [{ ...second, edge: undefined, body: { ...second.body, width } }, first, second];
}

/** Buchheim's tidy tree, with the columns' real widths. Returns the nodes in preorder. */
function spread(root: Card): Placed[] {
  const order = new Map<Card, number>();
  const nested = hierarchy(root, balanced).eachBefore(({ data }) => order.set(data, order.size));
  const widest = { left: [] as number[], right: [] as number[] };
  /** The open nodes of a row are evened apart from its folded ones. */
  const groupOf = ({ depth, data }: HierarchyNode<Card>): number => 2 * depth + Number(isOpen(data));
  for (const node of nested) {
    for (const side of ['left', 'right'] as const) {
      widest[side][groupOf(node)] = Math.max(widest[side][groupOf(node)] ?? 0, reach(node.data, side));
    }
  }
  const room = (node: Placed, side: Side): number => {
    const [own, most] = [reach(node.data, side), widest[side][groupOf(node)]];
    const isBalanced = isSpacer((node.parent?.children?.[0] ?? node).data);
    return most - own <= EVENING && !isBalanced ? most : own;
  };
  const separation = (a: Placed, b: Placed): number => {
    const [left, right] = (order.get(a.data) ?? 0) < (order.get(b.data) ?? 0) ? [a, b] : [b, a];
    return room(left, 'right') + room(right, 'left') + (a.parent === b.parent ? SIBLING_GAP : COUSIN_GAP);
  };
  const placed: Placed[] = [];
  tree<Card>()
    .nodeSize([1, 1])
    .separation(separation)(nested)
    .eachBefore((node) => isSpacer(node.data) || placed.push(node));
  const shift = largest(placed, (node) => reach(node.data, 'left') - node.x);
  for (const node of placed) node.x = Math.round(node.x + shift);
  return placed;
}

const spanOf = (node: Placed): Span => ({
  from: node.parent?.x ?? node.x,
  to: node.x,
  labelWidth: edgeLabelWidth(node.data),
});

interface Row {
  readonly y: number;
  /** Below the row's longest tail, where its edges part. */
  readonly foot: number;
  /** Of the edges that lead into this row. */
  readonly routing?: Routing;
}

function stack(placed: readonly Placed[]): Row[] {
  const byDepth: Placed[][] = [];
  for (const node of placed) (byDepth[node.depth] ??= []).push(node);
  const rows: Row[] = [];
  for (const nodes of byDepth) {
    const above = rows.at(-1);
    const routing =
      above &&
      routeEdges(
        nodes.map(spanOf),
        largest(nodes, ({ data }) => edgeLabelHeight(data)),
      );
    const top = (above?.foot ?? 0) + (routing?.height ?? 0);
    rows.push({
      y: top + NODE_HEIGHT / 2,
      foot: top + NODE_HEIGHT + largest(nodes, ({ data }) => tailHeight(data)),
      routing,
    });
  }
  return rows;
}

function placeEdge(node: Placed, rows: readonly Row[]): FigureEdge | undefined {
  const { edge } = node.data;
  const { routing } = rows[node.depth];
  if (!edge || !routing) return undefined;
  const { y, foot } = rows[node.depth - 1];
  const span = spanOf(node);
  const start = { x: span.from, y: y + NODE_HEIGHT / 2 };
  const stem = foot > start.y && span.from !== span.to ? [{ x: span.from, y: foot }] : [];
  const bends = routing.bends(span).map((bend) => ({ x: bend.x, y: foot + bend.y }));
  const labelX = Math.round(routing.labelX(span));
  const labelY = Math.round(foot + routing.labelY);
  return {
    ...edge,
    points: [start, ...stem, ...bends, { x: span.to, y: foot + routing.height }],
    label: at(edge.label, labelX, labelY - (edge.cost?.height ?? 0) / 2),
    cost: at(edge.cost, labelX, labelY + (edge.label?.height ?? 0) / 2),
  };
}

function placeNode(node: Placed, parent: number, rows: readonly Row[]): FigureNode {
  const { id, role, position, fold, body, badge, tag, note } = node.data;
  const { x } = node;
  const { y } = rows[node.depth];
  const under = (label: Sized | undefined, offset = 0): number =>
    y + NODE_HEIGHT / 2 + offset + GAP + (label?.height ?? 0) / 2;
  return {
    ...body,
    ...{ id, role, position, fold, parent, x, y },
    level: node.depth,
    badge: isOpen(node.data)
      ? at(badge, x + half(body) + GAP + half(badge), y - 6)
      : at(badge, x, under(badge)),
    tag: at(tag, x, under(tag, below(badge))),
    note: at(note, x - half(body) - GAP - half(note), y - 6),
    edge: placeEdge(node, rows),
  };
}

function legendFor({ rules, wording }: TreeNode): string {
  const tie = rules.tieGoesTo && `A tie goes to ${playerName(rules.tieGoesTo)}.`;
  return [wording.nodeLegend, legendOf(rules), tie].filter(Boolean).join(' ');
}

export function layOut(scene: Scene): Figure {
  const { root, notes } = cardsOf(scene);
  const placed = spread(root);
  const rows = stack(placed);
  const indexOf = new Map<Placed | null, number>(placed.map((node, index) => [node, index]));
  return {
    width: Math.ceil(largest(placed, (node) => node.x + reach(node.data, 'right'))),
    height: rows[rows.length - 1].foot,
    levels: captionsOf(scene).map((caption, index) => ({
      ...caption,
      top: rows[index].y,
      bottom: rows[index + 1].y,
    })),
    nodes: placed.map((node) => placeNode(node, indexOf.get(node.parent) ?? -1, rows)),
    legend: placed.some(({ data }) => data.badge) ? (scene.legend ?? legendFor(scene.outline.node)) : '',
    notes,
  };
}
