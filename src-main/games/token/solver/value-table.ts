import type { Rewards } from '../spec';
import { Recurrence } from './recurrence';
import { cellOf, toBigInts, type Row } from './row';

/** Plies `from` to `to`, both included. */
interface Span {
  readonly from: bigint;
  readonly to: bigint;
}

/** `cells` holds every `stride`-th row. The stride is 1 unless the rows would outgrow their share of memory. */
type SteppedRun = Span & { readonly kind: 'rows'; readonly stride: number; readonly cells: Row };
/** `cells` holds the rows of the first two periods. */
type PeriodicRun = Span & { readonly kind: 'periodic'; readonly period: number; readonly cells: Row };
export type Run = SteppedRun | PeriodicRun;

/** V(k, i) for every k up to `plies`, as plain data that can cross threads. */
export interface TokenTable {
  readonly vertices: number;
  readonly plies: bigint;
  readonly rewards: Rewards['scaled'];
  readonly runs: readonly Run[];
}

type Stretch =
  | (Span & { readonly kind: 'rows'; readonly rows: Iterable<readonly bigint[]> })
  /**
   * V(from + t × period + r, i) = base[r][i] + t × drift[r][i], for a whole number of periods, at least three. For
   * each r and i, one move is best for every t. So if a move is best, and gives that value, at the first t and at the
   * last, then convexity proves all those between.
   */
  | (Span & {
      readonly kind: 'periodic';
      readonly period: number;
      readonly base: readonly (readonly bigint[])[];
      readonly drift: readonly (readonly bigint[])[];
    });

/** Rows worked out again from a checkpoint: `rows` ends at ply `last`. */
interface Replay {
  readonly recurrence: Recurrence;
  rows: Row[];
  last: bigint;
}

/** Enough for a line of play, which walks down through the plies. */
const REPLAYED_ROWS = 512;
const replays = new WeakMap<TokenTable, Replay>();

function storedRow({ vertices }: TokenTable, run: Run, index: number): Row {
  return run.cells.slice(index * vertices, (index + 1) * vertices);
}

function replayedRow(table: TokenTable, run: SteppedRun, plies: bigint): Row {
  const replay = replays.get(table) ?? {
    recurrence: new Recurrence(table.rewards, table.vertices),
    rows: [],
    last: -1n,
  };
  replays.set(table, replay);
  const checkpoint = (plies - run.from) / BigInt(run.stride);
  const start = run.from + checkpoint * BigInt(run.stride);
  if (replay.last < start || replay.last - plies >= replay.rows.length) {
    replay.rows = [storedRow(table, run, Number(checkpoint))];
    replay.last = start;
  }
  const { rows, recurrence } = replay;
  for (; replay.last < plies; replay.last++) {
    if (rows.length === 2 * REPLAYED_ROWS) rows.splice(0, REPLAYED_ROWS);
    rows.push(recurrence.next(rows[rows.length - 1]));
  }
  return rows[rows.length - 1 - Number(replay.last - plies)];
}

function runAt({ runs, plies: most }: TokenTable, plies: bigint): Run {
  if (plies < 0n || plies > most) throw new RangeError(`The table has no row for ${plies} plies.`);
  let low = 0;
  let high = runs.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runs[middle].to < plies) low = middle + 1;
    else high = middle;
  }
  return runs[low];
}

/** The lead that the mover can force from `vertex` with `plies` left, in the rewards' scaled units. */
export function valueAt(table: TokenTable, plies: bigint, vertex: number): bigint {
  const run = runAt(table, plies);
  const offset = plies - run.from;
  const stored = (index: number): bigint => cellOf(run.cells, index * table.vertices + vertex);
  if (run.kind === 'rows') {
    return run.stride === 1 ? stored(Number(offset)) : cellOf(replayedRow(table, run, plies), vertex);
  }
  const phase = Number(offset % BigInt(run.period));
  const base = stored(phase);
  return base + (offset / BigInt(run.period)) * (stored(phase + run.period) - base);
}

function* rowsOf(table: TokenTable, { from, to }: Span): Generator<bigint[]> {
  for (let plies = from; plies <= to; plies++) {
    yield Array.from({ length: table.vertices }, (_, vertex) => valueAt(table, plies, vertex));
  }
}

/** The whole table in order, from 0 plies up, in the form that a certificate argues it. */
export function* stretchesOf(table: TokenTable): Iterable<Stretch> {
  for (const run of table.runs) {
    const { from, to } = run;
    if (run.kind === 'rows') {
      yield { kind: 'rows', from, to, rows: { [Symbol.iterator]: () => rowsOf(table, run) } };
      continue;
    }
    const { period } = run;
    const row = (index: number): bigint[] => toBigInts(storedRow(table, run, index));
    const base = Array.from({ length: period }, (_, r) => row(r));
    const drift = base.map((first, r) => row(r + period).map((value, i) => value - first[i]));
    yield { kind: 'periodic', from, to, period, base, drift };
  }
}
