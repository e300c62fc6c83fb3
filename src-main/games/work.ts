/** How long-running code talks to whoever started it. */
export interface Work {
  /** Call between slices; it is cheap. Throws `CancelledError` once the user has cancelled. */
  report(fraction: number, stage: string): void;
}

export const UNWATCHED: Work = { report: () => undefined };
