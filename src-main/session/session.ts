import { CancelledError, InputError, OutOfReachError } from '../base/errors';
import type { Content } from '../study/study';
import { Documents } from './document/documents';
import { exampleStudy, FIRST_EXAMPLE } from './document/examples';
import { Files, type Origin } from './document/files';
import type { Host } from './host';
import type { LessonView } from './document/lessons';
import { PreferenceStore } from './preferences';
import { Recovery } from './document/recovery';
import { Tasks } from './tasks';
import { Workspace } from './workspace/workspace';

export interface Notice {
  /** Tells a repeat of the same message from the old one. */
  readonly serial: number;
  /** An `info` fades by itself; the others wait to be dismissed. */
  readonly tone: 'info' | 'success' | 'error';
  readonly text: string;
}

/** Everything behind one window, with no Electron in it. */
export class Session {
  readonly preferences: PreferenceStore;
  readonly tasks: Tasks;
  readonly workspace: Workspace;
  readonly documents = new Documents(this);
  readonly files: Files;
  readonly recovery: Recovery;
  notice: Notice | null = null;
  lesson?: LessonView;
  private notices = 0;
  private kept: { content?: Content; origin?: Origin } = {};

  constructor(
    readonly host: Host,
    /** For preferences and recovery. */
    dataFolder: string,
    /** Called whenever the window may need redrawing; for `progress`, only its progress bar. */
    private readonly publish: (scope: 'all' | 'progress') => void,
  ) {
    this.preferences = new PreferenceStore(dataFolder);
    this.tasks = new Tasks(() => publish('progress'));
    this.files = new Files(host, this.tasks);
    this.recovery = new Recovery(dataFolder, (error) => {
      this.notify('error', `Unsaved work cannot be backed up. ${error.message}`);
    });
    this.workspace = new Workspace(exampleStudy(FIRST_EXAMPLE), this.tasks, this);
  }

  /** Brings back what a crash left unsaved. */
  async recover(): Promise<void> {
    if (!this.recovery.exists) return;
    const { study, origin } = await this.recovery.read();
    this.workspace.open(study, false);
    this.files.origin = origin;
    this.notify('success', 'Riposte did not close normally. Your unsaved work is back.');
  }

  /** Does something on the user's behalf: a failure becomes a message, and the window catches up. */
  async perform<Result>(action: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      if (!this.workspace.isCurrent) await this.workspace.whenCurrent();
      return await action();
    } catch (error) {
      this.onFailure(error instanceof Error ? error : new Error(String(error)));
      return undefined;
    } finally {
      this.backUp();
      const { game } = this.workspace.content;
      if (game.kind !== 'token') this.documents.catalogue?.useRules(game.rules);
      await this.workspace.whenCurrent();
      this.onChange();
    }
  }

  /** Asks about unsaved work, and tidies up. False if the user would rather stay. */
  async close(): Promise<boolean> {
    if (!(await this.perform(() => this.documents.mayDiscard()))) return false;
    this.tasks.cancelAll();
    await this.files.writing;
    await this.recovery.clear();
    return true;
  }

  notify(tone: Notice['tone'], text: string): void {
    this.notice = { serial: ++this.notices, tone, text };
    this.onChange();
  }

  onChange(): void {
    this.publish('all');
  }

  onFailure(error: Error): void {
    if (error instanceof CancelledError) return;
    if (error instanceof InputError || error instanceof OutOfReachError)
      return this.notify('error', error.message);
    this.host.logFault(error);
    this.notify('error', `Something went wrong, but your study is intact. ${error.message}`);
  }

  private backUp(): void {
    const { history } = this.workspace;
    const content = history.isDirty ? history.present : undefined;
    const origin = content && this.files.origin;
    if (content === this.kept.content && origin === this.kept.origin) return;
    this.kept = { content, origin };
    if (content) this.recovery.keep(this.workspace.study, origin);
    else void this.recovery.clear();
  }
}
