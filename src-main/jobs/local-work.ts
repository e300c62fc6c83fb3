import type { Work } from '../games/work';
import { ThreadCrew } from './crew';

const crew = new ThreadCrew();

/** For a job that runs on the calling thread, with the other cores to help. */
export function localWork(report: Work['report']): Work {
  return { report, crew };
}
