import type { Work } from '../base/work';
import { localWork } from '../platform/node/local-work';
import { showProgress } from './output';

/** Runs on this thread with the other cores to help, and shows progress on a terminal. */
export const terminalWork: Work = localWork(showProgress);
