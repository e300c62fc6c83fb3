import type { JobInput, JobName, JobOutput } from '../jobs/jobs';
import { runJob, type Watcher } from '../jobs/runner';

export interface Progress {
  readonly stage: string;
  readonly fraction: number;
}

interface Task {
  readonly controller: AbortController;
  progress: Progress;
  /** Quick work comes and goes without a progress bar. */
  isSlow: boolean;
}

const QUICK_MS = 250;

/** The jobs that the user is waiting for, with one progress bar and one way to cancel them. */
export class Tasks {
  private readonly running = new Set<Task>();

  constructor(private readonly onChange: () => void) {}

  private get shown(): Task | undefined {
    return [...this.running].findLast((task) => task.isSlow);
  }

  get progress(): Progress | null {
    return this.shown?.progress ?? null;
  }

  async run<Name extends JobName>(
    stage: string,
    name: Name,
    input: JobInput<Name>,
    watcher: Watcher<Name> = {},
  ): Promise<JobOutput<Name>> {
    const task: Task = { controller: new AbortController(), progress: { stage, fraction: 0 }, isSlow: false };
    const timer = setTimeout(() => {
      task.isSlow = true;
      this.onChange();
    }, QUICK_MS);
    const abort = (): void => task.controller.abort();
    watcher.signal?.addEventListener('abort', abort);
    this.running.add(task);
    try {
      return await runJob(name, input, {
        ...watcher,
        signal: task.controller.signal,
        onProgress: (fraction, detail) => {
          task.progress = { stage: detail || stage, fraction };
          this.onChange();
        },
      });
    } finally {
      clearTimeout(timer);
      watcher.signal?.removeEventListener('abort', abort);
      this.running.delete(task);
      this.onChange();
    }
  }

  cancelShown(): void {
    this.shown?.controller.abort();
  }

  cancelAll(): void {
    for (const task of this.running) task.controller.abort();
  }
}
