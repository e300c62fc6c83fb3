import type { Work } from '../../base/work';
import { collectGarbage } from './garbage';
import { ThreadPool } from './helper-pool';

const MOST_GARBAGE_BYTES = 2 ** 27;

const pool = new ThreadPool();
let allocated = 0;

function makeRoom(bytes: number): void {
  if (allocated > MOST_GARBAGE_BYTES) {
    pool.dismiss();
    collectGarbage();
    allocated = 0;
  }
  allocated += bytes;
}

/** For a job that runs on the calling thread, with the other cores to help. */
export function localWork(report: Work['report']): Work {
  return { report, pool, makeRoom };
}
