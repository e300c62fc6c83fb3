import { join } from 'node:path';

/** The build writes every entry point and chunk into one folder. */
export const WORKER_PATH = join(__dirname, 'worker.js');
