import { parse } from 'node:path';
import { tournamentAt } from '../../games/thrones/formats/catalogue';
import type { ReadOptions, TablePreview } from '../../formats/reading';
import { InputError } from '../../base/errors';
import { openGame } from '../../games/registry';
import type { RuleSet } from '../../games/spec';
import { counted, grouped, listed, playerName } from '../../base/words';
import { theoremName } from '../../games/thrones/certificate/schema';
import type { Opened, Source } from '../../study/open-file';
import { FIRST_VIEW, newStudy, type Study } from '../../study/study';
import { CatalogueBrowser } from './catalogue-browser';
import type { Origin } from './files';
import type { Session } from '../session';

/** A table that is waiting for the user to look it over. */
export interface ImportView {
  readonly title: string;
  readonly preview?: TablePreview;
  /** What it has been read as, once it can be opened. */
  readonly summary?: string;
  readonly problem?: string;
  /** The options that it has needed so far. */
  readonly asked: readonly ('moves' | 'format' | 'decimalMark')[];
}

const RECENT_FILES = 10;

/** Opening and saving. The open study is replaced only once its successor has been read whole. */
export class Documents {
  catalogue?: CatalogueBrowser;
  pending?: { source: Source; view: ImportView; opened?: Opened };

  /** Whatever is opened later supersedes a slow read. */
  private opening = new AbortController();
  private answering: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {}

  /** Asks about unsaved changes. False if the user would rather stay. */
  async mayDiscard(): Promise<boolean> {
    const { workspace, host, files } = this.session;
    await this.finishTyping();
    await files.saving;
    // The user may go on editing during a slow save.
    while (workspace.history.isDirty) {
      const answer = await host.askAboutChanges(workspace.content.title);
      if (answer !== 'save') return answer === 'discard';
      await this.save(false);
    }
    return true;
  }

  async replace(study: Study, origin?: Origin): Promise<boolean> {
    const { files } = this.session;
    const before = files.origin;
    if (!(await this.mayDiscard())) return false;
    // Saving has just overwritten the file that `study` was read from, with what is already on show.
    if (origin && files.origin !== before && files.origin?.path === origin.path) return true;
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

  async browseTo(index: number, chosenRules?: RuleSet): Promise<void> {
    const browser = this.catalogue;
    const { game } = this.session.workspace.content;
    if (!browser || index >= browser.catalogue.count || !(await this.mayDiscard())) return;
    const view = index === browser.current ? this.session.workspace.study.view : FIRST_VIEW;
    browser.current = index;
    const rules = chosenRules ?? (game.kind === 'token' ? 'kings' : game.rules);
    const tournament = tournamentAt(browser.catalogue, index);
    this.show({
      ...newStudy(`${browser.title}, no. ${grouped(index + 1)}`, { kind: 'thrones', rules, tournament }),
      view,
    });
  }

  closeCatalogue(): void {
    this.catalogue?.close();
    this.catalogue = undefined;
  }

  async save(asNew: boolean): Promise<void> {
    await this.finishTyping();
    const { history, content, study } = this.session.workspace;
    await this.session.files.save(study, asNew, (path) => {
      history.saved = content;
      this.remember(path);
      this.session.notify('info', `Saved as ${parse(path).base}.`);
    });
  }

  private async finishTyping(): Promise<void> {
    await this.session.host.finishTyping();
    await this.session.workspace.whenCurrent();
  }

  private show(study: Study, origin?: Origin): void {
    this.opening.abort();
    this.session.files.origin = origin;
    this.pending = undefined;
    this.session.lesson = undefined;
    // A message about the last game would seem to be about this one.
    this.session.notice = null;
    this.session.workspace.open(study);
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
    const { title, asked } = earlier;
    if (opened.kind === 'question') {
      const view = { title, preview: opened.preview, problem: opened.message };
      this.pending = { source, view: { ...view, asked: [...new Set([...asked, opened.lacks])] } };
    } else if (opened.kind === 'game' && opened.preview) {
      const { summary } = openGame(opened.spec).wording;
      this.pending = { source, opened, view: { title, asked, preview: opened.preview, summary } };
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
      const tournament = tournamentAt(opened.catalogue, 0);
      isOpen = await this.replace(
        newStudy(`${title}, no. 1`, { kind: 'thrones', rules: 'kings', tournament }),
      );
      if (isOpen) this.catalogue = new CatalogueBrowser(title, opened.catalogue, this.session);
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
    this.session.notify(
      'success',
      `The certificate holds: ${playerName(verdict.winner)} wins. Checked ${steps} from ${grounds}.`,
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
