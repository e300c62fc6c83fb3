import type { Catalogue } from '../../formats/reading';
import { verticesFor } from '../../games/thrones/formats/triangle';

import type { Player } from '../../core/game';
import type { RuleSet } from '../../games/spec';
import type { Result } from '../../jobs/catalogue-results';
import type { Session } from '../session';

export interface CatalogueView {
  /** Tells one opening of a file from the next. */
  readonly serial: number;
  readonly title: string;
  readonly count: number;
  readonly current: number;
  readonly rows: readonly { index: number; vertices: number; result?: string; winner?: Player }[];
}

/** Rows are kept ready on both sides of the one at the top of the view. */
const [BEFORE, PAGE] = [25, 60];

let serials = 0;

/** A file of many tournaments. Only the rows in and near the view are solved. */
export class CatalogueBrowser {
  readonly serial = ++serials;
  current = 0;
  private top = 0;
  private rules: RuleSet = 'kings';
  private readonly results = new Map<number, Result>();
  private controller = new AbortController();

  constructor(
    readonly title: string,
    readonly catalogue: Catalogue,
    private readonly session: Pick<Session, 'tasks' | 'onChange' | 'onFailure'>,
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
    return { serial: this.serial, title: this.title, count, current: this.current, rows };
  }

  private get indices(): number[] {
    const first = Math.max(0, this.top - BEFORE);
    return Array.from(
      { length: Math.max(0, Math.min(PAGE, this.catalogue.count - first)) },
      (_, row) => first + row,
    );
  }

  useRules(rules: RuleSet): void {
    if (rules === this.rules) return;
    this.rules = rules;
    this.results.clear();
    this.scrollTo(this.top);
  }

  scrollTo(top: number): void {
    this.close();
    this.top = top;
    const { signal } = (this.controller = new AbortController());
    const indices = this.indices
      .filter((index) => !this.results.has(index))
      .sort((a, b) => Math.abs(a - top) - Math.abs(b - top));
    if (indices.length === 0) return;
    const take = (results: Result[]): void => {
      if (signal.aborted) return;
      for (const result of results) this.results.set(result.index, result);
      this.session.onChange();
    };
    const request = { catalogue: this.catalogue, indices, rules: this.rules };
    this.session.tasks
      .run('Solving the list', 'solveEntries', request, { signal, onPartial: take })
      .then(take, (error: Error) => this.session.onFailure(error));
  }

  close(): void {
    this.controller.abort();
  }
}
