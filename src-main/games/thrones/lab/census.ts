import type { Work } from '../../../base/work';
import { Batch, type BatchResults } from '../solver/batch';
import { forEachTournament } from './enumerate';
import type { Variant } from './instance';
import { examineSize, type Examiner } from './population';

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

export interface Census extends Variant, Readonly<Record<Measure, Counts>> {
  readonly total: number;
  /** By number of vertices, so that a missing shard or a stray one shows. */
  readonly sizes: Counts;
}

export interface CensusRequest extends Variant {
  readonly vertices: number;
}

/** Misère play has no Grundy values. */
export const measuresOf = ({ misere }: Variant): Measure[] =>
  MEASURES.filter((measure) => !misere || measure !== 'grundy');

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

  constructor(private readonly variant: Variant) {}

  /** A tournament of up to `BATCH_VERTICES` vertices, in normal play. Its upper triangle is enough. */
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

  /** For misère play, which the batches do not know. */
  readonly examiner: Examiner = {
    add: (facts) =>
      this.addSolved(facts.n, {
        winner: facts.moverWins() ? 1 : 2,
        kings: facts.kingCount,
        topScore: facts.maxScore,
      }),
  };

  finish(): Census {
    this.batches.forEach((batch) => this.count(batch));
    const occurring = (counts: Float64Array): Counts =>
      Object.fromEntries([...counts.entries()].filter(([, count]) => count > 0));
    return {
      total: this.sizes.reduce((total, count) => total + count),
      ...byMeasure((measure) => occurring(this.counts[measure])),
      sizes: occurring(this.sizes),
      rules: this.variant.rules,
      ...(this.variant.misere && { misere: true }),
    };
  }

  private count(batch: Batch): void {
    const { size } = batch;
    const results = batch.solve(this.variant.rules);
    for (const measure of MEASURES) {
      const counts = this.counts[measure];
      const values = column(results, measure);
      for (let index = 0; index < size; index++) counts[values[index]]++;
    }
  }
}

/** Counts every tournament of one size, up to isomorphism. */
export function takeCensus(request: CensusRequest, work: Work): Census {
  const taker = new CensusTaker(request);
  if (request.misere) examineSize(taker.examiner, request.vertices, request, work);
  else forEachTournament(request.vertices, (beats) => taker.add(beats), work);
  return taker.finish();
}

export const variantName = ({ rules, misere }: Variant): string => (misere ? `${rules} misère` : rules);

/** A line for each bar. No cell needs quoting. */
export function censusCsv(census: Census): string {
  const lines = MEASURES.flatMap((measure) =>
    Object.entries(census[measure]).map((bar) =>
      [variantName(census), MEASURE_TITLES[measure], ...bar].join(),
    ),
  );
  return ['Rules,Measure,Value,Tournaments', ...lines, ''].join('\r\n');
}
