// Periods in a box of positions: along one counter, with the others held still.
import { periodIn } from '../../../core/period';
import type { Box } from './box';
import { merged, type Atom, type Cases } from './formula';

/** The results along a counter, for each choice of the others. A gap is no position. */
function linesAlong(
  { points, losing }: Box,
  counter: number,
): { others: readonly number[]; results: (boolean | undefined)[] }[] {
  const lines = new Map<string, { others: readonly number[]; results: (boolean | undefined)[] }>();
  for (const [index, point] of points.entries()) {
    const others = point.with(counter, 0);
    const line = lines.get(others.join()) ?? { others, results: [] };
    line.results[point[counter]] = losing[index];
    lines.set(others.join(), line);
  }
  return [...lines.values()];
}

/** Every period that some line near the edge of the box shows, with its divisors. */
export function periodsIn(box: Box): number[] {
  const lines = box.isOpen.flatMap((isOpen, counter) =>
    isOpen ? linesAlong(box, counter).slice(0, 12) : [],
  );
  const periods = lines.flatMap(({ results }) => periodIn(results)?.period ?? []);
  return periods.flatMap((period) =>
    Array.from({ length: period - 1 }, (_, index) => index + 2).filter((factor) => period % factor === 0),
  );
}

/** Where only one counter is large, each line's period and exceptions make a formula. It may be a long one. */
export function formulaByLines(box: Box): Cases | undefined {
  const sizes = box.isOpen.map((_, counter) => new Set(box.points.map((point) => point[counter])).size);
  const counter = sizes.indexOf(Math.max(...sizes));
  if (box.isOpen.some((isOpen, other) => isOpen && other !== counter)) return undefined;
  const only = (place: number): number[] => sizes.map((_, index) => Number(index === place));
  const sum = only(counter);
  const cases: Atom[][] = [];
  for (const { others, results } of linesAlong(box, counter)) {
    const lowest = results.findIndex((result) => result !== undefined);
    const found = periodIn(results.slice(lowest));
    if (!found) return undefined;
    const { period } = found;
    const from = lowest + found.from;
    const place = others.flatMap((value, index): Atom[] =>
      index === counter || sizes[index] === 1 ? [] : [{ sum: only(index), kind: 'in', values: [value] }],
    );
    const losers = [...results.keys()].filter((value) => results[value]);
    const residues = losers
      .filter((value) => value >= from && value < from + period)
      .map((value) => value % period);
    const early = [...results.keys()].slice(0, from);
    const least =
      1 + early.findLastIndex((value) => results[value] === false && residues.includes(value % period));
    const exceptions = losers.filter((value) => value < least || !residues.includes(value % period));
    const repeating: Atom[] = [
      ...(period > 1
        ? [{ sum, kind: 'in', values: residues.sort((a, b) => a - b), modulus: period } as const]
        : []),
      ...(least > 0 ? [{ sum, kind: 'least', bound: least } as const] : []),
    ];
    if (residues.length > 0) cases.push([...place, ...repeating]);
    if (exceptions.length > 0) cases.push([...place, { sum, kind: 'in', values: exceptions }]);
  }
  return merged(cases);
}
