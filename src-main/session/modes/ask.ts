import type { JobInput, JobName, JobOutput } from '../../jobs/jobs';
import type { Tasks } from '../tasks';

const latest = new WeakMap<Tasks, Map<JobName, AbortController>>();

/** A new question cancels the last of its kind, whose answer nobody is waiting for. */
export function ask<Name extends JobName>(
  tasks: Tasks,
  stage: string,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  const running = latest.get(tasks) ?? new Map<JobName, AbortController>();
  const controller = new AbortController();
  running.get(name)?.abort();
  latest.set(tasks, running.set(name, controller));
  return tasks.run(stage, name, input, { signal: controller.signal });
}
