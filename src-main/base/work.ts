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

export const UNWATCHED: Work = { report: () => undefined };
