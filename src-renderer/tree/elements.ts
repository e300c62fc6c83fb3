import type { Point } from '../../src-main/core/picture';
import type { FigureEdge, FigureNode, Label } from '../../src-main/figures/tree/figure';
import type { Visible } from './cull';
import type { FigureIndex } from './figure-index';

/** One Cytoscape element. `owner` is the figure node that it moves with, and that a click on it means. */
export interface Element {
  readonly classes: string;
  readonly data: { readonly id: string; readonly owner: string } & Record<string, unknown>;
  readonly position?: Point;
}

/** What the selection highlights. */
export interface Highlight {
  readonly selected?: FigureNode;
  readonly line: ReadonlySet<FigureNode>;
}

const RING = 4;
/** A canvas works out every dash of a line, in view or not. */
const LONGEST_DASHED = 1500;

function labelElement(id: string, owner: FigureNode, label: Label, classes: string): Element {
  const { x, y, width, height, text, size } = label;
  return {
    classes: `${classes}${text ? '' : ' blank'}`,
    data: { id, owner: owner.id, width, height, text, size, radius: height / 2 },
    position: { x, y },
  };
}

/** Cytoscape wants each corner as a fraction along the straight line between the ends, and a distance from it. */
function corners({ points }: FigureEdge): { weights: number[]; distances: number[] } {
  const [from, to] = [points[0], points[points.length - 1]];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const inner = points.slice(1, -1).map(({ x, y }) => ({ x: x - from.x, y: y - from.y }));
  return {
    weights: inner.map(({ x, y }) => (x * dx + y * dy) / length ** 2),
    distances: inner.map(({ x, y }) => (y * dx - x * dy) / length),
  };
}

const grown = (area: Label, by: number): Label => ({
  ...area,
  text: ' ',
  width: area.width + 2 * by,
  height: area.height + 2 * by,
});

function ringElements(node: FigureNode, area: Label, { selected }: Highlight): Element[] {
  const isTwin = node.role !== 'more' && node.position === selected?.position;
  if (node !== selected && !isTwin) return [];
  return [
    labelElement(
      `${node.id} ring`,
      node,
      grown(area, RING),
      `ring role-${node.role} ${node === selected ? 'selected' : 'twin'}`,
    ),
  ];
}

function linkClasses(node: FigureNode, highlight: Highlight): string {
  return `link player-${node.edge?.player} ${node.edge?.kind}${highlight.line.has(node) ? ' on-line' : ''}`;
}

export function detailElements(index: FigureIndex, { nodes }: Visible, highlight: Highlight): Element[] {
  const shown = new Set<FigureNode | undefined>(nodes);
  return nodes.flatMap((node) => {
    const { id, badge, tag, note, edge } = node;
    const parent = index.parentOf(node);
    const part = (name: string, label: Label | undefined, classes: string): Element[] =>
      label ? [labelElement(`${id} ${name}`, node, label, `${name} ${classes}`)] : [];
    const link = (shape: FigureEdge): Element => ({
      classes: `${linkClasses(node, highlight)} anchored${shape.points.length > 2 ? ' bent' : ''}${Math.abs(node.x - shape.points[0].x) > LONGEST_DASHED ? ' long' : ''}`,
      data: { id: `${id} link`, owner: id, source: parent?.id, target: id, ...corners(shape) },
    });
    return [
      labelElement(id, node, { ...node, text: node.text || '?' }, `body role-${node.role}`),
      ...ringElements(node, node, highlight),
      ...(node.role === 'end' ? part('inner', grown(node, -3), '') : []),
      ...part('badge', badge, `player-${badge?.result}`),
      ...part('tag', tag, `${tag?.kind}`),
      ...part('note', note, ''),
      ...(edge && shown.has(parent)
        ? [
            link(edge),
            ...part('move', edge.label, `player-${edge.player}`),
            ...part('cost', edge.cost, `player-${edge.player}`),
          ]
        : []),
    ];
  });
}

/** Dots and wedges, placed in screen units, so that they keep their size however far out the view is. */
export function overviewElements(
  index: FigureIndex,
  { nodes, clumps }: Visible,
  highlight: Highlight,
  scale: Point,
): Element[] {
  const side = Math.max(5, 36 * Math.min(scale.x, scale.y));
  const dot = ({ x, y }: Point): Label => ({
    x: x * scale.x,
    y: y * scale.y,
    width: side,
    height: side,
    text: ' ',
    size: 1,
  });
  const shown = new Set<FigureNode | undefined>(nodes);
  /** From the nearest ancestor that is drawn. */
  const linkTo = (node: FigureNode, target: string, classes: string): Element[] => {
    let above = index.parentOf(node);
    while (above && !shown.has(above)) above = index.parentOf(above);
    return above
      ? [{ classes, data: { id: `${above.id} to ${target}`, owner: node.id, source: above.id, target } }]
      : [];
  };
  const dots = nodes.flatMap((node) => [
    labelElement(node.id, node, dot(node), `dot role-${node.role}`),
    ...linkTo(node, node.id, linkClasses(node, highlight)),
  ]);
  const wedges = clumps.flatMap(({ first, left, right, bottom, size }) => {
    const id = `${first.id} clump`;
    const height = bottom - first.y;
    const area = {
      ...dot({ x: (left + right) / 2, y: first.y + height / 2 }),
      width: Math.max(3, (right - left) * scale.x),
      height: Math.max(3, height * scale.y),
    };
    const isRow = index.childrenOf(first).length === 0 || size === 1;
    const wedge = labelElement(
      id,
      first,
      isRow ? { ...area, y: first.y * scale.y, height: side } : area,
      isRow ? 'clump' : 'clump wedge',
    );
    return [wedge, ...linkTo(first, id, `link to-clump player-${first.edge?.player}`)];
  });
  const { selected } = highlight;
  return [...dots, ...wedges, ...(selected ? ringElements(selected, dot(selected), highlight) : [])];
}
