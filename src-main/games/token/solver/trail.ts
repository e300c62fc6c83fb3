import { weightOf, type Row } from './row';

/** The newest rows may take 128 MiB. Half of them is the longest period that can be found. */
const RECENT_WEIGHT = 2 ** 24;

/** The rows computed one by one since the last jump, in bounded memory. */
export class Trail {
  /** The newest rows, in order. */
  recent: Row[] = [];
  /** Rows number 0, stride, 2 × stride … */
  checkpoints: Row[] = [];
  stride = 1;
  length = 0;
  /** Whether it has looked for the longest period that memory allows. */
  hasSearchedFully = false;
  private searchAt = 4;

  constructor(private readonly checkpointWeight: number) {}

  add(row: Row): void {
    if (this.recent.length * weightOf(row) > RECENT_WEIGHT) {
      this.recent = this.recent.slice(this.recent.length >> 1);
      this.searchAt = Infinity;
      this.hasSearchedFully = true;
    }
    this.recent.push(row);
    if (this.length++ % this.stride !== 0) return;
    this.checkpoints.push(row);
    if (this.checkpoints.length > 2 && this.checkpoints.length * weightOf(row) > this.checkpointWeight) {
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
      this.stride *= 2;
    }
  }

  /** A period of up to this many plies is sure to be found, since the search needs to see it twice. */
  get longestPeriod(): number {
    return Math.floor(RECENT_WEIGHT / weightOf(this.recent[this.recent.length - 1]) / 2);
  }

  /** True at ever wider intervals, so that searching for a period costs no more than stepping. */
  searchIsDue(): boolean {
    const { recent } = this;
    const full = recent.length * weightOf(recent[recent.length - 1]) > RECENT_WEIGHT;
    if (recent.length < this.searchAt && !full) return false;
    this.searchAt = 4 + 1.25 * recent.length;
    return true;
  }
}
