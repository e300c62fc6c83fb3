import { parentPort } from 'node:worker_threads';
import { CancelledError } from '../../base/errors';
import { disk } from './files';
import { ThreadPool } from './helper-pool';
import { doJob } from '../../jobs/jobs';
import { whereaboutsOf } from '../../language/mistake';
import type { JobMessage, ThreadRequest } from './messages';

const REPORT_EVERY_MS = 100;

const pool = new ThreadPool();

const send = (message: JobMessage): void => parentPort?.postMessage(message);

async function serve({ cancelled, ...request }: ThreadRequest): Promise<void> {
  let reportedAt = performance.now();
  const report = (fraction: number, stage: string): void => {
    if (Atomics.load(cancelled, 0)) throw new CancelledError();
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    send({ type: 'progress', fraction, stage });
  };
  try {
    const publish = (partial: unknown): void => send({ type: 'partial', partial });
    const output = await doJob(request, { report, pool, files: disk }, publish);
    send({ type: 'done', output, usedHelpers: pool.hasStarted });
  } catch (error) {
    const failure = error instanceof Error ? error : new Error(String(error));
    const { mistake, line } = whereaboutsOf(failure);
    send({
      type: 'failed',
      name: failure.name,
      message: failure.message,
      fields: { cause: mistake && { mistake }, line },
    });
  }
}

parentPort?.on('message', (request: ThreadRequest) => void serve(request));
