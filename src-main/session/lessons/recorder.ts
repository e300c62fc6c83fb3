import { InputError } from '../../base/errors';
import { followAsFar, TreeNode } from '../../core/tree/node';
import { openSolution, unsolved } from '../../games/registry';
import {
  placeOfStep,
  withNewStep,
  withoutAnswers,
  withRecordingFinished,
  withShownGameKept,
} from '../../study/lesson';
import { NO_VALUE } from './question';
import { gameOnShow, type LessonStep, type Question, type Study, type StudyGame } from '../../study/study';
import { EXPLORE } from '../modes/explore/mode';
import type { ExplorePlace } from '../modes/explore/place';
import type { Workspace } from '../workspace/workspace';
import type { LessonPlayer } from './player';

const MOST_STEPS = 500;

/** Lets a teacher record the open study's lesson. */
export class LessonRecorder {
  /** Whoever has edited the lesson saves it for others: from its first step, and with no answers in it. */
  isAuthor = false;
  private brought?: StudyGame;

  constructor(
    private readonly workspace: Workspace,
    private readonly player: LessonPlayer,
  ) {}

  get isRecording(): boolean {
    return this.player.isEditing && this.steps.length > 0;
  }

  /** The study as it would be if recording ended now. */
  get study(): Study {
    const { study } = this.workspace;
    return this.isRecording ? withRecordingFinished(study) : study;
  }

  private get steps(): readonly LessonStep[] {
    return this.workspace.content.lesson;
  }

  private get page(): number {
    return this.workspace.step ?? 0;
  }

  /** A study with no lesson gets its first step from what is on show. */
  begin(): void {
    const { workspace, player } = this;
    if (this.isRecording) return;
    if (workspace.mode.isPage) workspace.switchTo(EXPLORE.name);
    this.isAuthor = true;
    player.isOpen = true;
    player.isEditing = true;
    player.bookmark = undefined;
    if (this.steps.length === 0) return this.add();
    // Answers from trying the lesson would otherwise be recorded with its steps.
    if (this.apply(withoutAnswers)) workspace.goTo(workspace.study.place);
  }

  finish(): void {
    if (!this.isRecording) return;
    this.apply(withRecordingFinished);
    this.player.isEditing = false;
    this.player.turnTo(this.page);
  }

  /** Call before turning to another step. Gives the number that the step has afterwards. */
  beforeTurningTo(page: number): number {
    const from = this.page;
    const hasAdded = this.isRecording && this.apply(withShownGameKept);
    return hasAdded && page > from ? page + 1 : page;
  }

  /** Shows another game within this study, for a step to come. */
  bring(other: Study): void {
    const { workspace } = this;
    // The last one was only looked at, unless something has been entered about it.
    if (workspace.game !== this.brought) this.apply(withShownGameKept);
    this.brought = gameOnShow(other);
    const { content, place } = workspace.study;
    const games = [...content.games, this.brought];
    const brought = { ...other.place, game: content.games.length, step: place.step };
    workspace.change({ content: { ...content, games }, place: brought });
    workspace.goTo(brought);
  }

  add(): void {
    if (this.steps.length >= MOST_STEPS)
      throw new InputError(`A lesson may have at most ${MOST_STEPS} steps.`);
    if (this.workspace.mode.isPage) this.workspace.switchTo(EXPLORE.name);
    this.apply(withNewStep);
  }

  /** Makes the current step show what is on show now. */
  retake(): void {
    const { game, mode, places } = this.workspace.study.place;
    const { text, question } = this.steps[this.page];
    const step = { game, mode, places, text, question };
    if (question) this.checkQuestion(step, question);
    this.workspace.changeContent({ lesson: this.steps.with(this.page, step) });
  }

  change(page: number, change: Partial<Pick<LessonStep, 'text' | 'question'>>, group?: string): void {
    const step = this.steps.at(page);
    if (!step) return;
    if (change.question) this.checkQuestion(step, change.question);
    this.workspace.changeContent({ lesson: this.steps.with(page, { ...step, ...change }) }, group);
  }

  shift(by: -1 | 1): void {
    const { steps, page } = this;
    if (!steps[page + by]) return;
    const lesson = steps.with(page, steps[page + by]).with(page + by, steps[page]);
    this.apply(({ content, place }) => ({
      content: { ...content, lesson },
      place: { ...place, step: page + by },
    }));
  }

  remove(): void {
    const { workspace, page } = this;
    const content = { ...workspace.content, lesson: this.steps.toSpliced(page, 1) };
    const place =
      content.lesson.length > 0
        ? placeOfStep(content, Math.min(page, content.lesson.length - 1))
        : { ...workspace.study.place, step: undefined };
    workspace.change({ content, place });
    workspace.goTo(place);
  }

  /** False if there was nothing to change. */
  private apply(change: (study: Study) => Study): boolean {
    const { study } = this.workspace;
    const changed = change(study);
    if (changed.content !== study.content) this.workspace.change(changed);
    return changed.content !== study.content;
  }

  private checkQuestion({ mode, game, own = game, places }: LessonStep, question: Question): void {
    if (mode !== EXPLORE.name) throw new InputError('Only a step in Explore can ask a question.');
    const root = new TreeNode(openSolution(unsolved(this.workspace.content.games[own].spec)));
    const node = followAsFar(root, (places[mode] as ExplorePlace | undefined)?.selected ?? []);
    if (node.hasHiddenMoves) throw new InputError(NO_VALUE);
    if (question === 'move' && (node.isOver || node.mover === 'chance'))
      throw new InputError('No player has a move to choose at this step’s node.');
  }
}
