import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Answer, Prover } from '../../base/prover';
import { PROVER_PATH } from './threads';

const POLL_MS = 100;

export const hasProver: boolean = true;

/** Z3 is loaded at the first question, and again after one that had to be stopped. */
export function openProver(): Prover {
  let thread: Worker | undefined;

  function close(): void {
    void thread?.terminate();
    thread = undefined;
  }

  async function check(script: string, seconds: number, progress: () => void): Promise<Answer> {
    thread ??= new Worker(PROVER_PATH, { resourceLimits: { stackSizeMb: 64 } });
    thread.postMessage(script);
    const answered = once(thread, 'message') as Promise<[Answer]>;
    const deadline = performance.now() + 1000 * seconds;
    do {
      progress();
      const message = await Promise.race([answered, pause(POLL_MS, undefined, { ref: false })]);
      if (message) return message[0];
    } while (performance.now() < deadline);
    close();
    return { status: 'unknown', model: {} };
  }

  return { check, close };
}
