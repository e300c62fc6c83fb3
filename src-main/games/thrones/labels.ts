import { displayName, isDefaultName } from '../text';
import { members, type VertexSet } from './vertex-set';

/** "1–3,5,7,8" */
function ranges(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join())).join();
}

const SPELT_OUT = 8;

/** The vertices that are left, by number or by name; or just how many, where that takes over `room` letters. */
export function leftLabel(names: readonly string[], left: VertexSet, room: number): string {
  const kept = members(left).map((x) => names[x]);
  const numbers = kept.map((name) => Number(name.slice(1)));
  const compact = names.length > SPELT_OUT ? ranges(numbers) : numbers.join();
  const label = names.every(isDefaultName) ? compact : kept.map(displayName).join(', ');
  return label.length <= room ? label : `${kept.length} left`;
}
