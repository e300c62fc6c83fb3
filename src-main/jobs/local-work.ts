import type { Work } from '../games/work';
import { ThreadCrew } from './crew';
import { collectGarbage } from './garbage';

const MOST_GARBAGE_BYTES = 2 ** 27;

const crew = new ThreadCrew();
let allocated = 0;

function makeRoom(bytes: number): void {
  if (allocated > MOST_GARBAGE_BYTES) {
    crew.dismiss();
    collectGarbage();
    allocated = 0;
  }
  allocated += bytes;
}

/** For a job that runs on the calling thread, with the other cores to help. */
export function localWork(report: Work['report']): Work {
  return { report, crew, makeRoom };
}
