import type { RuleSet } from '../../../src-main/games/thrones/spec';

/** The Game of Thrones straight from its rules, for the fast solvers to be compared with. Subsets are bit masks. */
export function referenceSolver(beats: Uint32Array, rules: RuleSet) {
  const members = (subset: number) => [...beats.keys()].filter((vertex) => (subset >>> vertex) & 1);
  const wins = (x: number, y: number) => ((beats[x] >>> y) & 1) === 1;

  function kings(subset: number) {
    const alive = members(subset);
    const reaches = (x: number, y: number) =>
      x === y || wins(x, y) || alive.some((z) => wins(x, z) && wins(z, y));
    return alive.filter((x) => alive.every((y) => reaches(x, y)));
  }

  function moves(subset: number) {
    const crowned = kings(subset);
    if (crowned.length === 1) return [];
    return rules === 'kings' ? crowned : members(subset);
  }

  const known = new Map<number, number>();
  function grundy(subset: number): number {
    let value = known.get(subset);
    if (value === undefined) {
      const options = moves(subset).map((vertex) => grundy(subset ^ (1 << vertex)));
      for (value = 0; options.includes(value);) value++;
      known.set(subset, value);
    }
    return value;
  }

  return { kings, moves, grundy };
}
