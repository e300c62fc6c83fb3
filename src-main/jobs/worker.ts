import { parentPort } from 'node:worker_threads';
import { CancelledError } from '../games/errors';
import { ThreadCrew } from './crew';
import { runHere, type JobName } from './jobs';

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
  readonly cancelled: Int32Array;
}

export type JobMessage =
  | { readonly type: 'progress'; readonly fraction: number; readonly stage: string }
  | { readonly type: 'partial'; readonly partial: unknown }
  | { readonly type: 'done'; readonly output: unknown; readonly usedCrew: boolean }
  | { readonly type: 'failed'; readonly name: string; readonly message: string };

const REPORT_EVERY_MS = 100;

const crew = new ThreadCrew();

const send = (message: JobMessage): void => parentPort?.postMessage(message);

async function serve({ name, input, cancelled }: JobRequest): Promise<void> {
  let reportedAt = performance.now();
  const report = (fraction: number, stage: string): void => {
    if (Atomics.load(cancelled, 0)) throw new CancelledError();
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    send({ type: 'progress', fraction, stage });
  };
  try {
    const publish = (partial: unknown): void => send({ type: 'partial', partial });
    const output = await runHere(name, input as never, { report, crew }, publish);
    send({ type: 'done', output, usedCrew: crew.hasStarted });
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    send({ type: 'failed', name, message });
  }
}

parentPort?.on('message', (request: JobRequest) => void serve(request));
