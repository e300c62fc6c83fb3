import { parse } from 'node:path';
import { InputError } from '../../base/errors';
import { counted, grouped, listed } from '../../base/words';
import type { ReadOptions, Settings, Undecided } from '../../formats/reading';
import { gameAt, openGame, type Preview } from '../../games/registry';
import { theoremName } from '../../proofs/certificate/check';
import type { Opened, Source } from '../../study/open-file';
import { FIRST_VIEW, newStudy, type Study } from '../../study/study';
import type { Host } from '../host';
import { LessonGuide } from '../lessons/guide';
import type { Notices } from '../notices';
import type { PreferenceStore } from '../preferences';
import type { Tasks } from '../tasks';
import type { Workspace } from '../workspace/workspace';
import { CatalogueBrowser } from './catalogue-browser';
import type { Files, Origin } from './files';

/** A table that is waiting for the user to look it over. */
export interface ImportView {
  readonly title: string;
  readonly preview?: Preview;
  /** Whatever was ignored or assumed. */
  readonly notes?: readonly string[];
  /** The formats that it could be in, each with its label. */
  readonly formats?: Readonly<Record<string, string>>;
  /** What it has been read as, once it can be opened. */
  readonly summary?: string;
  readonly problem?: string;
  /** The options that it has needed so far. */
  readonly asked: readonly Undecided['lacks'][];
}

/** What is known of the study that is about to open. */
type Successor = Pick<Study, 'lesson' | 'conjectures'>;

const RECENT_FILES = 10;

interface Services {
  readonly host: Host;
  readonly preferences: PreferenceStore;
  readonly notices: Notices;
  readonly tasks: Tasks;
  readonly files: Files;
  readonly workspace: Workspace;
}

/** Opening and saving. The open study is replaced only once its successor has been read whole. */
export class Documents {
  catalogue?: CatalogueBrowser;
  readonly guide: LessonGuide;
  pending?: { source: Source; view: ImportView; opened?: Opened };

  /** Whatever is opened later supersedes a slow read. */
  private opening = new AbortController();
  private answering: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Services) {
    this.guide = new LessonGuide(session.workspace);
  }

  /** Asks about unsaved changes. False if the user would rather stay. */
  async mayDiscard(next: Successor = {}): Promise<boolean> {
    const { workspace, host, files } = this.session;
    await this.finishTyping();
    await files.saving;
    // The user may go on editing during a slow save.
    while (workspace.history.isDirty) {
      if (this.carriesConjectures(next) && !workspace.history.isDirtyBesideConjectures) break;
      const answer = await host.askAboutChanges(workspace.content.title);
      // A save that was asked for meanwhile must end first, or it would tie its file to the next study.
      await files.saving;
      if (answer !== 'save') return answer === 'discard';
      await this.save(false);
    }
    return true;
  }

  async replace(study: Study, origin?: Origin): Promise<boolean> {
    const { files } = this.session;
    if (!(await this.mayShow(study))) return false;
    if (origin && (await files.hasOverwritten(origin))) return true;
    this.closeCatalogue();
    this.show(study, origin);
    return true;
  }

  async open(source: Source): Promise<void> {
    const title = 'path' in source ? parse(source.path).name : 'Pasted game';
    await this.session.files.saving;
    const opened = await this.read(source, {}).catch((error: unknown) => {
      const name = 'path' in source ? parse(source.path).base : 'The pasted text';
      const isNamed = error instanceof Error && error.message.startsWith(name);
      throw error instanceof InputError && !isNamed
        ? new InputError(`${name} was not opened. ${error.message}`)
        : error;
    });
    await this.consider(source, opened, { title, asked: [] });
  }

  /** Reads the waiting table again, with the user's answers. A fault in those is shown like any other. */
  answer(options: () => ReadOptions): Promise<void> {
    const answered = this.readAgain(options);
    this.answering = answered.catch(() => undefined);
    return answered;
  }

  async acceptPending(): Promise<void> {
    await this.answering;
    const { pending } = this;
    if (pending?.opened) await this.accept(pending.source, pending.opened, pending.view.title);
  }

  async browseTo(index: number, chosen: Settings = {}): Promise<void> {
    const browser = this.catalogue;
    const { conjectures } = this.session.workspace.content;
    if (!browser || index >= browser.catalogue.count || !(await this.mayShow({ conjectures }))) return;
    const view = index === browser.current ? this.session.workspace.study.view : FIRST_VIEW;
    browser.current = index;
    const game = gameAt(browser.catalogue, index, { ...browser.settings, ...chosen });
    this.show({
      ...newStudy(`${browser.title}, no. ${grouped(index + 1)}`, game),
      view,
      conjectures,
    });
  }

  closeCatalogue(): void {
    this.catalogue?.close();
    this.catalogue = undefined;
  }

  async save(asNew: boolean): Promise<void> {
    const { workspace, files, notices } = this.session;
    const [before, { history }] = [notices.current, workspace];
    await this.finishTyping();
    // Another study may have opened meanwhile.
    if (workspace.history !== history) return;
    const isRefused = notices.current !== before && notices.current?.tone === 'error';
    const { content } = workspace;
    await files.save(this.guide.studyToSave, asNew, (path) => {
      history.saved = content;
      this.remember(path);
      // Word of what was being typed, and could not be kept, matters more.
      if (!isRefused) notices.show('info', `Saved as ${parse(path).base}.`);
    });
  }

  private async finishTyping(): Promise<void> {
    await this.session.host.finishTyping();
    await this.session.workspace.whenCurrent();
  }

  /** While a lesson is being recorded, anything but another lesson joins it, and nothing is discarded. */
  private joinsLesson(next: Successor): boolean {
    return this.guide.isRecording && !next.lesson;
  }

  private carriesConjectures({ conjectures }: Successor): boolean {
    return conjectures !== undefined && conjectures === this.session.workspace.content.conjectures;
  }

  private async mayShow(next: Successor): Promise<boolean> {
    if (!this.joinsLesson(next)) return this.mayDiscard(next);
    await this.finishTyping();
    // The editor may have been closed meanwhile.
    return this.joinsLesson(next) || this.mayDiscard(next);
  }

  private show(study: Study, origin?: Origin): void {
    const { files, notices, workspace } = this.session;
    this.opening.abort();
    this.pending = undefined;
    // A message about the last game would seem to be about this one.
    notices.clear();
    if (this.joinsLesson(study)) {
      workspace.bring(study);
      return notices.show('info', 'The lesson is still open. “Add this view” makes a step of this game.');
    }
    files.switchTo(origin);
    const conjectures = this.carriesConjectures(study)
      ? workspace.history.saved?.conjectures
      : study.conjectures;
    workspace.open(study, conjectures === study.conjectures ? study : { ...study, conjectures });
    this.guide.start(study);
  }

  private read(source: Source, options: ReadOptions): Promise<Opened> {
    return this.session.tasks.run('Reading', 'open', { source, options }, this.supersede());
  }

  private async readAgain(options: () => ReadOptions): Promise<void> {
    const { pending } = this;
    if (!pending) return;
    const mine = (this.pending = { source: pending.source, view: pending.view });
    try {
      const opened = await this.read(mine.source, options());
      if (this.pending === mine) await this.consider(mine.source, opened, mine.view);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mine.view = { ...mine.view, summary: undefined, problem: error.message };
    }
  }

  private supersede(): { signal: AbortSignal } {
    this.opening.abort();
    this.opening = new AbortController();
    return { signal: this.opening.signal };
  }

  private async consider(source: Source, opened: Opened, earlier: ImportView): Promise<void> {
    const { title, asked, formats } = earlier;
    if (opened.kind === 'question') {
      const { preview, notes, message, lacks } = opened;
      const view = { title, preview, notes, problem: message, formats: opened.formats ?? formats };
      this.pending = { source, view: { ...view, asked: lacks ? [...new Set([...asked, lacks])] : asked } };
    } else if (
      opened.kind === 'game' &&
      (opened.preview || opened.notes?.length || asked.includes('branching'))
    ) {
      const [{ preview, notes }, { summary }] = [opened, openGame(opened.spec).wording];
      this.pending = { source, opened, view: { title, asked, formats, preview, notes, summary } };
    } else {
      await this.accept(source, opened, title);
    }
  }

  private async accept(source: Source, opened: Opened, title: string): Promise<void> {
    const path = 'path' in source ? source.path : undefined;
    let isOpen = false;
    if (opened.kind === 'study')
      isOpen = await this.replace(opened.study, path ? { path, fingerprint: opened.fingerprint } : undefined);
    if (opened.kind === 'game') isOpen = await this.replace(newStudy(title, opened.spec));
    if (opened.kind === 'certificate') isOpen = await this.check(path, title);
    if (opened.kind === 'catalogue') {
      isOpen = await this.replace(newStudy(`${title}, no. 1`, gameAt(opened.catalogue, 0)));
      if (isOpen)
        this.catalogue = new CatalogueBrowser(
          title,
          opened.catalogue,
          this.session.tasks,
          this.session.notices,
        );
    }
    if (isOpen && path) this.remember(path);
  }

  private async check(path: string | undefined, title: string): Promise<boolean> {
    if (!path) throw new InputError('That is a certificate. Save it as a file, and open that to check it.');
    const verdict = await this.session.tasks.run(
      'Checking the certificate',
      'check',
      { path },
      this.supersede(),
    );
    if (!verdict.valid)
      throw new InputError(`The certificate “${title}” does not hold. ${verdict.step}: ${verdict.reason}`);
    // Over any other game, the verdict would read as that game's.
    if (!(await this.replace({ ...newStudy(title, verdict.spec), mode: 'prove' }))) return false;
    const grounds =
      verdict.theorems.length > 0
        ? `the rules and theorems (${listed(verdict.theorems.map(theoremName))})`
        : 'the rules alone';
    const steps = counted(verdict.steps, 'step');
    this.session.notices.show(
      'success',
      `The certificate holds: ${verdict.conclusion}. Checked ${steps} from ${grounds}.`,
    );
    return true;
  }

  private remember(path: string): void {
    const { preferences } = this.session;
    preferences.update({
      recent: [...new Set([path, ...preferences.current.recent])].slice(0, RECENT_FILES),
    });
  }
}
