import type { Catalogue } from '../formats/reading';
import { verticesFor } from '../formats/triangle';
import { CancelledError } from '../games/errors';
import type { Player } from '../games/game';
import type { RuleSet } from '../games/spec';
import { runJob } from '../jobs/runner';
import type { Result } from './catalogue-results';

export interface CatalogueView {
  readonly title: string;
  readonly count: number;
  readonly current: number;
  readonly rows: readonly { index: number; vertices: number; result?: string; winner?: Player }[];
}

const PAGE = 60;

/** A file of many tournaments. Only the rows in view are solved. */
export class CatalogueBrowser {
  current = 0;
  private first = 0;
  private rules: RuleSet = 'kings';
  private readonly results = new Map<number, Result>();
  private controller = new AbortController();

  constructor(
    readonly title: string,
    readonly catalogue: Catalogue,
    private readonly listener: { onChange(): void; onFailure(error: Error): void },
  ) {
    this.scrollTo(0);
  }

  get view(): CatalogueView {
    const { offsets, count } = this.catalogue;
    const rows = this.indices.map((index) => {
      const result = this.results.get(index);
      const vertices = verticesFor(offsets[index + 1] - offsets[index]);
      return { index, vertices, result: result?.text, winner: result?.winner };
    });
    return { title: this.title, count, current: this.current, rows };
  }

  private get indices(): number[] {
    return Array.from(
      { length: Math.max(0, Math.min(PAGE, this.catalogue.count - this.first)) },
      (_, row) => this.first + row,
    );
  }

  useRules(rules: RuleSet): void {
    if (rules === this.rules) return;
    this.rules = rules;
    this.results.clear();
    this.scrollTo(this.first);
  }

  scrollTo(first: number): void {
    this.close();
    this.first = first;
    const { signal } = (this.controller = new AbortController());
    const indices = this.indices.filter((index) => !this.results.has(index));
    if (indices.length === 0) return;
    const take = (results: Result[]): void => {
      if (signal.aborted) return;
      for (const result of results) this.results.set(result.index, result);
      this.listener.onChange();
    };
    const request = { catalogue: this.catalogue, indices, rules: this.rules };
    runJob('solveEntries', request, { signal, onPartial: take }).then(take, (error: Error) => {
      if (!(error instanceof CancelledError)) this.listener.onFailure(error);
    });
  }

  close(): void {
    this.controller.abort();
  }
}
