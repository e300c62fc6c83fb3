// The cycle that a long token game settles into.
//
// The solver has found rows with V(from + period × t + r, i) = base + drift × t. This checks them afresh against the
// rule V(k, i) = max of w(i, j) − V(k − 1, j). Both sides are lines in t, so a move that is best at the first t and at
// the last is best at all between.
import type { TokenGame } from './rules';
import { valueAt, type TokenTable } from './solver/value-table';

/** About a tenth of a second. */
const MOST_ARCS_CHECKED = 200_000;

/** A vertex, with `from + period × t + phase` moves to go. Phases run from 1 to the period. */
export interface State {
  readonly vertex: number;
  readonly phase: number;
}

export class Cycle {
  private readonly best: (number | undefined)[][] = [];

  private constructor(
    private readonly game: TokenGame,
    private readonly table: TokenTable,
    readonly from: bigint,
    readonly period: number,
  ) {}

  /** Undefined unless the values keep one pattern from some row up to the start of the game. */
  static of(game: TokenGame, table: TokenTable): Cycle | undefined {
    const run = table.runs.findLast((each) => each.kind === 'periodic');
    if (!run || run.period * table.vertices ** 2 > MOST_ARCS_CHECKED) return undefined;
    const cycle = new Cycle(game, table, run.from, run.period);
    return cycle.check() ? cycle : undefined;
  }

  get states(): State[] {
    const { vertices } = this.table;
    return Array.from({ length: this.period * vertices }, (_, index) => ({
      vertex: index % vertices,
      phase: 1 + Math.floor(index / vertices),
    }));
  }

  /** For more than `from` moves to go. */
  place(plies: bigint, vertex: number): State & { readonly t: bigint } {
    const above = plies - this.from - 1n;
    const period = BigInt(this.period);
    return { vertex, phase: 1 + Number(above % period), t: above / period };
  }

  line({ vertex, phase }: State): { base: bigint; drift: bigint } {
    // The table is read only in the run's first three periods, which it is sure to have.
    const at = (t: number): bigint =>
      valueAt(this.table, this.from + BigInt(phase + t * this.period), vertex);
    return { base: at(0), drift: at(1) - at(0) };
  }

  next({ vertex, phase }: State): State {
    return { vertex: this.best[phase][vertex] as number, phase: phase > 1 ? phase - 1 : this.period };
  }

  /** Best play from the start: the states before it comes round, and one lap, in which both players move as often. */
  play(): { approach: State[]; lap: State[] } {
    const { plies, vertex } = this.game.start;
    const states: State[] = [];
    const seen = new Map<string, number>();
    for (let state: State = this.place(plies, vertex); ; state = this.next(state)) {
      const key = `${state.vertex} ${state.phase} ${states.length % 2}`;
      const first = seen.get(key);
      if (first !== undefined) return { approach: states.slice(0, first), lap: states.slice(first) };
      seen.set(key, states.length);
      states.push(state);
    }
  }

  private check(): boolean {
    const { game, period } = this;
    const vertices = [...Array(this.table.vertices).keys()];
    const last = this.place(game.start.plies, 0);
    const rowAt = (phase: number, t: bigint): bigint[] =>
      vertices.map((vertex) => {
        const { base, drift } = this.line({ vertex, phase });
        return base + drift * t;
      });
    // Phase 0 must be the last phase of the period before.
    if (rowAt(0, 1n).join() !== rowAt(period, 0n).join() || rowAt(0, 2n).join() !== rowAt(period, 1n).join())
      return false;
    for (let phase = 1; phase <= period; phase++) {
      const ends = [0n, phase <= last.phase ? last.t : last.t - 1n];
      const rows = ends.map((t) => ({ before: rowAt(phase - 1, t), now: rowAt(phase, t) }));
      this.best[phase] = vertices.map((i) => {
        const others = vertices.filter((j) => j !== i);
        const slacks = (j: number): bigint[] =>
          rows.map(({ before, now }) => now[i] - game.reward(i, j) + before[j]);
        if (others.some((j) => slacks(j).some((slack) => slack < 0n))) return undefined;
        const best = others.filter((j) => slacks(j).every((slack) => slack === 0n));
        // As in the strategy tree, ties go to the larger reward.
        return best.sort((a, b) => Number(game.reward(i, b) - game.reward(i, a))).at(0);
      });
      if (this.best[phase].includes(undefined)) return false;
    }
    return true;
  }
}
