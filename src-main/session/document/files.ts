import { basename } from 'node:path';
import { CancelledError, InputError } from '../../base/errors';
import { fileFingerprint, isSameFile, replaceFile, type Draft } from '../../base/files';
import { STUDY_FILE, type Study } from '../../study/study';
import type { FileKind, Host } from '../host';
import type { Tasks } from '../tasks';

/** The file that a study was read from or last saved to. */
export interface Origin {
  readonly path: string;
  /** Of what the file held then. Where that is not known, the file counts as changed. */
  readonly fingerprint?: string;
}

class SaveElsewhere extends Error {}

/** Owns the open file. Every save and export goes through here, one at a time, in the order of asking. */
export class Files {
  /** Each study has its own, so that a save which outlasts its study cannot give its file to the next. */
  private place: { origin?: Origin } = {};
  /** Resolves once the saves asked for so far have ended, well or badly. */
  saving: Promise<unknown> = Promise.resolve();
  /** The same, for exports too. */
  writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly tasks: Tasks,
  ) {}

  /** Only a study has one: a game from any other file is saved as a new study. */
  get origin(): Origin | undefined {
    return this.place.origin;
  }

  /** Call when another study opens. */
  switchTo(origin: Origin | undefined): void {
    this.place = { origin };
  }

  /** Whether the open study has been saved over a file since that was read. */
  async hasOverwritten(read: Origin): Promise<boolean> {
    const { origin } = this;
    if (!origin || origin.fingerprint === read.fingerprint || !(await isSameFile(origin.path, read.path)))
      return false;
    return origin.fingerprint === (await fileFingerprint(read.path));
  }

  /** `onSaved` is called before the next write begins. Rejects with `CancelledError` if the user backs out. */
  save(study: Study, asNew: boolean, onSaved: (path: string) => void): Promise<void> {
    const { place } = this;
    const saved = this.inTurn(async () => {
      place.origin = await this.write(study, asNew ? undefined : place.origin);
      onSaved(place.origin.path);
    });
    this.saving = this.writing;
    return saved;
  }

  /** Asks where to put it, and gives the file's name. */
  async export(name: string, kind: FileKind, fill: (draft: Draft) => Promise<unknown>): Promise<string> {
    const path = await this.choose(name, kind);
    await this.inTurn(async () => {
      if (this.origin && (await isSameFile(path, this.origin.path))) {
        throw new InputError(
          `${basename(path)} is the study that is open, and exporting would erase it. Choose another name.`,
        );
      }
      await replaceFile(path, fill);
    });
    return basename(path);
  }

  private inTurn(write: () => Promise<void>): Promise<void> {
    const written = this.writing.then(write);
    this.writing = written.catch(() => undefined);
    return written;
  }

  private async choose(name: string, kind: FileKind): Promise<string> {
    const path = await this.host.chooseFileToSave(name, kind);
    if (!path) throw new CancelledError();
    return path;
  }

  private async write(study: Study, origin?: Origin): Promise<Origin> {
    const path = origin?.path ?? (await this.choose(study.title, STUDY_FILE));
    try {
      return await replaceFile(path, async (into) => {
        await this.tasks.run('Saving', 'writeStudy', study, { into });
        const fingerprint = await fileFingerprint(into.path);
        // Last of all, since a large study takes a while to write.
        if (origin) await this.guardOthersChanges(origin);
        return { path, fingerprint };
      });
    } catch (error) {
      if (error instanceof SaveElsewhere) return this.write(study);
      throw error;
    }
  }

  private async guardOthersChanges({ path, fingerprint }: Origin): Promise<void> {
    const present = await fileFingerprint(path);
    if (present === undefined || present === fingerprint) return;
    const answer = await this.host.askAboutChangedFile(basename(path));
    if (answer !== 'replace') throw answer === 'saveAs' ? new SaveElsewhere() : new CancelledError();
  }
}
