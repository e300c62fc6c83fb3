import type { Work } from '../../../base/work';
import { Batch, type BatchResults } from '../solver/batch';
import type { RuleSet } from '../spec';
import { forEachTournament } from './enumerate';

/** What tournaments are counted by. */
export const MEASURES = ['grundy', 'winner', 'kings', 'topScore'] as const;
export type Measure = (typeof MEASURES)[number];

export const MEASURE_TITLES: Record<Measure, string> = {
  grundy: 'Grundy value',
  winner: 'Winner',
  kings: 'Kings',
  topScore: 'Top score',
};

/** Value → number of tournaments, for the values that occur, in rising order. */
export type Counts = Readonly<Record<number, number>>;

export interface Census extends Readonly<Record<Measure, Counts>> {
  readonly rules: RuleSet;
  readonly total: number;
  /** By number of vertices, so that a missing shard or a stray one shows. */
  readonly sizes: Counts;
}

export interface CensusRequest {
  readonly vertices: number;
  readonly rules: RuleSet;
}

/** One bar of the census, and the page of its tournaments to list. */
export interface MembersRequest extends CensusRequest {
  readonly measure: Measure;
  readonly value: number;
  readonly offset: number;
  readonly limit: number;
}

export interface Members {
  readonly triangles: readonly string[];
  readonly hasMore: boolean;
}

export function byMeasure<Value>(valueOf: (measure: Measure) => Value): Record<Measure, Value> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, valueOf(measure)])) as Record<Measure, Value>;
}

function column(results: BatchResults, measure: Measure): Uint8Array {
  return measure === 'winner' ? results.grundy.map((value) => (value === 0 ? 2 : 1)) : results[measure];
}

/** Counts tournaments as they come, in flat memory. */
export class CensusTaker {
  private readonly sizes = new Float64Array(256);
  /** No measure passes the limit on vertices, so a byte holds it. */
  private readonly counts = byMeasure(() => new Float64Array(256));
  private readonly batches: Batch[] = [];

  constructor(private readonly rules: RuleSet) {}

  /** A tournament of up to `BATCH_VERTICES` vertices. Its upper triangle is enough. */
  add(beats: Uint32Array): void {
    const batch = (this.batches[beats.length] ??= new Batch(beats.length));
    batch.add(beats);
    this.sizes[beats.length]++;
    if (batch.isFull) this.count(batch);
  }

  /** A tournament solved elsewhere. A measure that is out of reach is left uncounted. */
  addSolved(vertices: number, measured: Partial<Record<Measure, number>>): void {
    this.sizes[vertices]++;
    for (const measure of MEASURES) {
      const value = measured[measure];
      if (value !== undefined) this.counts[measure][value]++;
    }
  }

  finish(): Census {
    this.batches.forEach((batch) => this.count(batch));
    const occurring = (counts: Float64Array): Counts =>
      Object.fromEntries([...counts.entries()].filter(([, count]) => count > 0));
    return {
      total: this.sizes.reduce((total, count) => total + count),
      ...byMeasure((measure) => occurring(this.counts[measure])),
      sizes: occurring(this.sizes),
      rules: this.rules,
    };
  }

  private count(batch: Batch): void {
    const { size } = batch;
    const results = batch.solve(this.rules);
    for (const measure of MEASURES) {
      const counts = this.counts[measure];
      const values = column(results, measure);
      for (let index = 0; index < size; index++) counts[values[index]]++;
    }
  }
}

/** Counts every tournament of one size, up to isomorphism. */
export function takeCensus({ vertices, rules }: CensusRequest, work: Work): Census {
  const taker = new CensusTaker(rules);
  forEachTournament(vertices, (beats) => taker.add(beats), work);
  return taker.finish();
}

function triangleOf(beats: Uint32Array): string {
  let triangle = '';
  beats.forEach((beaten, x) => {
    for (let y = x + 1; y < beats.length; y++) triangle += (beaten >> y) & 1;
  });
  return triangle;
}

/** Enumerates again, as far as the page reaches, so that a census need not remember its tournaments. */
export function censusMembers(request: MembersRequest, work: Work): Members {
  const { vertices, rules, measure, value, offset, limit } = request;
  const batch = new Batch(vertices);
  const triangles: string[] = [];
  let found = 0;
  const sift = (): void =>
    column(batch.solve(rules), measure).forEach((measured, index) => {
      if (measured === value && found++ >= offset && triangles.length < limit) {
        triangles.push(triangleOf(batch.at(index)));
      }
    });
  const visit = (beats: Uint32Array): 'stop' | undefined => {
    batch.add(beats);
    if (batch.isFull) sift();
    return found > offset + limit ? 'stop' : undefined;
  };
  forEachTournament(vertices, visit, work);
  sift();
  return { triangles, hasMore: found > offset + limit };
}

/** A line for each bar. No cell needs quoting. */
export function censusCsv(census: Census): string {
  const lines = MEASURES.flatMap((measure) =>
    Object.entries(census[measure]).map((bar) => [census.rules, MEASURE_TITLES[measure], ...bar].join()),
  );
  return ['Rules,Measure,Value,Tournaments', ...lines, ''].join('\r\n');
}
