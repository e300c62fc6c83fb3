import { grouped } from '../../base/words';
import type { Settings } from '../../formats/reading';
import { gameAt, type Catalogue } from '../../games/registry';
import { withoutAnswers } from '../../study/lesson';
import { faultIn, gameOnShow, newStudy, type Study } from '../../study/study';
import type { Host } from '../host';
import type { LessonPlayer } from '../lessons/player';
import type { LessonRecorder } from '../lessons/recorder';
import { MODES } from '../modes/list';
import type { Notices } from '../notices';
import type { PreferenceStore } from '../preferences';
import type { Tasks } from '../tasks';
import { checkModes } from '../workspace/stored-modes';
import type { Workspace } from '../workspace/workspace';
import { CatalogueBrowser } from './catalogue-browser';
import type { Files, Origin } from './files';

const RECENT_FILES = 10;

interface Services {
  readonly host: Host;
  readonly preferences: PreferenceStore;
  readonly notices: Notices;
  readonly tasks: Tasks;
  readonly files: Files;
  readonly workspace: Workspace;
  readonly player: LessonPlayer;
  readonly recorder: LessonRecorder;
  readonly importer: { cancel(): void };
}

/** Replaces and saves the open study, and asks before any work is discarded. */
export class Documents {
  catalogue?: CatalogueBrowser;

  constructor(private readonly session: Services) {}

  /** Asks about unsaved changes. False if the user would rather stay. */
  async mayDiscard(next?: Study): Promise<boolean> {
    const { workspace, host, files } = this.session;
    await this.finishTyping();
    await files.saving;
    // The user may go on editing during a slow save.
    while (workspace.history.isDirty) {
      if (next && this.takesAllChanges(next)) break;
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
    checkModes(study, MODES);
    if (!(await this.mayShow(study))) return false;
    if (origin && (await files.hasOverwritten(origin))) return true;
    this.closeCatalogue();
    this.show(study, origin);
    return true;
  }

  async browseTo(index: number, chosen: Settings = {}): Promise<void> {
    const browser = this.catalogue;
    if (!browser || index >= browser.catalogue.count) return;
    const { content, place } = this.session.workspace.study;
    const game = gameAt(browser.catalogue, index, { ...browser.settings, ...chosen });
    const places = index === browser.current ? { explore: place.places.explore } : {};
    const study = newStudy(
      `${browser.title}, no. ${grouped(index + 1)}`,
      game,
      { places },
      content.generalWork,
    );
    if (!(await this.mayShow(study))) return;
    browser.current = index;
    this.show(study);
  }

  /** Opens the first game of a list. False if the user would rather stay. */
  async browse(title: string, catalogue: Catalogue): Promise<boolean> {
    const { tasks, notices, workspace } = this.session;
    const first = newStudy(`${title}, no. 1`, gameAt(catalogue, 0), {}, workspace.content.generalWork);
    if (!(await this.replace(first))) return false;
    this.catalogue = new CatalogueBrowser(title, catalogue, tasks, notices);
    return true;
  }

  closeCatalogue(): void {
    this.catalogue?.close();
    this.catalogue = undefined;
  }

  async save(asNew: boolean): Promise<void> {
    const { workspace, files, notices, recorder } = this.session;
    const { history } = workspace;
    const noticeBefore = notices.current;
    await this.finishTyping();
    // Another study may have opened meanwhile.
    if (workspace.history !== history) return;
    const isRefused = notices.current !== noticeBefore && notices.current?.tone === 'error';
    const { content } = workspace;
    const whole = recorder.study;
    const clean = recorder.isAuthor ? withoutAnswers(whole) : whole;
    const study = recorder.isAuthor ? { ...clean, place: { ...clean.place, step: undefined } } : whole;
    await files.save(study, asNew, (path) => {
      history.saved = content;
      this.remember(path);
      // Word of what was being typed, and could not be kept, matters more.
      if (isRefused) return;
      const saved = `Saved as ${files.nameOf(path)}${clean === whole ? '' : ', without your trial answers'}`;
      const fault = faultIn(gameOnShow(study));
      if (fault)
        notices.show('error', `${saved}, with the game’s text as it stands. That has a mistake. ${fault}`);
      else notices.show('info', `${saved}.`);
    });
  }

  private async finishTyping(): Promise<void> {
    await this.session.host.finishTyping();
    await this.session.workspace.whenCurrent();
  }

  /** While a lesson is being recorded, anything but another lesson joins it, and nothing is discarded. */
  private joinsLesson(next: Study): boolean {
    return this.session.recorder.isRecording && next.content.lesson.length === 0;
  }

  /** What was typed in the Lab goes along to a game that it opens, so a change to that alone is not lost there. */
  private takesAllChanges(next: Study): boolean {
    const { present, saved } = this.session.workspace.history;
    const parts = ['title', 'games', 'lesson'] as const;
    return (
      next.content.generalWork === present.generalWork &&
      parts.every((part) => present[part] === saved?.[part])
    );
  }

  private async mayShow(next: Study): Promise<boolean> {
    if (!this.joinsLesson(next)) return this.mayDiscard(next);
    await this.finishTyping();
    // The editor may have been closed meanwhile.
    return this.joinsLesson(next) || this.mayDiscard(next);
  }

  private show(study: Study, origin?: Origin): void {
    const { files, notices, workspace, importer, player, recorder } = this.session;
    importer.cancel();
    // A message about the last game would seem to be about this one.
    notices.clear();
    if (this.joinsLesson(study)) {
      recorder.bring(study);
      return notices.show('info', 'The lesson is still open. “Add this view” makes a step of this game.');
    }
    files.switchTo(origin);
    const { content } = study;
    const savedWork = workspace.history.saved?.generalWork ?? {};
    const bringsUnsavedWork =
      content.generalWork === workspace.content.generalWork && content.generalWork !== savedWork;
    workspace.open(study, bringsUnsavedWork ? { ...content, generalWork: savedWork } : content);
    recorder.isAuthor = false;
    player.start();
  }

  remember(path: string): void {
    const { preferences } = this.session;
    preferences.update({
      recent: [...new Set([path, ...preferences.current.recent])].slice(0, RECENT_FILES),
    });
  }
}
