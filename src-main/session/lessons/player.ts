import { followAsFar, type TreeNode } from '../../core/tree/node';
import type { Move } from '../../core/rules';
import { placeOfStep } from '../../study/lesson';
import type { Attempt, LessonStep, Place } from '../../study/study';
import { EXPLORE } from '../modes/explore/mode';
import type { Workspace } from '../workspace/workspace';
import { Asking, markMove, markValue, shownAnswer } from './question';

/** The field in which a value is typed, before it is given as an answer. */
export const answerField = (page: number): string => `answer ${page}`;

const isSettled = ({ attempts = [] }: LessonStep): boolean =>
  attempts.some(({ isRight, answer }) => isRight || answer === undefined);

/** Leads a student through the open study's lesson. Their answers are part of the study. */
export class LessonPlayer {
  /** False while the lesson is shut. */
  isOpen = false;
  /** While the lesson is being recorded, it asks nothing. */
  isEditing = false;
  /** Where a student saved, while they can still go on from there. */
  bookmark?: Place;
  /** Which of Riposte's own lessons this is, if it is one. */
  bundled?: number;

  constructor(private readonly workspace: Workspace) {
    workspace.standIn = () => this.asking;
  }

  get step(): LessonStep | undefined {
    const { step, content } = this.workspace;
    return this.isOpen && step !== undefined ? content.lesson[step] : undefined;
  }

  /** Whether the game on show is no longer the step's, so that its text may not be true of it. */
  get hasStrayed(): boolean {
    const { game, content } = this.workspace;
    return this.step !== undefined && content.games[this.step.game].spec !== game.spec;
  }

  get asking(): Asking | undefined {
    const { step, workspace } = this;
    if (!step?.question || this.isEditing || this.hasStrayed || isSettled(step)) return undefined;
    if (workspace.mode.name !== EXPLORE.name) return undefined;
    return new Asking(this.asked, step.question, (move) => this.answerMove(move));
  }

  /** Call when another study has opened. A lesson opens at its first step. */
  start(): void {
    const { content, place } = this.workspace.study;
    this.close();
    this.bundled = undefined;
    if (content.lesson.length === 0) return;
    this.turnTo(0);
    const { step } = place;
    if (step !== undefined && (step > 0 || content.lesson[0].own !== undefined)) this.bookmark = place;
  }

  /** Goes on from where the student saved. */
  resume(): void {
    const { bookmark, workspace } = this;
    if (bookmark?.step === undefined) return;
    const step = workspace.content.lesson[bookmark.step];
    this.turnTo(bookmark.step);
    // An open question is about the step's own node.
    if (!step.question || isSettled(step)) workspace.goTo({ ...bookmark, game: step.own ?? step.game });
  }

  close(): void {
    this.isOpen = false;
    this.isEditing = false;
    this.bookmark = undefined;
  }

  turnTo(page: number): void {
    const { content } = this.workspace;
    if (page >= content.lesson.length) return;
    this.isOpen = true;
    this.bookmark = undefined;
    this.workspace.goTo(placeOfStep(content, page));
  }

  /** Puts the step back as it was recorded. */
  restartStep(): void {
    const { step, workspace } = this;
    if (!step || workspace.step === undefined) return;
    const lesson = workspace.content.lesson.with(workspace.step, {
      ...step,
      own: undefined,
      attempts: undefined,
    });
    const content = { ...workspace.content, lesson };
    const place = placeOfStep(content, workspace.step);
    workspace.change({ content, place });
    workspace.goTo(place);
  }

  answerValue(typed: string): void {
    const { asking, workspace } = this;
    if (!asking || workspace.step === undefined) return;
    const group = `attempt ${workspace.step} ${this.step?.attempts?.length}`;
    this.record(markValue(asking.selected, typed), group);
    workspace.setUnfinished(answerField(workspace.step), undefined, group);
  }

  reveal(): void {
    const { asking } = this;
    if (asking) this.record(shownAnswer(asking.selected, asking.question));
  }

  /** With its value, even where Explore hides that. */
  private get asked(): TreeNode {
    const { stage, explorer } = this.workspace;
    return followAsFar(stage.root, explorer.selected.line);
  }

  private answerMove(move: Move): void {
    const { explorer } = this.workspace;
    const attempt = markMove(this.asked, move);
    this.record(attempt);
    if (attempt.isRight) explorer.play(move);
  }

  private record(attempt: Attempt, group?: string): void {
    const { step, workspace } = this;
    if (!step || workspace.step === undefined) return;
    const attempts = [...(step.attempts ?? []), attempt];
    workspace.changeContent(
      { lesson: workspace.content.lesson.with(workspace.step, { ...step, attempts }) },
      group,
    );
  }
}
