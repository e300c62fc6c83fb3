// Each player's nodes have a shape of their own: round for the first, square for the second, and a polygon for the rest.
// Every polygon touches the middle of each side of its box, where the edges end.
import type { Point, Size } from '../../core/picture';
import type { Glyph, NodeText } from './figure';

type Role = NodeText['role'];

/** How far a corner is cut off, at most. A polygon is this much wider than its text needs. */
export const CUT = 9;

const isSquare = (role: Role): boolean => role === 2 || role === 'chance' || role === 'more';

export const isPolygon = (role: Role): boolean => typeof role === 'number' && role > 2;

/** From the top down: a hexagon, a house, a house upside down, and an octagon. */
function rightSide(role: Role, { width, height }: Size): number[][] {
  const x = width / 2;
  const y = height / 2;
  const cut = Math.min(CUT, height * 0.3);
  if (role === 3)
    return [
      [x - cut, -y],
      [x, 0],
      [x - cut, y],
    ];
  if (role === 4)
    return [
      [0, -y],
      [x, cut - y],
      [x, y],
    ];
  if (role === 5)
    return [
      [x, -y],
      [x, y - cut],
      [0, y],
    ];
  return [
    [x - cut, -y],
    [x, cut - y],
    [x, y - cut],
    [x - cut, y],
  ];
}

/** Clockwise round the centre. Undefined for a node that is a box. */
export function cornersOf(role: Role, size: Size, glyph?: Glyph): Point[] | undefined {
  if (glyph === 'up' || glyph === 'down') {
    const base = (glyph === 'up' ? size.height : -size.height) / 2;
    return [
      { x: 0, y: -base },
      { x: size.width / 2, y: base },
      { x: -size.width / 2, y: base },
    ];
  }
  if (glyph || !isPolygon(role)) return undefined;
  const right = rightSide(role, size).map(([x, y]) => ({ x, y }));
  const left = right.filter(({ x }) => x > 0).map(({ x, y }) => ({ x: -x, y }));
  return [...right, ...left.reverse()];
}

const ROUNDEST = 18;

export function radiusOf(role: Role, { height }: Size, glyph?: Glyph): number {
  if (glyph === 'box') return 0;
  return isSquare(role) && !glyph ? Math.min(6, height / 4) : Math.min(ROUNDEST, height / 2);
}

/** How far below its centre a node's text lies: a triangle has room only near its base. */
export function textDrop({ glyph, height }: NodeText): number {
  if (glyph === 'up') return height / 2 - 9;
  return glyph === 'down' ? 9 - height / 2 : 0;
}
