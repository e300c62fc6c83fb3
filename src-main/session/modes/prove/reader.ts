import { exactText } from '../../../base/exact';
import { typeset } from '../../../base/words';
import type { Move } from '../../../core/rules';
import type { TreeNode } from '../../../core/tree/node';
import { MORE_MOVES } from '../../../core/tree/outline';
import { readValue } from '../../../formats/cell';
import { proofsOf, type Proof, type Section, type Step } from '../../../proofs/proof';
import { judgeAlternative, type Judgement } from '../../../proofs/wording';
import type { ProofPlace } from '../../../study/study';

export type Question = 'reply' | 'value';

/** Where the reader is in a proof by cases, and what they have closed. */
export class CaseReader {
  /** One for a win, and two for a draw or a value. */
  readonly parts: readonly Proof[];
  proof: Proof;
  step: Step;
  exercise: boolean;
  /** Whether the reader has stepped past the last case. */
  isFinished = false;
  /** The latest word on a move or a value that the reader tried. */
  feedback?: Judgement;
  /** Of dozens of cases, how many are shown beyond the first few. */
  moreCases = 0;
  private readonly closed: Set<string>;
  private hasReplied = false;

  constructor(root: TreeNode, place: ProofPlace) {
    this.parts = proofsOf(root);
    this.proof = this.parts.find(({ side }) => side === place.side) ?? this.parts[0];
    this.exercise = place.exercise;
    const steps = this.proof.steps(this.proof.stepAt(place.lemma).section);
    this.step = steps.at(place.step) ?? steps[0];
    this.closed = new Set(place.closed);
  }

  get place(): Omit<ProofPlace, 'method' | 'cell'> {
    const { section } = this.step;
    return {
      exercise: this.exercise,
      side: this.parts.length > 1 ? this.proof.side : undefined,
      lemma: this.proof.lineTo(section),
      step: this.proof.steps(section).indexOf(this.step),
      closed: [...this.closed],
    };
  }

  get frame(): string {
    return `side ${this.proof.side} lemma ${this.step.section.number}`;
  }

  get hidesValues(): boolean {
    return this.exercise;
  }

  get takesMoves(): boolean {
    return this.question === 'reply';
  }

  get selected(): TreeNode {
    if (this.conceals(this.step)) return this.step.node;
    return this.feedback?.end ?? this.step.end;
  }

  /** What the learner must still answer in this step. */
  get question(): Question | undefined {
    const { step } = this;
    if (this.isFinished || !this.conceals(step)) return undefined;
    return step.reply && !this.hasReplied ? 'reply' : 'value';
  }

  closedCases(part = this.proof): number {
    return part.casesAmong(this.closed);
  }

  isClosed(step: Step): boolean {
    return this.closed.has(step.id);
  }

  conceals(step: Step): boolean {
    const asksSomething =
      step.kind !== 'statement' && (step.reply !== undefined || step.node.exact !== undefined);
    return this.exercise && asksSomething && !this.isClosed(step);
  }

  concealsReply(step: Step): boolean {
    return this.conceals(step) && !(step === this.step && this.hasReplied);
  }

  goTo(step: Step): void {
    if (step.section !== this.step.section) this.moreCases = 0;
    this.step = step;
    this.isFinished = this.hasReplied = false;
    this.feedback = undefined;
  }

  open(section: Section): void {
    this.goTo(this.proof.steps(section)[0]);
  }

  openPart(part: Proof): void {
    this.proof = part;
    this.open(part.sections[0]);
  }

  next(): void {
    if (!this.conceals(this.step)) this.close();
    const following = this.proof.next(this.step);
    const nextPart = this.parts.at(this.parts.indexOf(this.proof) + 1);
    if (!following && nextPart) return this.openPart(nextPart);
    this.goTo(following ?? this.step);
    this.isFinished = !following;
  }

  back(): void {
    this.goTo((this.isFinished ? undefined : this.proof.previous(this.step)) ?? this.step);
  }

  restart(exercise: boolean): void {
    this.exercise = exercise;
    this.closed.clear();
    this.openPart(this.parts[0]);
  }

  select(node: TreeNode): void {
    const steps = this.proof.steps(this.step.section);
    const step =
      steps.find((each) => each.node === node) ??
      steps.findLast((each) => node.isWithin(each.node) && each.replies.includes(node));
    if (step) this.goTo(step);
  }

  showMore(): void {
    this.moreCases += MORE_MOVES;
  }

  /** The learner's reply in an exercise; otherwise "why not this move?". */
  play(move: Move): void {
    const { step } = this;
    if (!step.reply) return;
    this.feedback = judgeAlternative(this.proof, step, step.node.child(move));
    if (this.question !== 'reply' || !this.feedback.works) return;
    this.feedback = { works: true, text: this.feedback.text };
    this.hasReplied = true;
    if (step.node.exact === undefined) this.close();
  }

  answerValue(typed: string): void {
    const { node } = this.step;
    const answer = exactText(readValue(typed));
    const works = answer === node.exact;
    const reason = node.isOver
      ? node.wording.ending(node.position)
      : node.solved.explain(node.position)[0].text;
    this.feedback = {
      works,
      text: works ? `Yes, it is ${typeset(answer)}.` : `It is not ${typeset(answer)}. ${reason}`,
    };
    if (works) this.close();
  }

  /** Shows the answers of this step. */
  giveUp(): void {
    this.feedback = undefined;
    this.close();
  }

  private close(): void {
    this.closed.add(this.step.id);
  }
}
