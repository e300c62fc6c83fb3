import { parse } from 'node:path';
import { grouped } from '../../base/words';
import type { Settings } from '../../formats/reading';
import { gameAt, type Catalogue } from '../../games/registry';
import { FIRST_VIEW, newStudy, type Study } from '../../study/study';
import type { Host } from '../host';
import { LessonGuide } from '../lessons/guide';
import type { Notices } from '../notices';
import type { PreferenceStore } from '../preferences';
import type { Tasks } from '../tasks';
import type { Workspace } from '../workspace/workspace';
import { CatalogueBrowser } from './catalogue-browser';
import type { Files, Origin } from './files';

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
  readonly importer: { cancel(): void };
}

/** Replaces and saves the open study, and asks before any work is discarded. */
export class Documents {
  catalogue?: CatalogueBrowser;
  readonly guide: LessonGuide;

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

  /** Opens the first game of a list. False if the user would rather stay. */
  async browse(title: string, catalogue: Catalogue): Promise<boolean> {
    const { tasks, notices } = this.session;
    if (!(await this.replace(newStudy(`${title}, no. 1`, gameAt(catalogue, 0))))) return false;
    this.catalogue = new CatalogueBrowser(title, catalogue, tasks, notices);
    return true;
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
    this.session.importer.cancel();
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

  remember(path: string): void {
    const { preferences } = this.session;
    preferences.update({
      recent: [...new Set([path, ...preferences.current.recent])].slice(0, RECENT_FILES),
    });
  }
}
