import type { SizeTable } from '../../../core/size-table';
import type { GameSpec } from '../../../games/registry';
import type { JobInput, JobName, JobOutput } from '../../../jobs/jobs';
import type { Tasks } from '../../tasks';
import type { SizeLab } from './size-lab';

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

/** The last table of each game. It outlasts the mode, which undo opens afresh. */
const tables = new WeakMap<GameSpec, { readonly key: string; readonly table: Promise<SizeTable> }>();

export function tableOf({ spec, axes }: SizeLab, tasks: Tasks): Promise<SizeTable> {
  const key = JSON.stringify(axes);
  const kept = tables.get(spec);
  if (kept?.key === key) return kept.table;
  const table = ask(tasks, 'Filling the table', 'tabulate', { spec, axes });
  tables.set(spec, { key, table });
  table.catch(() => tables.get(spec)?.table === table && tables.delete(spec));
  return table;
}
