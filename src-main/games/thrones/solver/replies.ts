import { subsetAmong } from '../arcs';
import { lowestVertex, movesOf } from '../masks';
import type { RuleSet } from '../spec';
import { members, sizeOf, without, type VertexSet } from '../vertex-set';
import type { Oracle } from './oracle';
import { solveSmall } from './solve';
import { moverLoses, type ThronesTable } from './subset-table';

/** Up to this size the strategy with the fewest cases is found; above it, that costs too much. */
const FEWEST_CASES_VERTICES = 16;
const COUNTERS_KEPT = 16;

/** Counts the leaves of the smallest winning strategy, within one small tournament. */
class CaseCounter {
  private readonly table: ThronesTable;
  private readonly counts = new Map<number, number>();

  constructor(
    readonly scope: VertexSet,
    private readonly beats: Uint32Array,
    private readonly rules: RuleSet,
  ) {
    this.table = solveSmall(beats, rules);
  }

  cases(subset: number): number {
    const count = this.counts.get(subset) ?? this.count(subset);
    this.counts.set(subset, count);
    return count;
  }

  private count(subset: number): number {
    const options: number[] = [];
    for (let rest = movesOf(this.beats, subset, this.rules); rest; rest &= rest - 1) {
      options.push(subset & ~(1 << lowestVertex(rest)));
    }
    if (options.length === 0) return 1;
    const winning = options.filter((option) => moverLoses(this.table, option));
    if (winning.length === 0) return options.reduce((sum, option) => sum + this.cases(option), 0);
    if (winning.some((option) => !movesOf(this.beats, option, this.rules))) return 1;
    return Math.min(...winning.map((option) => this.cases(option)));
  }
}

/** Chooses among winning moves: one that wins at once, else the fewest cases, else the earliest vertex. */
export class ReplyChooser {
  private counters: CaseCounter[] = [];

  constructor(private readonly oracle: Oracle) {}

  choose(left: VertexSet, winning: readonly number[]): number {
    const immediate = winning.find((x) => this.oracle.arcs.source(without(left, x)) !== undefined);
    if (immediate !== undefined) return immediate;
    if (winning.length === 1 || sizeOf(left) > FEWEST_CASES_VERTICES) return winning[0];
    const counter = this.counterFor(left);
    const vertices = members(counter.scope);
    const cases = winning.map((x) => counter.cases(subsetAmong(vertices, without(left, x))));
    return winning[cases.indexOf(Math.min(...cases))];
  }

  private counterFor(left: VertexSet): CaseCounter {
    const known = this.counters.find(({ scope }) => (left & ~scope) === 0n);
    if (known) return known;
    const { arcs, rules } = this.oracle;
    const scope = sizeOf(arcs.all) <= FEWEST_CASES_VERTICES ? arcs.all : left;
    const counter = new CaseCounter(scope, arcs.masks(members(scope)), rules);
    this.counters = [counter, ...this.counters.slice(0, COUNTERS_KEPT - 1)];
    return counter;
  }
}
