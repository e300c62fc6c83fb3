import type { Point } from '../../src-main/core/picture';

export const pointList = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${x},${y}`).join(' ');

export const curvePath = (from: Point, control: Point, to: Point): string =>
  `M${pointList([from])} Q${pointList([control, to])}`;
