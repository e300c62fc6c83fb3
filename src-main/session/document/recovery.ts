import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors';
import { replaceFile } from '../../base/files';
import { runJob } from '../../jobs/runner';
import type { Study } from '../../study/study';
import type { Tasks } from '../tasks';
import type { Origin } from './files';

const textOf = (path: string): string | undefined =>
  (existsSync(path) && readFileSync(path, 'utf8')) || undefined;

/** Keeps a copy of unsaved work, which outlives a crash. Writes take turns, and only the latest is made. */
export class Recovery {
  private readonly copy: string;
  /** These hold the two parts of the study's `Origin`. */
  private readonly originPath: string;
  private readonly originFingerprint: string;
  private writtenOrigin?: Origin;
  private queue: Promise<unknown> = Promise.resolve();
  private latest = 0;
  /** Until the copy has been read, the study on show says nothing about whether it is needed. */
  private isReading = false;

  constructor(
    folder: string,
    private readonly onFailure: (error: Error) => void,
  ) {
    this.copy = join(folder, 'recovery.riposte');
    this.originPath = join(folder, 'recovery-origin.txt');
    this.originFingerprint = join(folder, 'recovery-fingerprint.txt');
  }

  get exists(): boolean {
    return existsSync(this.copy);
  }

  /** A copy that cannot be read is set aside, not deleted. */
  async read(tasks: Tasks): Promise<{ study: Study; origin?: Origin }> {
    this.isReading = true;
    try {
      const opened = await tasks.run('Bringing back unsaved work', 'open', {
        source: { path: this.copy },
        options: { format: 'study' },
      });
      if (opened.kind !== 'study') throw new Error('It is not a study.');
      const path = textOf(this.originPath);
      this.writtenOrigin = path ? { path, fingerprint: textOf(this.originFingerprint) } : undefined;
      return { study: opened.study, origin: this.writtenOrigin };
    } catch (error) {
      // Even after a cancel, since the next edit would overwrite it.
      const kept = `${this.copy}.${Date.now()}.unreadable`;
      renameSync(this.copy, kept);
      throw new InputError(
        `Riposte did not close normally, and its copy of your unsaved work cannot be read. The copy is kept as ${kept}.`,
        { cause: error },
      );
    } finally {
      this.isReading = false;
    }
  }

  keep(study: Study, origin?: Origin): void {
    void this.enqueue(async () => {
      // In this order, no crash can pair one study with another's file.
      if (origin !== this.writtenOrigin || !origin) this.remove(this.originPath);
      await replaceFile(this.copy, (into) => runJob('writeStudy', study, { into }));
      if (origin && !existsSync(this.originPath)) {
        writeFileSync(this.originFingerprint, origin.fingerprint ?? '');
        writeFileSync(this.originPath, origin.path);
      }
      this.writtenOrigin = origin;
    });
  }

  clear(): Promise<unknown> {
    if (this.isReading) return this.queue;
    return this.enqueue(() => this.remove(this.copy, this.originPath, this.originFingerprint));
  }

  private remove(...paths: string[]): void {
    for (const path of paths) rmSync(path, { force: true });
  }

  private enqueue(action: () => unknown): Promise<unknown> {
    const turn = ++this.latest;
    return (this.queue = this.queue.then(() => turn === this.latest && action()).catch(this.onFailure));
  }
}
