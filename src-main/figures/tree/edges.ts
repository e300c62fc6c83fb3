import type { Point } from '../../core/picture';

/** One edge between two rows: where it starts and ends, and the width of what is written on it. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly labelWidth: number;
}

/** How all the edges between two rows run. Heights are measured from where they part. */
export interface Routing {
  readonly height: number;
  readonly labelY: number;
  labelX(span: Span): number;
  /** The corners between the two ends. */
  bends(span: Span): Point[];
}

const CLEARANCE = 3;
const STRAIGHT_ROOM = 58;
const FLATTEST_SLOPE = 0.28;
/** Where along a straight edge a label may sit, in order of preference. */
const LABEL_PLACES = [0.5, 0.62];

function straight(spans: readonly Span[], labelHeight: number, place: number): Routing | undefined {
  const height = labelHeight + STRAIGHT_ROOM;
  const xAt = ({ from, to }: Span, t: number): number => from + (to - from) * t;
  const reach = (labelHeight / 2 + CLEARANCE) / height;
  const crossing = (span: Span): number[] => [xAt(span, place - reach), xAt(span, place + reach)];
  // Edges never cross, so a label that clears both neighbours clears them all.
  const isClear = (right: Span, index: number): boolean => {
    if (Math.abs(right.to - right.from) * FLATTEST_SLOPE > height) return false;
    if (index === 0) return true;
    const left = spans[index - 1];
    const leftEnd = xAt(left, place) + left.labelWidth / 2 + CLEARANCE;
    const rightStart = xAt(right, place) - right.labelWidth / 2 - CLEARANCE;
    return leftEnd <= Math.min(rightStart, ...crossing(right)) && Math.max(...crossing(left)) <= rightStart;
  };
  if (!spans.every(isClear)) return undefined;
  return { height, labelY: height * place, labelX: (span) => xAt(span, place), bends: () => [] };
}

/** Edges fan out and then drop. Each label sits on its drop, in the column kept free above its node. */
function forked(spans: readonly Span[], labelHeight: number): Routing {
  const widest = spans.reduce((most, { from, to }) => Math.max(most, Math.abs(to - from)), 0);
  const fan = Math.round(Math.min(110, Math.max(32, widest * 0.16)));
  const drop = labelHeight + 20;
  return {
    height: fan + drop,
    labelY: fan + drop / 2,
    labelX: ({ to }) => to,
    bends: ({ from, to }) => (Math.abs(from - to) < 0.5 ? [] : [{ x: to, y: fan }]),
  };
}

/** Straight edges where no label would touch another edge; forked ones otherwise. `spans` run left to right. */
export function routeEdges(spans: readonly Span[], labelHeight: number): Routing {
  for (const place of LABEL_PLACES) {
    const routing = straight(spans, labelHeight, place);
    if (routing) return routing;
  }
  return forked(spans, labelHeight);
}
