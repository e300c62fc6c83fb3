import { maskMembers, masksOf, movesOf } from './masks';
import { RULE_SETS, type RuleSet, type Tournament } from './spec';
import { has, isSingle, members, only, setOf, sizeOf, type VertexSet } from './vertex-set';

/** A tournament's arcs, answering questions about the part induced by the vertices `left`. */
export class Arcs {
  readonly all: VertexSet;
  private readonly victims: VertexSet[];
  private readonly conquerors: VertexSet[];
  private readonly small?: Uint32Array;

  constructor(readonly tournament: Tournament) {
    this.all = only(tournament.names.length) - 1n;
    const vertices = members(this.all);
    this.victims = vertices.map((x) => setOf(vertices.filter((y) => this.beats(x, y))));
    this.conquerors = vertices.map((x) => this.all & ~this.victims[x] & ~only(x));
    if (vertices.length <= 32) this.small = masksOf(tournament);
  }

  beats(x: number, y: number): boolean {
    return this.tournament.beats[x * this.tournament.names.length + y] === 1;
  }

  score(left: VertexSet, x: number): number {
    return sizeOf(left & this.victims[x]);
  }

  conquerorsOf(left: VertexSet, x: number): number[] {
    return members(left & this.conquerors[x]);
  }

  /** The vertices that x reaches in neither one step nor two. */
  unreached(left: VertexSet, x: number): VertexSet {
    let missed = left & this.conquerors[x];
    for (const via of members(left & this.victims[x])) {
      if (!missed) break;
      missed &= this.conquerors[via];
    }
    return missed;
  }

  kings(left: VertexSet): number[] {
    return members(left).filter((x) => !this.unreached(left, x));
  }

  /** There is a source exactly when there is only one king, which ends the game. */
  source(left: VertexSet): number | undefined {
    return members(left).find((x) => !(left & this.conquerors[x]));
  }

  /** The vertices that a move may delete. */
  deletable(left: VertexSet, rules: RuleSet): number[] {
    // The general solver asks this of millions of positions, and masks are a hundred times faster than BigInt.
    if (this.small) return maskMembers(movesOf(this.small, Number(left) | 0, rules));
    if (this.source(left) !== undefined) return [];
    return RULE_SETS[rules].onlyKings ? this.kings(left) : members(left);
  }

  /** Vertex → its heirs, in vertex order. y is an heir of x when x is the only vertex that y fails to reach. */
  heirs(left: VertexSet): Map<number, number[]> {
    const heirs = new Map<number, number[]>();
    for (const y of members(left)) {
      const missed = this.unreached(left, y);
      if (!isSingle(missed)) continue;
      const [x] = members(missed);
      heirs.set(x, [...(heirs.get(x) ?? []), y]);
    }
    return new Map([...heirs].sort(([a], [b]) => a - b));
  }

  /** y itself if x beats it, else the middle of a two-step route, else −1. */
  via(left: VertexSet, x: number, y: number): number {
    if (this.beats(x, y)) return y;
    return members(left & this.victims[x] & this.conquerors[y]).at(0) ?? -1;
  }

  /** The vertices of score n − 2, each with the one vertex that beats it. */
  nearSources(left: VertexSet): { vertex: number; conqueror: number }[] {
    return members(left)
      .filter((x) => isSingle(left & this.conquerors[x]))
      .map((vertex) => ({ vertex, conqueror: this.conquerorsOf(left, vertex)[0] }));
  }

  /** The strong component that beats all the rest: everything that can reach a king. */
  topComponent(left: VertexSet): VertexSet {
    let [king] = members(left);
    // A vertex that cannot be reached in two steps has a higher score, so this climbs to a king.
    for (let missed = this.unreached(left, king); missed; missed = this.unreached(left, king)) {
      [king] = members(missed);
    }
    let top = 0n;
    for (let fresh = only(king); fresh;) {
      top |= fresh;
      fresh = members(fresh).reduce((set, x) => set | this.conquerors[x], 0n) & left & ~top;
    }
    return top;
  }

  /** The part induced by up to 32 vertices, renumbered from 0, as bit masks. */
  masks(vertices: readonly number[]): Uint32Array {
    return Uint32Array.from(vertices, (x) => subsetAmong(vertices, this.victims[x]));
  }
}

/** `set` as a bit mask over the places in `vertices`. */
export function subsetAmong(vertices: readonly number[], set: VertexSet): number {
  return vertices.reduce((mask, x, place) => (has(set, x) ? mask | (1 << place) : mask), 0) >>> 0;
}
