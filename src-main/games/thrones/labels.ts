import { displayName, isDefaultName } from '../../base/words';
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

/** The first three letters, or as many as tell the name from the others. */
function abbreviation(name: string, names: readonly string[]): string {
  if (isDefaultName(name)) return displayName(name);
  const letters = Array.from(name);
  const start = (count: number): string => letters.slice(0, count).join('');
  let count = 3;
  while (count < letters.length && names.some((other) => other !== name && other.startsWith(start(count))))
    count++;
  return start(count);
}

/** Larger tournaments are written with ranges. */
const SPELT_OUT = 8;

/** The vertices that are left, by number or by name; or just how many, where that takes over `room` letters. */
export function leftLabel(
  names: readonly string[],
  left: VertexSet,
  room: number,
  spelt = SPELT_OUT,
): string {
  const kept = members(left).map((x) => names[x]);
  const count = `${kept.length} left`;
  const orCount = (label: string): string => (label.length <= room ? label : count);
  if (names.every(isDefaultName)) {
    const numbers = kept.map((name) => Number(name.slice(1)));
    return orCount(names.length > spelt ? ranges(numbers) : numbers.join());
  }
  if (kept.length >= room) return count;
  const inFull = kept.map(displayName).join(', ');
  return inFull.length <= room ? inFull : orCount(kept.map((name) => abbreviation(name, names)).join(', '));
}
