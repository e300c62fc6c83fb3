import { CancelledError } from '../../../src-main/base/errors';
import { doJob } from '../../../src-main/jobs/jobs';

/** Runs jobs on the calling thread. `copy` stands for the crossing to another, which only plain data survives. */
export const runnerOn =
  (files, copy = (value) => value) =>
  (name, input, { signal, into, onProgress, onPartial } = {}) =>
    new Promise((resolve, reject) => {
      const report = (fraction, stage) => {
        if (signal?.aborted) throw new CancelledError();
        onProgress?.(fraction, stage);
      };
      report(0, '');
      signal?.addEventListener('abort', () => reject(new CancelledError()));
      doJob(copy({ name, input, into }), { report, files }, (partial) => onPartial?.(copy(partial)))
        .then(copy)
        .then(resolve, reject);
    });
