import type { FileSystem } from './files';

/** Helper threads. They work through shared memory and send no reply, so the caller works alongside them. */
export interface HelperPool {
  readonly size: number;
  /** Starts the job on helper i with `inputs[i]`, once that helper has finished its earlier ones. */
  start(job: string, inputs: readonly unknown[]): void;
}

/** How long-running code talks to whoever started it. */
export interface Work {
  /** Call between slices; it is cheap. Throws `CancelledError` once the user has cancelled. */
  report(fraction: number, stage: string): void;
  /** Without one, the work is done on the calling thread alone. */
  readonly pool?: HelperPool;
  /** Call before allocating a large table: a long-lived caller frees the ones it has finished with. */
  makeRoom?(bytes: number): void;
}

/** For a job that reads a file where it runs, so that a large one is not copied between threads. */
export interface FileWork extends Work {
  readonly files: FileSystem;
}

export const UNWATCHED: Work = { report: () => undefined };
