// Where a laid-out tree has something written, measured across it, for lines that must keep clear.
import type { Point, Size } from '../../core/picture';
import { boxesOf } from './beside';
import { EDGE_LABELS, type Figure } from './figure';
import { nodeAt, type Spot } from './spots';

export type Span = readonly [low: number, high: number];

export const isClear = (taken: readonly Span[], [low, high]: Span): boolean =>
  taken.every(([from, to]) => to <= low || from >= high);

const spanOf = ({ x, y, width, height }: Point & Size, isLevel: boolean): Span =>
  isLevel ? [x - width / 2, x + width / 2] : [y - height / 2, y + height / 2];

/** How far across a node and its trimmings reach: in all, or at one distance from the start of their row. */
export function extentOf({ branch: { card }, across }: Spot, isDown: boolean, atOffset?: number): Span {
  const at = atOffset === undefined ? undefined : atOffset - card.lead;
  const spans = boxesOf(card)
    .filter((box) => at === undefined || !isClear([spanOf(box, !isDown)], [at - 2, at + 2]))
    .map((box) => spanOf(box, isDown));
  return [
    across + Math.min(...spans.map(([low]) => low)),
    across + Math.max(...spans.map(([, high]) => high)),
  ];
}

/** How far along a node and its trimmings reach. */
export function reachOf({ direction }: Figure, { branch: { card }, x, y }: Spot): number {
  const ends = boxesOf(card).map((box) => spanOf(box, direction !== 'down')[1]);
  return (direction === 'down' ? y : x) + Math.max(...ends);
}

export class Occupancy {
  private readonly spotsByRow: Spot[][];
  /** For each row: its nodes, and the tails that reach it from earlier ones. */
  private readonly nodes: Span[][];
  private readonly corridors: { readonly first: number; readonly last: number; readonly at: number }[] = [];

  constructor(
    private readonly figure: Figure,
    spots: readonly Spot[],
  ) {
    const { rows, direction } = figure;
    this.spotsByRow = rows.map(() => []);
    this.nodes = rows.map(() => []);
    for (const spot of spots) {
      this.spotsByRow[spot.level].push(spot);
      const reach = reachOf(figure, spot);
      for (let level = spot.level; level < rows.length && rows[level].start < reach; level++)
        this.nodes[level].push(extentOf(spot, direction === 'down'));
    }
  }

  isClearInRow(level: number, span: Span): boolean {
    return isClear(this.nodes[level], span);
  }

  /** The widest gap that the edges into a row leave in a span. */
  widestOpening(level: number, [low, high]: Span): Span {
    const edges = this.spotsByRow[level].map(({ across }) => across).filter((at) => at > low && at < high);
    const gaps = [low, ...edges].map((from, index): Span => [from, edges.at(index) ?? high]);
    return gaps.reduce((widest, gap) => (gap[1] - gap[0] > widest[1] - widest[0] ? gap : widest));
  }

  /** The place nearest to `wanted` at which a line can run from before one row to just before a later one. */
  takeCorridor(first: number, last: number, wanted: number, clearance: number): number {
    const { figure, corridors } = this;
    const edges = this.spotsByRow.slice(first + 1, last + 1).flat();
    const labels = edges.flatMap((spot) => {
      const { edge } = nodeAt(figure, spot);
      return EDGE_LABELS.map((name) => edge?.[name]).flatMap((box) =>
        box ? [spanOf(box, figure.direction === 'down')] : [],
      );
    });
    const others = corridors.filter((each) => each.first <= last && each.last >= first).map(({ at }) => at);
    const lines = [...others, ...edges.map(({ across }) => across)].map((at): Span => [at, at]);
    const taken = [...this.nodes.slice(first, last).flat(), ...labels, ...lines].sort((a, b) => a[0] - b[0]);

    const places: number[] = [];
    let free = 1;
    for (const [low, high] of [...taken, [Infinity, Infinity]]) {
      if (low - clearance >= free) places.push(Math.min(low - clearance, Math.max(free, wanted)));
      free = Math.max(free, high + clearance);
    }
    const at = places.reduce((best, place) =>
      Math.abs(place - wanted) < Math.abs(best - wanted) ? place : best,
    );
    corridors.push({ first, last, at });
    return at;
  }
}
