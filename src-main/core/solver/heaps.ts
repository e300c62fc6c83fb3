// For heap games: the Grundy value of a position is the XOR of its heaps' values.
import { listed } from '../../base/words';
import type { Work } from '../../base/work';
import type { Heaps, Rules } from '../rules';
import type { Remark } from '../solved';
import { mex } from '../value';

export const grundyOf = <P>(heaps: Heaps<P>, values: readonly number[], position: P): number =>
  heaps.sizesIn(position).reduce((xor, size) => xor ^ values[size], 0);

/** The value of each size of heap. A move leaves only smaller ones, so they are solved from the smallest up. */
export function solveHeaps<P>(rules: Rules<P>, heaps: Heaps<P>, work: Work): number[] {
  const values: number[] = [];
  for (let size = 0; size <= heaps.largest; size++) {
    work.report(size / (heaps.largest + 1), 'Finding Grundy values');
    const heap = heaps.of(size);
    values.push(mex(rules.moves(heap).map((move) => grundyOf(heaps, values, rules.play(heap, move)))));
  }
  return values;
}

/** How a position of several heaps comes by its value. */
export function xorRemarks<P>(heaps: Heaps<P>, values: readonly number[], position: P): Remark[] {
  const sizes = heaps.sizesIn(position);
  if (sizes.length < 2) return [];
  const sum = `${sizes.map((size) => values[size]).join(' ⊕ ')} = ${grundyOf(heaps, values, position)}`;
  const text = `The position has fallen into ${heaps.noun}s of ${listed(sizes.map(String), 60)}. Its value is the XOR of theirs: ${sum}.`;
  return [{ heading: 'Theorem: Sprague–Grundy', text }];
}
