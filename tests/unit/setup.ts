import { join } from 'node:path';
import { vi } from 'vitest';
import '../../src-main/games/registry';

// The tests run the source, and a thread needs a built file.
vi.mock('../../src-main/platform/node/threads', async (original) => ({
  ...(await original()),
  WORKER_PATH: join(__dirname, '../../out/main/worker.js'),
  PROVER_PATH: join(__dirname, '../../out/main/prover.js'),
  TYPESETTER_PATH: join(__dirname, '../../out/main/typesetter.js'),
}));
