import { InputError } from '../../base/errors';
import { listed } from '../../base/words';
import type { Move } from '../../core/rules';
import { optimalMoves } from '../../core/solved';
import { followAsFar, TreeNode } from '../../core/tree/node';
import { moveWords } from '../../core/words';
import { openSolution, unsolved } from '../../games/registry';
import {
  isLessonsGame,
  showingOf,
  type LessonStep,
  type Question,
  type Showing,
  type Study,
} from '../../study/study';
import type { Workspace } from '../workspace/workspace';
import { LESSON_TITLES } from './bundled';
import { isValueOf } from './question';

export interface LessonView {
  readonly title: string;
  readonly page: number;
  /** The start of each step's text. */
  readonly steps: readonly string[];
  readonly text: string;
  readonly question?: Question;
  /** What came of the last answer. */
  readonly reply?: { readonly isRight: boolean; readonly text: string };
  readonly isAsking: boolean;
  /** Whether the game has been changed, so that the text may no longer be true of it. */
  readonly hasStrayed: boolean;
  readonly isEditing: boolean;
  readonly nextTitle?: string;
  /** The step at which a student saved, while they can still go on from there. */
  readonly savedPage?: number;
}

const MOST_STEPS = 500;

/** Leads a student through the open study's lesson, or lets a teacher record it. */
export class LessonGuide {
  /** Absent while the lesson is shut. */
  private page?: number;
  private isEditing = false;
  private isAuthor = false;
  private bookmark?: { readonly page: number; readonly showing: Showing };
  private reply?: LessonView['reply'];
  /** Which of Riposte's own lessons this is, if it is one. */
  bundled?: number;

  constructor(private readonly workspace: Workspace) {}

  private get steps(): readonly LessonStep[] {
    return this.workspace.content.lesson ?? [];
  }

  /** Undo may have taken steps away. */
  private get index(): number {
    return Math.min(this.page ?? 0, this.steps.length - 1);
  }

  /** What a step records. In Play, its node is the position that the match has reached. */
  private get shown(): Showing {
    const { shown } = this.workspace;
    return shown.mode === 'play'
      ? { ...shown, view: { ...shown.view, selected: this.workspace.match.selected.line } }
      : shown;
  }

  get isRecording(): boolean {
    return this.isEditing && this.steps.length > 0;
  }

  get view(): LessonView | undefined {
    const { steps, index, isEditing, reply, bundled, workspace } = this;
    if (this.page === undefined || index < 0) return undefined;
    const { text, question, game } = steps[index];
    return {
      title: workspace.content.title,
      page: index,
      steps: steps.map((step) => step.text.slice(0, 60)),
      text,
      question,
      reply,
      isAsking: workspace.isAsking,
      hasStrayed: workspace.content.game !== game,
      isEditing,
      nextTitle: bundled === undefined ? undefined : LESSON_TITLES.at(bundled + 1),
      savedPage: this.bookmark?.page,
    };
  }

  get studyWithPage(): Study {
    return { ...this.workspace.study, page: this.page };
  }

  /** Whoever has edited the lesson saves it for others, who start at its first step. */
  get studyToSave(): Study {
    return this.isAuthor ? this.workspace.study : this.studyWithPage;
  }

  /** Call when another study has opened. A game that no step has is someone's own work, and stays on show. */
  start({ page, ...study }: Study): void {
    this.close();
    // Recovered work may be an author's.
    this.isAuthor = this.workspace.history.saved === undefined;
    this.bundled = undefined;
    if (this.steps.length === 0) return;
    if (!isLessonsGame(study)) return void (this.page = page ?? 0);
    this.turnTo(0);
    const showing = showingOf(study);
    const hasWork = showing.proof.replies !== undefined || showing.search?.entries !== undefined;
    if (page !== undefined && (page > 0 || hasWork) && this.steps.at(page)?.game === study.game)
      this.bookmark = { page, showing };
  }

  /** Goes on from where the student saved, with their working. */
  resume(): void {
    if (!this.bookmark) return;
    const { page, showing } = this.bookmark;
    this.turnTo(page);
    const { question, mode } = this.steps[page];
    if (!question && mode === showing.mode) this.workspace.visit(showing);
  }

  /** Undo or redo may bring back another step's game, or put another step on this page. */
  travel(direction: 'undo' | 'redo'): void {
    const { workspace } = this;
    const before = this.steps.at(this.index);
    workspace.travel(direction);
    if (this.page === undefined) return;
    const { steps, index } = this;
    const isOnShow = ({ game }: LessonStep): boolean => game === workspace.content.game;
    const page = index >= 0 && isOnShow(steps[index]) ? index : steps.findIndex(isOnShow);
    if (page < 0) workspace.question = undefined;
    else if (page !== index || steps[page].view !== before?.view || steps[page].question !== before.question)
      this.turnTo(page);
  }

  close(): void {
    this.page = this.bookmark = this.workspace.question = undefined;
    this.isEditing = false;
  }

  turnTo(page: number): void {
    const step = this.steps.at(page);
    if (!step) return;
    this.page = page;
    this.reply = this.bookmark = undefined;
    this.workspace.visit(step);
    this.workspace.question =
      this.isEditing || !step.question
        ? undefined
        : { kind: step.question, onMove: (move) => this.answerMove(move) };
  }

  /** A study with no lesson gets its first step from what is on show. */
  setEditing(isEditing: boolean): void {
    this.isEditing = isEditing;
    this.isAuthor = true;
    if (this.steps.length === 0) return this.add();
    if (!isEditing || this.page === undefined) return this.turnTo(Math.max(0, this.index));
    this.workspace.question = this.reply = this.bookmark = undefined;
  }

  /** Records what is on show, after the current step. */
  add(): void {
    if (this.steps.length >= MOST_STEPS)
      throw new InputError(`A lesson may have at most ${MOST_STEPS} steps.`);
    const at = this.index + 1;
    this.record(this.steps.toSpliced(at, 0, { ...this.shown, text: '' }), at);
  }

  /** Makes the current step show what is on show now. */
  retake(): void {
    const { text, question } = this.steps[this.index];
    const step = { ...this.shown, text, question };
    if (question) this.checkQuestion(step, question);
    this.record(this.steps.with(this.index, step), this.index);
  }

  change(page: number, change: Partial<Pick<LessonStep, 'text' | 'question'>>): void {
    const step = this.steps.at(page);
    if (!step) return;
    if (change.question) this.checkQuestion(step, change.question);
    this.workspace.annotate(
      { lesson: this.steps.with(page, { ...step, ...change }) },
      'text' in change ? `step ${page}` : undefined,
    );
  }

  shift(by: -1 | 1): void {
    const { steps, index } = this;
    if (steps[index + by])
      this.record(steps.with(index, steps[index + by]).with(index + by, steps[index]), index + by);
  }

  remove(): void {
    const { steps, index } = this;
    // Turning first makes this one step of undo: to leave a game that no step has would be a second.
    this.turnTo(index + 1 < steps.length ? index + 1 : Math.max(0, index - 1));
    this.record(steps.toSpliced(index, 1), Math.max(0, Math.min(index, steps.length - 2)));
  }

  answerValue(typed: string): void {
    if (!this.workspace.isAsking) return;
    const node = this.asked();
    if (isValueOf(node, typed)) this.settle(`Yes. ${node.verdict}.`);
    else this.reply = { isRight: false, text: 'No. Try again.' };
  }

  reveal(): void {
    if (!this.workspace.isAsking) return;
    const node = this.asked();
    const best = optimalMoves(node.options).map((move) => moveWords(node.wording.moveLabel(move)));
    const text =
      this.steps[this.index].question === 'move' ? `Best here: ${listed(best, 12)}.` : `${node.verdict}.`;
    this.settle(text, false);
  }

  /** The node that the question is about. No answer is marked before the solver has one. */
  private asked(): TreeNode {
    const node = this.workspace.stage.explorer.selected;
    const needed = this.workspace.question?.kind === 'move' ? node.moves.map((move) => node.child(move)) : [];
    if ([node, ...needed].every(({ value }) => value.payoffs)) return node;
    throw new InputError('This position has not been solved yet, so no answer can be marked.');
  }

  private answerMove(move: Move): void {
    const node = this.asked();
    const [name, { optimal } = {}] = [
      moveWords(node.wording.moveLabel(move)),
      node.options.find((option) => option.move === move),
    ];
    if (!optimal)
      return void (this.reply = {
        isRight: false,
        text: `No: ${name} ${node.child(move).cost}. Try another move.`,
      });
    this.workspace.stage.explorer.play(move);
    this.settle(
      `Yes: ${name} is ${optimalMoves(node.options).length > 1 ? 'one of the best moves' : 'the best move'}.`,
    );
  }

  private settle(text: string, isRight = true): void {
    this.reply = { isRight, text };
    this.workspace.question = undefined;
  }

  private checkQuestion({ mode, game, view }: LessonStep, question: Question): void {
    if (mode !== 'explore') throw new InputError('Only a step in Explore can ask a question.');
    const node = followAsFar(new TreeNode(openSolution(unsolved(game))), view.selected);
    if (question === 'move' && (node.isOver || node.mover === 'chance'))
      throw new InputError('No player has a move to choose at this step’s node.');
  }

  private record(lesson: readonly LessonStep[], page: number): void {
    this.workspace.annotate({ lesson });
    this.page = page;
  }
}
