import type { Point } from '../../src-main/core/picture';
import {
  TRIMMINGS,
  type FigureEdge,
  type FigureNode,
  type Glyph,
  type Label,
} from '../../src-main/figures/tree/figure';
import { cornersOf, textDrop } from '../../src-main/figures/tree/node-shape';
import type { Spot } from '../../src-main/figures/tree/spots';
import type { Visible } from './cull';
import { idOf, type FigureIndex } from './figure-index';

/** One Cytoscape element. `owner` is the figure node that it moves with, and that a click on it means. */
export interface Element {
  readonly classes: string;
  readonly data: { readonly id: string; readonly owner: string } & Record<string, unknown>;
  readonly position?: Point;
}

/** What the selection highlights. */
export interface Highlight {
  readonly selected?: Spot;
  readonly line: ReadonlySet<Spot>;
}

type Area = Label & { readonly radius?: number };

const RING = 4;
/** A smaller node takes clicks from round it too. */
const SMALLEST_TARGET = 16;
/** A canvas works out every dash of a line, in view or not. */
const LONGEST_DASHED = 1500;

function labelElement(id: string, owner: string, area: Area, classes: string): Element {
  const { x, y, width, height, text, size, exact, radius = Math.min(10, height / 2) } = area;
  return {
    classes: `${classes}${text ? '' : ' blank'}`,
    data: { id, owner, width, height, text, size, radius, exact },
    position: { x, y },
  };
}

/** Cytoscape wants a polygon's corners as shares of its half width and half height. */
function nodeElement(
  id: string,
  role: FigureNode['role'],
  area: Area,
  classes: string,
  glyph?: Glyph,
): Element {
  const element = labelElement(id, id, area, `${classes} role-${role}`);
  const corners = cornersOf(role, area, glyph)?.flatMap(({ x, y }) => [
    (2 * x) / area.width,
    (2 * y) / area.height,
  ]);
  if (!corners) return element;
  return { ...element, classes: `${element.classes} polygon`, data: { ...element.data, corners } };
}

/** Cytoscape wants each end as an offset from its node, and each corner relative to the line between the ends. */
function route({ points }: FigureEdge, source: Point, target: Point): Record<string, unknown> {
  const from = points[0];
  const to = points[points.length - 1];
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.hypot(dx, dy);
  const inner = points.slice(1, -1).map(({ x, y }) => ({ x: x - from.x, y: y - from.y }));
  return {
    from: `${from.x - source.x}px ${from.y - source.y}px`,
    to: `${to.x - target.x}px ${to.y - target.y}px`,
    weights: inner.map(({ x, y }) => (x * dx + y * dy) / length ** 2),
    distances: inner.map(({ x, y }) => (y * dx - x * dy) / length),
  };
}

const grown = (area: Area, by: number): Area => ({
  ...area,
  text: ' ',
  exact: undefined,
  width: area.width + 2 * by,
  height: area.height + 2 * by,
  radius: (area.radius ?? 0) + by,
});

function ringElements(spot: Spot, area: Area, { selected }: Highlight): Element[] {
  const { id, role, position } = spot.branch.card;
  const isTwin = role !== 'more' && position === selected?.branch.card.position;
  if (spot !== selected && !isTwin) return [];
  return [
    labelElement(`${id} ring`, id, grown(area, RING), `ring ${spot === selected ? 'selected' : 'twin'}`),
  ];
}

function linkClasses(spot: Spot, highlight: Highlight): string {
  const { edge } = spot.branch.card;
  return `link player-${edge?.player} ${edge?.kind}${edge?.isLit ? ' lit' : ''}${highlight.line.has(spot) ? ' on-line' : ''}`;
}

function trimmingElements(node: FigureNode): Element[] {
  const { id, badge, tag } = node;
  const kinds: Partial<Record<string, string>> = { badge: `player-${badge?.result}`, tag: tag?.kind };
  return TRIMMINGS.flatMap((name) =>
    node[name] ? labelElement(`${id} ${name}`, id, node[name], `${name} ${kinds[name] ?? ''}`) : [],
  );
}

export function detailElements(index: FigureIndex, { spots }: Visible, highlight: Highlight): Element[] {
  const shown = new Set(spots);
  const edgeElements = (spot: Spot, parent: Spot, edge: FigureEdge): Element[] => {
    const id = idOf(spot);
    const shape = `${edge.points.length > 2 ? ' bent' : ''}${Math.abs(spot.across - parent.across) > LONGEST_DASHED ? ' long' : ''}`;
    return [
      {
        classes: `${linkClasses(spot, highlight)} anchored${shape}`,
        data: { id: `${id} link`, owner: id, source: idOf(parent), target: id, ...route(edge, parent, spot) },
      },
      ...(edge.label ? [labelElement(`${id} move`, id, edge.label, `move player-${edge.player}`)] : []),
      ...(edge.strike
        ? [
            labelElement(
              `${id} strike`,
              id,
              { ...edge.strike, width: 18, height: 18, text: '//', size: 18 },
              `strike ${index.figure.direction}`,
            ),
          ]
        : []),
      ...(edge.aside ? [labelElement(`${id} move aside`, id, edge.aside, 'aside on-edge')] : []),
      ...(edge.cost ? [labelElement(`${id} cost`, id, edge.cost, `cost player-${edge.player}`)] : []),
    ];
  };
  const elements = spots.flatMap((spot) => {
    const node = index.nodeAt(spot);
    const { id, role, edge, hasPicture, glyph } = node;
    const body = nodeElement(
      id,
      role,
      { ...node, text: node.text || '?' },
      `body${glyph ? ` glyph glyph-${glyph}` : ''}${hasPicture ? ' pictured' : ''}${node.isFaint ? ' unreached' : ''}`,
      glyph,
    );
    return [
      {
        ...body,
        data: { ...body.data, drop: textDrop(node) + 0.5, position: hasPicture ? node.position : undefined },
      },
      ...(node.height < SMALLEST_TARGET
        ? [labelElement(`${id} target`, id, grown(node, SMALLEST_TARGET / 2), 'target')]
        : []),
      ...(node.isLit ? [labelElement(`${id} halo`, id, grown(node, RING + 2), 'halo')] : []),
      ...ringElements(spot, node, highlight),
      ...(role === 'end' && !glyph
        ? [labelElement(`${id} inner`, id, grown(node, -3), `inner${node.isFaint ? ' unreached' : ''}`)]
        : []),
      ...trimmingElements(node),
      ...(edge && spot.parent && shown.has(spot.parent) ? edgeElements(spot, spot.parent, edge) : []),
    ];
  });
  return index.figure.isPlain
    ? elements.map((each) => ({ ...each, classes: `${each.classes} inked` }))
    : elements;
}

/** Dots and wedges, placed in screen units, so that they keep their size however far out the view is. */
export function overviewElements(
  index: FigureIndex,
  { spots, clumps }: Visible,
  highlight: Highlight,
  scale: Point,
): Element[] {
  const { direction, rows } = index.figure;
  const side = Math.max(5, 36 * Math.min(scale.x, scale.y));
  const dot = ({ x, y }: Point): Area => ({
    x: x * scale.x,
    y: y * scale.y,
    width: side,
    height: side,
    radius: side / 2,
    text: ' ',
    size: 1,
  });
  const shown = new Set(spots);
  /** From the nearest ancestor that is drawn. */
  const linkTo = (spot: Spot, target: string, classes: string): Element[] => {
    let above = spot.parent;
    while (above && !shown.has(above)) above = above.parent;
    return above
      ? [
          {
            classes,
            data: { id: `${idOf(above)} to ${target}`, owner: idOf(spot), source: idOf(above), target },
          },
        ]
      : [];
  };

  const dots = spots.flatMap((spot) => [
    nodeElement(idOf(spot), spot.branch.card.role, dot(spot), 'dot'),
    ...linkTo(spot, idOf(spot), linkClasses(spot, highlight)),
  ]);
  const wedges = clumps.flatMap(({ first, low, high, lastRow }) => {
    const id = `${idOf(first)} clump`;
    const start = direction === 'down' ? first.y : first.x;
    const across = (low + high) / 2;
    const breadth = high - low;
    const length = lastRow === first.level ? 0 : rows[lastRow].end - start;
    const [x, y, width, height] =
      direction === 'down'
        ? [across, start + length / 2, breadth, length]
        : [start + length / 2, across, length, breadth];
    const area = {
      ...dot({ x, y }),
      width: Math.max(3, width * scale.x || side),
      height: Math.max(3, height * scale.y || side),
    };
    return [
      labelElement(id, idOf(first), area, length === 0 ? 'clump' : `clump wedge ${direction}`),
      ...linkTo(first, id, `link to-clump ${direction} player-${first.branch.card.edge?.player}`),
    ];
  });
  const { selected } = highlight;
  return [...dots, ...wedges, ...(selected ? ringElements(selected, dot(selected), highlight) : [])];
}
