import { CancelledError, OutOfReachError } from '../../base/errors';
import { UNWATCHED } from '../../base/work';
import type { Line } from '../../core/rules';
import { solve, unsolved, type GameSpec, type Solution } from '../../games/registry';
import type { JobOptions } from '../../jobs/jobs';
import type { Tasks } from '../tasks';

/** A game that solves this fast goes straight from old values to new, without showing as pending. */
const GRACE_MS = 200;

/** Solves the latest game on a worker thread. Whatever arrives for an earlier one is dropped. */
export class Solver {
  /** Resolves once something, if only a pending solution, has been delivered for the latest game. */
  settled = Promise.resolve();
  /** The solution of the next game, where that has been found already. */
  ready?: Solution;
  private controller = new AbortController();

  private isFirst = true;

  constructor(private readonly tasks: Tasks) {}

  /** With `more`, it adds to a solution, which stands until then. */
  start(
    spec: GameSpec,
    deliver: (solution: Solution, failure?: Error) => void,
    more?: { solution: Solution; line: Line },
  ): void {
    this.controller.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.settled = new Promise((settle) => {
      let latest = more?.solution;
      const show = (solution: Solution, failure?: Error): void => {
        clearTimeout(timer);
        // The worker sends back a copy of the game; the original is the one that the study knows.
        latest = { ...solution, spec };
        if (!signal.aborted) deliver(latest, failure);
        settle();
      };
      const timer = setTimeout(() => show({ ...(latest ?? unsolved(spec)), status: 'pending' }), GRACE_MS);
      const solving = more
        ? this.tasks.run('Solving', 'extend', more, { signal })
        : this.solveAfresh(spec, { signal, onPartial: show });
      solving.then(show, (error: Error) => {
        const status = error instanceof OutOfReachError ? 'out-of-reach' : 'stopped';
        show({ ...(latest ?? unsolved(spec)), status }, error instanceof CancelledError ? undefined : error);
      });
    });
  }

  private solveAfresh(spec: GameSpec, options: JobOptions<'solve'>): Promise<Solution> {
    const { ready } = this;
    this.ready = undefined;
    if (ready?.spec === spec) return Promise.resolve(ready);
    if (!this.isFirst) return this.tasks.run('Solving', 'solve', spec, options);
    // The first game is a tiny example, and starting a thread for it would hold up the window.
    this.isFirst = false;
    return solve(spec, UNWATCHED);
  }
}
