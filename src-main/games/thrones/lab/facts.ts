import { OutOfReachError } from '../../../base/errors';
import type { Standing } from '../../../core/value';
import { allVertices } from '../masks';
import { solveSmall } from '../solver/solve';
import { grundyAt, type ThronesTable } from '../solver/subset-table';
import { LIMITS, RULE_SETS, type RuleSet } from '../spec';

/** A tournament under examination, with a way to solve it. */
export interface Instance {
  readonly n: number;
  readonly rules: RuleSet;
  beats(u: number, v: number): boolean;
  /** Of the whole tournament, or of what one deletion leaves. */
  standing(deleted?: number): Standing;
}

/** Solved on first need: most claims about scores and kings never ask who wins. */
export function smallInstance(masks: Uint32Array, rules: RuleSet): Instance {
  let table: ThronesTable | undefined;
  return {
    n: masks.length,
    rules,
    beats: (u, v) => ((masks[u] >>> v) & 1) === 1,
    standing(deleted) {
      const left = allVertices(masks.length) & ~(deleted === undefined ? 0 : 1 << deleted);
      const grundy = left ? grundyAt((table ??= solveSmall(masks, rules)), left) : 0;
      return { grundy, moverWins: grundy !== 0 };
    },
  };
}

function known<Value>(value: Value | undefined, what: string, limit: number): Value {
  if (value !== undefined) return value;
  throw new OutOfReachError(
    `${what} can be computed up to ${limit} vertices, and this tournament needs more.`,
  );
}

/** What the conjecture language can ask about one tournament. Each answer is worked out on first use. */
export class Facts {
  readonly n: number;
  readonly vertices: number[] = [];
  private knownScores?: number[];
  private knownMissed?: number[][];

  constructor(private readonly instance: Instance) {
    this.n = instance.n;
    for (let v = 0; v < this.n; v++) this.vertices.push(v);
  }

  beats(u: number, v: number): boolean {
    return this.instance.beats(u, v);
  }

  get scores(): readonly number[] {
    return (this.knownScores ??= this.vertices.map((u) => this.count((v) => this.beats(u, v))));
  }

  get maxScore(): number {
    return Math.max(...this.scores);
  }

  /** By Landau's theorem: no k lowest scores add up to only the k(k − 1)/2 arcs among their vertices. */
  get strong(): boolean {
    let sum = 0;
    const lowest = this.scores.toSorted((a, b) => a - b).slice(0, -1);
    return lowest.every((score, index) => (sum += score) > (index * (index + 1)) / 2);
  }

  get hasSource(): boolean {
    return this.scores.includes(this.n - 1);
  }

  isKing(v: number): boolean {
    return this.missed[v].length === 0;
  }

  isHeir(u: number, v: number): boolean {
    return this.missed[u].length === 1 && this.missed[u][0] === v;
  }

  get kingCount(): number {
    return this.count((v) => this.isKing(v));
  }

  get heirCount(): number {
    return this.count((v) => this.missed[v].length === 1);
  }

  heirCountOf(v: number): number {
    return this.count((u) => this.isHeir(u, v));
  }

  isLegal(v: number): boolean {
    return !this.hasSource && (!RULE_SETS[this.instance.rules].onlyKings || this.isKing(v));
  }

  isParityMove(v: number): boolean {
    const { scores, maxScore } = this;
    if (this.hasSource) return false;
    if ((this.n - 1 - maxScore) % 2 === 0) return scores[v] === maxScore;
    return this.isKing(v) && scores.some((score, x) => score === maxScore && this.beats(v, x));
  }

  moverWins(deleted?: number): boolean {
    const what = deleted === undefined ? 'The winner' : 'The winner after each deletion';
    return known(this.instance.standing(deleted).moverWins, what, LIMITS.winnerVertices);
  }

  grundy(deleted?: number): number {
    return known(this.instance.standing(deleted).grundy, 'A Grundy value', LIMITS.grundyVertices);
  }

  wins(v: number): boolean {
    return this.isLegal(v) && !this.moverWins(v);
  }

  /** The upper triangle. */
  get triangle(): string {
    return this.vertices
      .flatMap((u) => this.vertices.slice(u + 1).map((v) => Number(this.beats(u, v))))
      .join('');
  }

  /** For each vertex, those that it reaches in neither one step nor two. */
  private get missed(): number[][] {
    const { vertices } = this;
    const escapes = (u: number, v: number): boolean =>
      this.beats(v, u) && !vertices.some((via) => this.beats(u, via) && this.beats(via, v));
    return (this.knownMissed ??= vertices.map((u) => vertices.filter((v) => escapes(u, v))));
  }

  private count(test: (v: number) => boolean): number {
    let count = 0;
    for (let v = 0; v < this.n; v++) if (test(v)) count++;
    return count;
  }
}
