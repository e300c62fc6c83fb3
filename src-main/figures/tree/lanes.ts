// The geometry of cards, whose labels lie on their edges. Nothing can overlap, by construction: each node owns a lane as
// broad as anything written on it or on its edge, and edges run only between rows.
import type { Size } from '../../core/picture';
import { arrange } from './arrange';
import { edgeLabelSize } from './edges';
import type { CardText, Row } from './figure';
import { withRoomForName } from './information-sets';
import type { Look } from './look';
import {
  assembled,
  LABEL_PLACES,
  NO_NEEDS,
  nudged,
  placesOf,
  widen,
  type Geometry,
  type Measured,
  type Needs,
} from './measured';

const GAPS = { down: 8, right: 6 };
const CLEARANCE = 3;
const FLATTEST_SLOPE = 0.28;

const straightLength = (label: number, { isCompact }: Look): number => label + (isCompact ? 22 : 58);

/** Sideways, no row and the gap before it are shorter than this together. */
const SHORTEST_STEP = 76;

/** The first place on straight edges from one node at which no label would touch another edge. */
function labelPlace(offsets: readonly number[], labels: readonly Size[], look: Look): number {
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
function gapBefore({ label, place, span }: Needs, foot: number, look: Look): Omit<Row, 'end' | 'rise'> {
  if (look.direction === 'right') {
    const part = foot + 14;
    const lane = Math.max(44, label + 16);
    return { part, turn: part, labels: part + lane / 2, start: part + lane };
  }
  if (place < LABEL_PLACES.length) {
    // One family may have chosen the place, and another have the tallest label.
    const length = Math.max(
      straightLength(label, look),
      Math.ceil((label / 2 + CLEARANCE) / (1 - LABEL_PLACES[place])),
    );
    return { part: foot, labels: Math.round(foot + length * LABEL_PLACES[place]), start: foot + length };
  }
  const turn = foot + Math.round(Math.min(110, Math.max(look.isCompact ? 22 : 32, span * 0.16)));
  const lane = label + (look.isCompact ? 12 : 20);
  return { part: foot, turn, labels: turn + lane / 2, start: turn + lane };
}

function rows(needs: readonly Needs[], look: Look): Row[] {
  let foot = 0;
  return needs.map((need, depth) => {
    const gap = depth === 0 ? { part: 0, labels: 0, start: 0 } : gapBefore(need, foot, look);
    foot = gap.start + need.length;
    return { ...gap, rise: 0, end: gap.start + need.reach };
  });
}

function offsetsOf(children: readonly Measured[], gap: number): number[] {
  const places = placesOf(children, gap);
  // A lone move beside "48 more" stays in line with its parent, so that a long line runs straight.
  const isLone = children.length === 2 && children[1].branch.card.role === 'more';
  const middle = isLone ? places[0] : (places[0] + places[places.length - 1]) / 2;
  return nudged(
    places.map((place) => Math.round(place - middle)),
    children,
  );
}

function measure(text: CardText, children: readonly Measured[], look: Look): Measured {
  const isDown = look.direction === 'down';
  const { card, low, high, after } = withRoomForName(arrange(text, children.length, look), isDown);
  // Sideways, a leaf's tail is too long to hold the next row back. It takes its lane in the rows that it passes.
  const body = isDown || children.length > 0 ? after : card.width / 2;
  const passed = Math.ceil((after - body) / SHORTEST_STEP);
  const lows = Array<number>(1 + passed).fill(low);
  const highs = Array<number>(1 + passed).fill(high);
  const label = edgeLabelSize(card)[isDown ? 'height' : 'width'];
  const needs = [{ ...NO_NEEDS, length: card.lead + body, reach: card.lead + after, label }];

  const own = { lows, highs, needs };

  const offsets = children.length > 0 ? offsetsOf(children, GAPS[look.direction]) : [];
  if (children.length > 0) {
    const labels = children.map(({ branch }) => edgeLabelSize(branch.card));
    // Where every child has been nudged to one side, the nearest label reaches back past the parent.
    if (isDown && offsets[0] > 0) widen(own, 1, -labels[0].width / 2, 0);
    if (isDown && offsets[offsets.length - 1] < 0) widen(own, 1, 0, labels[labels.length - 1].width / 2);
    const place = isDown ? labelPlace(offsets, labels, look) : 0;
    needs.push({ ...NO_NEEDS, place, span: Math.max(-offsets[0], offsets[offsets.length - 1]) });
  }
  return assembled({ card, offsets }, own, children);
}

export const LANES: Geometry = { measure, rows };
