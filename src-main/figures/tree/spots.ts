import type { Point } from '../../core/picture';
import {
  TRIMMINGS,
  type Branch,
  type Figure,
  type FigureEdge,
  type FigureNode,
  type Label,
  type Trimmings,
} from './figure';
import { isSquare } from './node-shape';

/** Where a branch lies. Finding every spot is cheap; `nodeAt` works out the details of those that are drawn. */
export interface Spot extends Point {
  readonly branch: Branch;
  readonly parent?: Spot;
  readonly children: Spot[];
  readonly level: number;
  readonly across: number;
}

export const pointAt = ({ direction }: Figure, along: number, across: number): Point =>
  direction === 'down' ? { x: across, y: along } : { x: along, y: across };

/** Parents before children, in reading order. */
export function spotsOf(figure: Figure): Spot[] {
  const spots: Spot[] = [];
  const visit = (branch: Branch, across: number, level: number, parent?: Spot): Spot => {
    const { x, y } = pointAt(figure, figure.rows[level].start + branch.card.lead, across);
    const spot: Spot = { x, y, branch, parent, level, across, children: [] };
    spots.push(spot);
    branch.children.forEach((child, index) =>
      spot.children.push(visit(child, across + branch.offsets[index], level + 1, spot)),
    );
    return spot;
  };
  visit(figure.root, -figure.root.low, 0);
  return spots;
}

function edgeAt(figure: Figure, { branch: { card }, parent, level, across }: Spot): FigureEdge | undefined {
  if (!card.edge || !parent) return undefined;
  const { label, cost } = card.edge;
  const { part, turn, labels, start } = figure.rows[level];
  const isDown = figure.direction === 'down';
  const from = parent.across;
  const leave = figure.rows[level - 1].start + parent.branch.card.lead + parent.branch.card.exit;
  const arrive = start + card.lead - (isDown ? card.height : card.width) / 2;
  const corners =
    from === across
      ? []
      : [
          [part, from],
          [turn ?? start, across],
        ];
  const points = [[leave, from], ...corners, [arrive, across]].filter(
    ([a, b], index, all) => index === 0 || a !== all[index - 1][0] || b !== all[index - 1][1],
  );
  const share = Math.min(1, (labels - part) / ((turn ?? start) - part));
  const { x, y } = pointAt(figure, labels, Math.round(from + (across - from) * share));
  // Halfway along the last stretch, or past the label.
  const [[a, b], [c, d]] = points.slice(-2);
  const back = label ? 7 / (c - a) : turn === undefined ? 0.4 : Math.min(0.5, 12 / (c - a));
  return {
    ...card.edge,
    strike: card.edge.kind === 'cut' ? pointAt(figure, c + (a - c) * back, d + (b - d) * back) : undefined,
    points: points.map(([a, b]) => pointAt(figure, a, b)),
    label: label && { ...label, x, y: y - (cost?.height ?? 0) / 2 },
    cost: cost && { ...cost, x, y: y + (label?.height ?? 0) / 2 },
  };
}

const ROUNDEST = 18;

export function nodeAt(figure: Figure, spot: Spot): FigureNode {
  const { x, y, branch } = spot;
  const { card } = branch;
  const trimmings = TRIMMINGS.map((name) => [
    name,
    card[name] && { ...card[name], x: x + card[name].x, y: y + card[name].y },
  ]);
  return {
    ...card,
    ...(Object.fromEntries(trimmings) as Trimmings<Label>),
    x,
    y,
    radius: isSquare(card.role) ? 6 : Math.min(ROUNDEST, card.height / 2),
    edge: edgeAt(figure, spot),
  };
}

export const nodesOf = (figure: Figure): FigureNode[] => spotsOf(figure).map((spot) => nodeAt(figure, spot));
