import { InputError, OutOfReachError } from '../../../base/errors';
import { LIMITS, RULE_SETS } from '../spec';
import { afterDeleting, type Instance } from './instance';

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
  private knownComponents?: number[];
  private readonly knownAfter: Facts[] = [];

  constructor(readonly instance: Instance) {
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
    return Math.max(0, ...this.scores);
  }

  /**
   * For each vertex, the place of its strong component, from 1 at the top. By Landau's theorem, a component ends
   * wherever the k highest scores count every arc among their vertices and every arc to the rest.
   */
  get components(): readonly number[] {
    if (this.knownComponents) return this.knownComponents;
    const { n, scores } = this;
    const places: number[] = [];
    let place = 1;
    let sum = 0;
    this.vertices
      .toSorted((u, v) => scores[v] - scores[u])
      .forEach((v, index) => {
        const k = index + 1;
        places[v] = place;
        sum += scores[v];
        if (sum === (k * (k - 1)) / 2 + k * (n - k)) place++;
      });
    return (this.knownComponents = places);
  }

  get componentCount(): number {
    return Math.max(0, ...this.components);
  }

  componentSize(v: number): number {
    return this.count((u) => this.components[u] === this.components[v]);
  }

  after(deleted: number): Facts {
    return (this.knownAfter[deleted] ??= new Facts(afterDeleting(this.instance, deleted)));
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

  moverWins(...deleted: number[]): boolean {
    const what = deleted.length ? 'The winner after each deletion' : 'The winner';
    const limit = this.instance.misere ? LIMITS.misereVertices : LIMITS.winnerVertices;
    return known(this.instance.standing(deleted).moverWins, what, limit);
  }

  grundy(...deleted: number[]): number {
    if (this.instance.misere)
      throw new InputError('A misère game has no Grundy value. Ask for “winner” instead.');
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
