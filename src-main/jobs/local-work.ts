import type { Work } from '../games/work';
import { ThreadCrew } from './crew';

const MOST_GARBAGE_BYTES = 2 ** 27;

const crew = new ThreadCrew();
let allocated = 0;

function collectGarbage(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--expose-gc');
  const collect = process.getBuiltinModule('node:vm').runInNewContext('gc') as () => void;
  setFlagsFromString('--no-expose-gc');
  collect();
}

/** V8 does not count shared memory when it decides to collect, so the tables of a stream would pile up. */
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
