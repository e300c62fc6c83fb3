import type { Size } from '../../core/picture';
import type { Row } from './figure';
import type { Look } from './look';

/** What the nodes of one depth need, along. Two such needs merge by taking the larger of each. */
export interface Needs {
  /** For the nodes before the edges out of them can part; for them with their tails; and for the labels into them. */
  readonly length: number;
  readonly reach: number;
  readonly label: number;
  /** An index into `LABEL_PLACES`. Past its end, the edges cannot be straight. */
  readonly place: number;
  /** The furthest that an edge goes across. */
  readonly span: number;
}

export const larger = (a: Needs, b: Needs): Needs => ({
  length: Math.max(a.length, b.length),
  reach: Math.max(a.reach, b.reach),
  label: Math.max(a.label, b.label),
  place: Math.max(a.place, b.place),
  span: Math.max(a.span, b.span),
});

const CLEARANCE = 3;
const FLATTEST_SLOPE = 0.28;
/** Where along a straight edge a label may sit, in order of preference. */
const LABEL_PLACES = [0.5, 0.62];

const straightLength = (label: number, { isCompact }: Look): number => label + (isCompact ? 22 : 58);

/** Sideways, no row and the gap before it are shorter than this together. */
export const SHORTEST_STEP = 76;

/** The first place on straight edges from one node at which no label would touch another edge. */
export function labelPlace(offsets: readonly number[], labels: readonly Size[], look: Look): number {
  const height = Math.max(...labels.map((label) => label.height));
  const length = straightLength(height, look);
  const reach = (height / 2 + CLEARANCE) / length;
  const isClear = (place: number): boolean =>
    offsets.every((right, index) => {
      if (Math.abs(right) * FLATTEST_SLOPE > length || place + reach > 1 || place < reach) return false;
      if (index === 0) return true;
      const left = offsets[index - 1];
      const leftEnd = left * place + labels[index - 1].width / 2 + CLEARANCE;
      const rightStart = right * place - labels[index].width / 2 - CLEARANCE;
      return [place - reach, place + reach].every(
        (at) => leftEnd <= Math.min(rightStart, right * at) && left * at <= rightStart,
      );
    });
  const place = LABEL_PLACES.findIndex(isClear);
  return place < 0 ? LABEL_PLACES.length : place;
}

/** Edges are straight where they can be. Otherwise they fan out, or turn a corner sideways, and then run in lanes. */
function gapBefore({ label, place, span }: Needs, foot: number, look: Look): Omit<Row, 'end'> {
  if (look.direction === 'right') {
    const part = foot + 14;
    const lane = Math.max(44, label + 16);
    return { part, turn: part, labels: part + lane / 2, start: part + lane };
  }
  if (place < LABEL_PLACES.length) {
    const length = straightLength(label, look);
    return { part: foot, labels: Math.round(foot + length * LABEL_PLACES[place]), start: foot + length };
  }
  const turn = foot + Math.round(Math.min(110, Math.max(look.isCompact ? 22 : 32, span * 0.16)));
  const lane = label + (look.isCompact ? 12 : 20);
  return { part: foot, turn, labels: turn + lane / 2, start: turn + lane };
}

export function rowsFor(needs: readonly Needs[], look: Look): Row[] {
  let foot = 0;
  return needs.map((need, depth) => {
    const gap = depth === 0 ? { part: 0, labels: 0, start: 0 } : gapBefore(need, foot, look);
    foot = gap.start + need.length;
    return { ...gap, end: gap.start + need.reach };
  });
}
