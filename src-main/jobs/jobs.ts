import type { Work } from '../base/work';
import { allKinds, extend, findGame, solve } from '../games/registry';

/** Every job is `(input, work, publish?) => output`, over data that can cross threads. Games add their own. */
const JOBS = {
  solve: async () => solve,
  extend: async () => extend,
  findGame: async () => findGame,
  makeExam: async () => (await import('../exports/exam')).makeExam,
  solveEntries: async () => (await import('./catalogue-results')).solveEntries,
  open: async () => (await import('../study/open-file')).openSource,
  writeStudy: async () => (await import('../study/study-file')).studyText,
  writeExport: async () => (await import('../exports/formats')).writeExport,
  compareTable: async () => (await import('../exports/table')).compareWithTable,
  check: async () => (await import('./check-file')).checkFile,
};

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;
export type JobPartial<Name extends JobName> =
  Parameters<Job<Name>> extends [unknown, unknown, (infer Publish)?]
    ? Publish extends (partial: infer Partial) => void
      ? Partial
      : never
    : never;

/** Runs a job on the calling thread, which suits the command line: it has no window to keep alive. */
export async function runHere<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  work: Work,
  publish: (partial: JobPartial<Name>) => void = () => undefined,
): Promise<JobOutput<Name>> {
  const all = Object.assign({}, ...allKinds().map(({ jobs }) => jobs), JOBS) as typeof JOBS;
  const job = (await all[name]()) as (...args: unknown[]) => JobOutput<Name> | Promise<JobOutput<Name>>;
  return job(input, work, publish);
}
