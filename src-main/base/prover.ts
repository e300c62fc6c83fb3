export interface Answer {
  readonly status: 'sat' | 'unsat' | 'unknown';
  /** With "sat": the values that are not negative, in digits. One that does not matter may be missing. */
  readonly model: Readonly<Partial<Record<string, string>>>;
}

/** Decides statements in SMT-LIB. `#native/prover` makes one. */
export interface Prover {
  /** Answers "unknown" once `seconds` have passed. While it waits, it reports `progress`, and so can be cancelled. */
  check(script: string, seconds: number, progress: () => void): Promise<Answer>;
  /** Frees its thread. */
  close(): void;
}
