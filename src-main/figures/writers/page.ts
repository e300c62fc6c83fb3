import type { CurveShape, Drawing, Point } from '../../core/picture';

const POINTS_PER_PIXEL = 0.75;
/** PDF readers stop at 14,400 points, and TeX a little above. */
const LONGEST_SIDE = 14_000;

/** Points of the page for each unit of the drawing: natural size, unless the page would be too large. */
export const pageScale = ({ width, height }: Drawing): number =>
  Math.min(POINTS_PER_PIXEL, LONGEST_SIDE / Math.max(width, height));

export const DASH = { length: 4, gap: 3 };

/** PDF and TikZ have only cubic curves. These are the control points of the one that equals a quadratic. */
export function cubicControls({
  from,
  control,
  to,
}: Pick<CurveShape, 'from' | 'control' | 'to'>): [Point, Point] {
  const towardsControl = ({ x, y }: Point): Point => ({
    x: (x + 2 * control.x) / 3,
    y: (y + 2 * control.y) / 3,
  });
  return [towardsControl(from), towardsControl(to)];
}
