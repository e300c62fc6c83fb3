import { counted } from '../../base/words';
import type { Result } from '../../core/value';
import type { Settings } from '../../formats/reading';
import { gameAt, kindOf, settingsOf, type Catalogue, type GameSpec } from '../../games/registry';
import type { EntryResult } from '../../jobs/catalogue-results';
import type { Notices } from '../notices';
import type { Tasks } from '../tasks';

export interface CatalogueView {
  /** Tells one opening of a file from the next. */
  readonly serial: number;
  readonly title: string;
  /** "456 tournaments" */
  readonly heading: string;
  readonly count: number;
  readonly current: number;
  readonly rows: readonly { index: number; size?: string; text?: string; result?: Result }[];
}

/** Rows are kept ready on both sides of the one at the top of the view. */
const BEFORE = 25;
const PAGE = 60;

let serials = 0;

/** A file of many games. Only the rows in and near the view are solved. */
export class CatalogueBrowser {
  readonly serial = ++serials;
  current = 0;
  private top = 0;
  /** Those of the game on show, under which the whole list is solved. */
  settings: Settings;
  private followed?: GameSpec;
  private readonly results = new Map<number, EntryResult>();
  private controller = new AbortController();

  constructor(
    readonly title: string,
    readonly catalogue: Catalogue,
    private readonly tasks: Tasks,
    private readonly notices: Notices,
  ) {
    this.settings = settingsOf(gameAt(catalogue, 0));
    this.scrollTo(0);
  }

  get view(): CatalogueView {
    const { catalogue, serial, title, current } = this;
    const { noun = 'game', formats } = kindOf(catalogue);
    const rows = this.indices.map((index) => ({
      ...this.results.get(index),
      index,
      size: formats?.catalogue?.sizeAt(catalogue, index),
    }));
    return { serial, title, heading: counted(catalogue.count, noun), count: catalogue.count, current, rows };
  }

  private get indices(): number[] {
    const first = Math.max(0, this.top - BEFORE);
    return Array.from(
      { length: Math.max(0, Math.min(PAGE, this.catalogue.count - first)) },
      (_, row) => first + row,
    );
  }

  follow(game: GameSpec): void {
    if (game === this.followed) return;
    this.followed = game;
    const settings = { ...this.settings, ...settingsOf(game) };
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    this.results.clear();
    this.scrollTo(this.top);
  }

  scrollTo(top: number): void {
    this.close();
    this.top = top;
    this.controller = new AbortController();
    const { signal } = this.controller;
    const indices = this.indices
      .filter((index) => !this.results.has(index))
      .sort((a, b) => Math.abs(a - top) - Math.abs(b - top));
    if (indices.length === 0) return;
    const take = (results: EntryResult[]): void => {
      if (signal.aborted) return;
      for (const result of results) this.results.set(result.index, result);
      this.notices.onChange();
    };
    const request = { catalogue: this.catalogue, indices, settings: this.settings };
    this.tasks
      .run('Solving the list', 'solveEntries', request, { signal, onPartial: take })
      .then(take, (error: Error) => this.notices.showFailure(error));
  }

  close(): void {
    this.controller.abort();
  }
}
