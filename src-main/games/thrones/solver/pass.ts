// Fills one plane of the table, on several threads.
//
// The plane is cut into chunks by its highest vertices. A chunk needs only those that lack one of its vertices, so the
// chunks are handed out in order of size: each thread takes the next ticket, and waits for what that chunk needs. A
// helper may join late, or never.
import { tableMemory } from '#native/memory';
import { CancelledError } from '../../../base/errors';
import type { HelperPool } from '../../../base/work';
import type { RuleSet } from '../spec';
import { Kernel } from './kernel';
import { SEATS } from './subset-table';

interface Pass {
  readonly value: number;
  readonly vertices: number;
  /** The counters below, then a flag for each chunk that is done. */
  readonly control: Int32Array;
}

interface HelperTask extends Pass {
  readonly memory: WebAssembly.Memory;
  readonly seat: number;
  readonly beats: Uint32Array;
  readonly rules: RuleSet;
}

const NEXT_TICKET = 0;
const VALUES_LEFT = 1;
const ABANDONED = 2;
const DONE = 3;

const SMALLEST_CHUNK_VERTICES = 18;
const MOST_SPLIT_VERTICES = 10;
const WAIT_MS = 50;

function splitVertices(vertices: number): number {
  return Math.min(Math.max(vertices - SMALLEST_CHUNK_VERTICES, 0), MOST_SPLIT_VERTICES);
}

/** By number of bits set: a chunk then needs only earlier tickets, and seldom the latest ones. */
function chunkOrder(split: number): number[] {
  const sizes = [0];
  for (let chunk = 1; chunk < 1 << split; chunk++) sizes.push(sizes[chunk & (chunk - 1)] + 1);
  return [...sizes.keys()].sort((a, b) => sizes[a] - sizes[b]);
}

function awaitChunk(control: Int32Array, chunk: number, check: () => void): void {
  // A thread with no helpers never has to wait, and its memory may be of a kind that cannot be waited on.
  if (Atomics.load(control, DONE + chunk)) return;
  while (Atomics.wait(control, DONE + chunk, 0, WAIT_MS) === 'timed-out') check();
}

/** Fills chunks until the tickets run out. `check` is called often, and stops the work by throwing. */
function takeTickets(kernel: Kernel, { value, vertices, control }: Pass, check: () => void): void {
  const split = splitVertices(vertices);
  const order = chunkOrder(split);
  for (;;) {
    check();
    const chunk = order.at(Atomics.add(control, NEXT_TICKET, 1));
    if (chunk === undefined) return;
    for (let rest = chunk; rest; rest &= rest - 1) awaitChunk(control, chunk ^ (rest & -rest), check);
    if (kernel.fillChunk(value, chunk, vertices - split)) Atomics.store(control, VALUES_LEFT, 1);
    Atomics.store(control, DONE + chunk, 1);
    Atomics.notify(control, DONE + chunk);
  }
}

/** A helper's part in a pass. */
export function joinPass(task: HelperTask): void {
  const { memory, seat, beats, rules, control } = task;
  const kernel = new Kernel(memory, seat);
  kernel.load(beats, rules);
  takeTickets(kernel, task, () => {
    if (Atomics.load(control, ABANDONED)) throw new CancelledError();
  });
}

/** Fills the plane of `value` with a loaded kernel in seat 0, and tells whether any subset has a larger value. */
export function leadPass(
  kernel: Kernel,
  { beats, rules, value }: Pick<HelperTask, 'beats' | 'rules' | 'value'>,
  pool: HelperPool | undefined,
  report: (fraction: number) => void,
): boolean {
  const chunks = 1 << splitVertices(beats.length);
  const control = new Int32Array(tableMemory(4 * (DONE + chunks)));
  const pass = { value, vertices: beats.length, control };
  const taskFor = (_: unknown, helper: number): HelperTask => {
    return { ...pass, beats, rules, memory: kernel.memory, seat: helper + 1 };
  };
  const check = (): void => report(Math.min(Atomics.load(control, NEXT_TICKET) / chunks, 1));
  // With more threads than this, most would only wait for each other.
  pool?.start('thronesPass', Array.from({ length: Math.min(pool.size, SEATS - 1, chunks >> 4) }, taskFor));
  try {
    takeTickets(kernel, pass, check);
    // The last chunk needs all the others.
    awaitChunk(control, chunks - 1, check);
  } catch (error) {
    Atomics.store(control, ABANDONED, 1);
    throw error;
  }
  return Atomics.load(control, VALUES_LEFT) === 1;
}
