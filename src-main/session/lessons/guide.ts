import { InputError } from '../../base/errors';
import { listed } from '../../base/words';
import type { Move } from '../../core/rules';
import { optimalMoves } from '../../core/solved';
import { followAsFar, TreeNode } from '../../core/tree/node';
import { moveWords } from '../../core/words';
import { openSolution, unsolved } from '../../games/registry';
import type { LessonStep, Showing } from '../../study/study';
import type { Workspace } from '../workspace/workspace';
import { LESSON_TITLES } from './bundled';
import { isValueOf } from './question';

export interface LessonView {
  readonly title: string;
  readonly page: number;
  /** The start of each step's text. */
  readonly steps: readonly string[];
  readonly text: string;
  readonly question?: LessonStep['question'];
  /** What came of the last answer. */
  readonly reply?: { readonly isRight: boolean; readonly text: string };
  readonly isAsking: boolean;
  /** Whether the game has been changed, so that the text may no longer be true of it. */
  readonly hasStrayed: boolean;
  readonly isEditing: boolean;
  readonly nextTitle?: string;
}

const MOST_STEPS = 500;

/** Leads a student through the open study's lesson, or lets a teacher record it. */
export class LessonGuide {
  /** Absent while the lesson is shut. */
  private page?: number;
  private isEditing = false;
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
    };
  }

  /** Call when another study has opened. */
  start(): void {
    this.close();
    this.bundled = undefined;
    if (this.steps.length > 0) this.turnTo(0);
  }

  /** After a crash. A game that no step has is unsaved work, and stays on show. */
  resume(): void {
    const page = this.steps.findIndex(({ game }) => game === this.workspace.content.game);
    if (page >= 0) this.turnTo(page);
    else if (this.steps.length > 0) this.page = 0;
  }

  close(): void {
    this.page = this.workspace.question = undefined;
    this.isEditing = false;
  }

  turnTo(page: number): void {
    const step = this.steps.at(page);
    if (!step) return;
    [this.page, this.reply] = [page, undefined];
    this.workspace.visit(step);
    this.workspace.question =
      this.isEditing || !step.question
        ? undefined
        : { kind: step.question, onMove: (move) => this.answerMove(move) };
  }

  /** A study with no lesson gets its first step from what is on show. */
  setEditing(isEditing: boolean): void {
    this.isEditing = isEditing;
    if (this.steps.length === 0) return this.add();
    if (!isEditing || this.page === undefined) return this.turnTo(Math.max(0, this.index));
    this.workspace.question = this.reply = undefined;
  }

  /** Records what is on show, after the current step. */
  add(): void {
    if (this.steps.length === MOST_STEPS)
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
    this.record(this.steps.toSpliced(this.index, 1), this.index);
    if (this.index >= 0) this.turnTo(this.index);
  }

  answerValue(typed: string): void {
    if (!this.workspace.isAsking) return;
    const node = this.workspace.stage.explorer.selected;
    if (isValueOf(node, typed)) this.settle(`Yes. ${node.verdict}.`);
    else this.reply = { isRight: false, text: 'No. Try again.' };
  }

  reveal(): void {
    if (!this.workspace.isAsking) return;
    const node = this.workspace.stage.explorer.selected;
    const best = optimalMoves(node.options).map((move) => moveWords(node.wording.moveLabel(move)));
    const text =
      this.steps[this.index].question === 'move'
        ? `Best here: ${listed(best, 12)}.`
        : `${node.verdict ?? 'The value is not known'}.`;
    this.settle(text, false);
  }

  private answerMove(move: Move): void {
    const { explorer } = this.workspace.stage;
    const node = explorer.selected;
    const [name, { optimal } = {}] = [
      moveWords(node.wording.moveLabel(move)),
      node.options.find((option) => option.move === move),
    ];
    if (!optimal)
      return void (this.reply = {
        isRight: false,
        text: `No: ${name} ${node.child(move).cost ?? 'has not been solved yet'}. Try another move.`,
      });
    explorer.play(move);
    this.settle(
      `Yes: ${name} is ${optimalMoves(node.options).length > 1 ? 'one of the best moves' : 'the best move'}.`,
    );
  }

  private settle(text: string, isRight = true): void {
    this.reply = { isRight, text };
    this.workspace.question = undefined;
  }

  private checkQuestion({ mode, game, view }: LessonStep, question: 'move' | 'value'): void {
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
