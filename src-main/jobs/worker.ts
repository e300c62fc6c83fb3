import { parentPort } from 'node:worker_threads';
import { CancelledError } from '../base/errors';
import type { FileContent } from '../base/files';
import { ThreadPool } from './helper-pool';
import { runHere } from './jobs';
import type { JobMessage, JobRequest } from './messages';

const REPORT_EVERY_MS = 100;

const pool = new ThreadPool();

const send = (message: JobMessage): void => parentPort?.postMessage(message);

async function serve({ name, input, cancelled, into }: JobRequest): Promise<void> {
  let reportedAt = performance.now();
  const report = (fraction: number, stage: string): void => {
    if (Atomics.load(cancelled, 0)) throw new CancelledError();
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    send({ type: 'progress', fraction, stage });
  };
  try {
    const publish = (partial: unknown): void => send({ type: 'partial', partial });
    const output = await runHere(name, input as never, { report, pool }, publish);
    if (into) await (await import('../base/files')).fillDraft(into, output as FileContent);
    send({ type: 'done', output: into ? undefined : output, usedHelpers: pool.hasStarted });
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    send({ type: 'failed', name, message });
  }
}

parentPort?.on('message', (request: JobRequest) => void serve(request));
