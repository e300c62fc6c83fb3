// The course of an edge, and the places of its labels.
import type { Point, Size } from '../../core/picture';
import { EDGE_LABELS, type Card, type EdgeText, type Label, type Sized } from './figure';

/** Between an edge and a label beside it. */
export const BESIDE = 4;

/** Its labels, one under another. */
export function edgeLabelSize({ edge }: Pick<Card, 'edge'>): Size {
  const labels = EDGE_LABELS.flatMap((name) => edge?.[name] ?? []);
  return {
    width: Math.max(0, ...labels.map(({ width }) => width)),
    height: labels.reduce((sum, { height }) => sum + height, 0),
  };
}

export function labelsAround(edge: EdgeText<Sized>, { x, y }: Point): EdgeText<Label> {
  let top = y - edgeLabelSize({ edge }).height / 2;
  const placed = EDGE_LABELS.map((name) => {
    const label = edge[name];
    top += label?.height ?? 0;
    return [name, label && { ...label, x, y: top - label.height / 2 }];
  });
  return { ...edge, ...Object.fromEntries(placed) } as EdgeText<Label>;
}

/**
 * How far across from its parent the middle of a label lies, on the outer side of an edge that goes `offset` across in
 * `length`. `place` is its share of the way along. Without one, the edge has already turned towards its node.
 */
export function labelAcross(
  { width, height }: Size,
  offset: number,
  length: number,
  place: number | undefined,
  isDown: boolean,
): number {
  const side = Math.sign(offset) || (isDown ? 1 : -1);
  const slant = place === undefined ? 0 : (Math.abs(offset) * (isDown ? height : width)) / 2 / length;
  return offset * (place ?? 1) + side * (slant + BESIDE + (isDown ? width : height) / 2);
}
