// Things in a row, such as counters, pins and coins.
import type { Paint, Point, RectShape, Size } from '../../core/picture';
import { box } from './shapes';
import type { Square } from './board';

export interface RowLayout extends Size {
  readonly places: readonly Square[];
}

/** Where each thing goes, in lines of `perLine`. */
export function rowLayout(count: number, perLine: number, pitch: Size): RowLayout {
  const places = Array.from({ length: count }, (_, index) => ({
    ...pitch,
    x: pitch.width * ((index % perLine) + 0.5),
    y: pitch.height * (Math.floor(index / perLine) + 0.5),
  }));
  return {
    places,
    width: pitch.width * Math.max(1, Math.min(count, perLine)),
    height: pitch.height * Math.max(1, Math.ceil(count / perLine)),
  };
}

export const round = ({ x, y }: Point, width: number, paint?: Paint): RectShape =>
  box({ x, y, width, height: width }, width / 2, paint);
