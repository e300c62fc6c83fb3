import { parentPort } from 'node:worker_threads';
import { CancelledError } from '../games/errors';
import type { Draft, FileContent } from '../study/files';
import { ThreadCrew } from './crew';
import { runHere, type JobName } from './jobs';

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
  readonly cancelled: Int32Array;
  readonly into?: Draft;
}

export type JobMessage =
  | { readonly type: 'progress'; readonly fraction: number; readonly stage: string }
  | { readonly type: 'partial'; readonly partial: unknown }
  | { readonly type: 'done'; readonly output: unknown; readonly usedCrew: boolean }
  | { readonly type: 'failed'; readonly name: string; readonly message: string };

const REPORT_EVERY_MS = 100;

const crew = new ThreadCrew();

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
    const output = await runHere(name, input as never, { report, crew }, publish);
    if (into) await (await import('../study/files')).fillDraft(into, output as FileContent);
    send({ type: 'done', output: into ? undefined : output, usedCrew: crew.hasStarted });
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    send({ type: 'failed', name, message });
  }
}

parentPort?.on('message', (request: JobRequest) => void serve(request));
