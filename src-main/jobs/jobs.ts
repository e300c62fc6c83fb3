import type { GameSpec } from '../games/spec';
import type { Work } from '../base/work';

/** Every job is `(input, work, publish?) => output`, over data that can cross threads. Loaded on first use. */
const JOBS = {
  census: async () => (await import('../games/thrones/lab/census')).takeCensus,
  censusMembers: async () => (await import('../games/thrones/lab/census')).censusMembers,
  thronesPass: async () => (await import('../games/thrones/solver/pass')).joinPass,
  solve: async () => (await import('../games/registry')).solve,
  solveEntries: async () => (await import('./catalogue-results')).solveEntries,
  open: async () => (await import('../study/open-file')).openSource,
  writeGame: async () => {
    const { writeGame } = await import('../formats/write');
    return ({ spec, format }: { spec: GameSpec; format: string }) => writeGame(spec, format);
  },
  writeStudy: async () => (await import('../study/study-file')).studyText,
  writeExport: async () => (await import('../figures/export')).writeExport,
  handout: async () => (await import('../proofs/handout/handout')).writeHandout,
  certificate: async () => (await import('../proofs/certificate/write')).certificateText,
  check: async () => (await import('../proofs/certificate/check')).checkFile,
  conjecture: async () => (await import('../games/thrones/lab/claims')).checkConjecture,
  catalogueClaim: async () => (await import('../games/thrones/lab/catalogue-claim')).checkCatalogue,
  statement: async () => (await import('../games/thrones/lab/claims')).checkStatement,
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
  const job = (await JOBS[name]()) as (...args: unknown[]) => JobOutput<Name> | Promise<JobOutput<Name>>;
  return job(input, work, publish);
}
