import { allVertices, lowestVertex, movesOf } from '../masks';
import { grundyAt, moverLoses, type ThronesTable } from '../solver/subset-table';
import type { RuleSet } from '../spec';
import { only } from '../vertex-set';
import type { GrundyStep } from './schema';

/** A position of up to 32 vertices, with the table of its subsets. */
interface Tabled {
  /** The tournament's vertex for each bit of a subset. */
  readonly vertices: readonly number[];
  readonly beats: Uint32Array;
  readonly rules: RuleSet;
  readonly table: ThronesTable;
}

/** The steps for one tabled position. There may be millions, so sets are 32-bit masks here. */
export class TabledSteps {
  private readonly proved = new Set<number>();
  private readonly bits: readonly bigint[];
  /** The bits of a subset in the tournament's own order, which is the order of a step's replies. */
  private readonly order: readonly number[];

  constructor(private readonly tabled: Tabled) {
    this.bits = tabled.vertices.map(only);
    this.order = [...tabled.vertices.keys()].sort((a, b) => tabled.vertices[a] - tabled.vertices[b]);
  }

  /** Proves the winner of the first `count` vertices or, with `exact`, their Grundy value. */
  *prove(count: number, exact: boolean): Generator<GrundyStep> {
    const { table, vertices } = this.tabled;
    const left = allVertices(count) | 0;
    if (exact || moverLoses(table, left)) return yield* this.proveValue(left, grundyAt(table, left) ?? 0);
    const move = this.moveTo(left, 0);
    yield* this.proveValue(left ^ (1 << move), 0);
    yield { kind: 'winning-move', left: this.written(left), move: vertices[move] + 1 };
  }

  private *proveValue(left: number, grundy: number): Generator<GrundyStep> {
    const { beats, rules, table, vertices } = this.tabled;
    const moves = movesOf(beats, left, rules);
    this.proved.add(left);
    if (!moves) return;
    const replies: (number | null)[] = [];
    for (const move of this.order) {
      if (!(moves & (1 << move))) continue;
      const option = left ^ (1 << move);
      // An option of a smaller value is proved as it stands; from a larger one, a reply returns to this value.
      const value = grundy === 0 ? 0 : Math.min(grundy, grundyAt(table, option) ?? grundy);
      const reply = value < grundy ? undefined : this.moveTo(option, grundy);
      const next = reply === undefined ? option : option ^ (1 << reply);
      if (!this.isSettled(next)) yield* this.proveValue(next, value);
      replies.push(reply === undefined ? null : vertices[reply] + 1);
    }
    yield { left: this.written(left), grundy, replies };
  }

  /** A move to the given value. One that needs no new step keeps the certificate small. */
  private moveTo(left: number, grundy: number): number {
    const { beats, rules, table } = this.tabled;
    let chosen = -1;
    for (let rest = movesOf(beats, left, rules); rest; rest &= rest - 1) {
      const next = left ^ (rest & -rest);
      if (grundy === 0 ? !moverLoses(table, next) : grundyAt(table, next) !== grundy) continue;
      if (this.isSettled(next)) return lowestVertex(rest);
      if (chosen < 0) chosen = lowestVertex(rest);
    }
    return chosen;
  }

  /** Proved already, or over. */
  private isSettled(left: number): boolean {
    for (let rest = left; rest; rest &= rest - 1) {
      if ((left & ~this.tabled.beats[lowestVertex(rest)]) === (rest & -rest)) return true;
    }
    return this.proved.has(left);
  }

  private written(left: number): string {
    let set = 0n;
    for (let rest = left; rest; rest &= rest - 1) set |= this.bits[lowestVertex(rest)];
    return set.toString(16);
  }
}
