import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { HEAP_MB } from '../platform/node/threads';
import type { Desktop, SessionCalls } from '../session/serve';

export type RemoteSession = BirpcReturn<SessionCalls, Desktop>;

export function startSession(
  desktop: Desktop,
  dataFolder: string,
  onDeath: (cause: Error) => void,
): RemoteSession {
  const thread = new Worker(join(__dirname, 'session.js'), {
    workerData: dataFolder,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  }).on('error', onDeath);
  return createBirpc<SessionCalls, Desktop>(desktop, {
    post: (message) => thread.postMessage(message),
    on: (receive) => void thread.on('message', receive),
    timeout: -1,
  });
}
