import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runJob } from '../jobs/runner';
import type { Study } from '../study/study';

/** Keeps a copy of unsaved work, which outlives a crash. Writes take turns, and only the latest is made. */
export class Recovery {
  private readonly copy: string;
  /** Holds the path of the file that the copy belongs to. */
  private readonly origin: string;
  private queue: Promise<unknown> = Promise.resolve();
  private latest = 0;
  /** Until the copy has been read, the study on show says nothing about whether it is needed. */
  private isReading = false;

  constructor(
    folder: string,
    private readonly onFailure: (error: Error) => void,
  ) {
    this.copy = join(folder, 'recovery.riposte');
    this.origin = join(folder, 'recovery-origin.txt');
  }

  get exists(): boolean {
    return existsSync(this.copy);
  }

  /** A copy that cannot be read is set aside, not deleted. */
  async read(): Promise<{ study: Study; path?: string }> {
    this.isReading = true;
    try {
      const opened = await runJob('open', { source: { path: this.copy }, options: { format: 'study' } });
      if (opened.kind !== 'study') throw new Error('It is not a study.');
      return {
        study: opened.study,
        path: (existsSync(this.origin) && readFileSync(this.origin, 'utf8')) || undefined,
      };
    } catch (error) {
      const kept = `${this.copy}.unreadable`;
      renameSync(this.copy, kept);
      throw new Error(`Unsaved work was found but could not be read, and is kept as ${kept}.`, {
        cause: error,
      });
    } finally {
      this.isReading = false;
    }
  }

  keep(study: Study, path?: string): void {
    void this.enqueue(async () => {
      writeFileSync(this.origin, path ?? '');
      await runJob('save', { study, path: this.copy });
    });
  }

  clear(): Promise<unknown> {
    if (this.isReading) return this.queue;
    return this.enqueue(() => [this.copy, this.origin].forEach((path) => rmSync(path, { force: true })));
  }

  private enqueue(action: () => unknown): Promise<unknown> {
    const turn = ++this.latest;
    return (this.queue = this.queue.then(() => turn === this.latest && action()).catch(this.onFailure));
  }
}
