import type { Argument, CaseLine, Passage } from '../core/argument';
import type { Line, Player } from '../core/rules';
import { TreeNode } from '../core/tree/node';
import { argumentsFor } from './claim';

/** The claim, or one lemma: a statement followed by its cases. */
export interface Section {
  /** 0 for the claim; lemmas count from 1 in the order in which they are first met. */
  readonly number: number;
  readonly root: TreeNode;
  /** Tells the steps of the second side of a draw from those of the first. */
  readonly prefix: string;
  /** The case that first cites it. */
  readonly citedBy?: Step;
}

/** What a step rests on, once its moves are made. */
type Ground =
  | { readonly kind: 'fact'; readonly passage: Passage }
  | { readonly kind: 'lemma'; readonly lemma: Section }
  | { readonly kind: 'cases' };

export function strategistsMoves(from: TreeNode): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (let node = from; node.isStrategistsTurn && node.reply !== undefined;)
    nodes.push((node = node.child(node.reply)));
  return nodes;
}

/** A statement, the strategist's opening, or a case. Its replies are found only when asked for. */
export class Step {
  constructor(
    readonly section: Section,
    readonly kind: 'statement' | 'opening' | 'case',
    /** [1, 2] for case 1.2. */
    readonly numbers: readonly number[],
    /** For a case, the node after the opponent's move; otherwise the section's root. */
    readonly node: TreeNode,
  ) {}

  get id(): string {
    return `${this.section.prefix}${this.section.root.key} ${this.kind} ${this.numbers.join('.')}`;
  }

  /** The strategist's moves until the turn passes: none where the opponent moves again, and perhaps several. */
  get replies(): TreeNode[] {
    return this.kind === 'statement' ? [] : strategistsMoves(this.node);
  }

  get reply(): TreeNode | undefined {
    return this.replies.at(0);
  }

  get end(): TreeNode {
    return this.replies.at(-1) ?? this.node;
  }

  get caseLine(): CaseLine<unknown> {
    return { positions: this.end.path.map(({ position }) => position), inLemma: this.section.number > 0 };
  }
}

/** A proof with no more cases than this, nested no deeper, is written out in full. */
const SHORT = { cases: 30, depth: 8 };
/** How many moves may be weighed to count the cases before settling for "more than N". */
const COUNTING_EFFORT = 30_000;
/** And how many to find a lemma by its number: enough for any lemma at n = 50 and m = 100. */
const SEARCHING_EFFORT = 12_500_000;
const SURVEYED_AT_ONCE = 5000;

/** One player's strategy as an argument by cases. Sections and steps are made on demand. */
export class Proof {
  readonly sections: Section[];
  readonly isShort: boolean;
  private readonly lemmas = new Map<string, Section>();
  private readonly written = new Map<Section, Step[]>();
  /** The sections before this index have had all their citations followed. */
  private surveyed = 0;

  constructor(
    start: TreeNode,
    readonly side: Player,
    readonly argument: Argument,
  ) {
    const { solved, value } = start;
    const isWinner = value.result === side;
    const root = isWinner ? start : new TreeNode(solved, start.position, undefined, '', side);
    const claim = { number: 0, root, prefix: isWinner ? '' : `P${side} ` };
    this.sections = [claim];
    const inFull = this.write(claim, true);
    this.isShort = inFull !== undefined;
    if (inFull) this.written.set(claim, inFull);
    if (this.argument.isOneRound) this.surveyed = 1;
    for (let effort = 0; !this.isSurveyed; Array.from(this.surveyNext())) {
      effort += this.sections[this.surveyed].root.moves.length ** 2;
      if (effort > COUNTING_EFFORT && !this.isShort) break;
    }
  }

  /** Whether every lemma has been found, so that counts are exact. */
  get isSurveyed(): boolean {
    return this.surveyed === this.sections.length;
  }

  /** The cases that rest on a fact or a lemma: all of them once surveyed, else those found so far. */
  get caseCount(): number {
    const known = this.sections.slice(0, Math.max(1, this.surveyed));
    return known.reduce(
      (sum, section) => sum + this.steps(section).filter((step) => this.isLeaf(step)).length,
      0,
    );
  }

  /** How many of these step ids are cases, in the sense of `caseCount`. */
  casesAmong(ids: ReadonlySet<string>): number {
    const { prefix } = this.sections[0];
    if (!this.isShort) return [...ids].filter((id) => id.startsWith(prefix) && id.includes(' case ')).length;
    return this.steps(this.sections[0]).filter((step) => ids.has(step.id) && this.isLeaf(step)).length;
  }

  steps(section: Section): Step[] {
    const steps = this.written.get(section) ?? this.write(section, false) ?? [];
    this.written.set(section, steps);
    return steps;
  }

  isLeaf(step: Step): boolean {
    const steps = this.steps(step.section);
    if (step.kind !== 'case') return step === steps.at(-1);
    return !this.isShort || this.argument.closing(step.caseLine) !== undefined;
  }

  ground(step: Step): Ground {
    if (!this.isLeaf(step)) return { kind: 'cases' };
    const passage = this.argument.closing(step.caseLine);
    return passage ? { kind: 'fact', passage } : { kind: 'lemma', lemma: this.lemmaFor(step) };
  }

  next(step: Step): Step | undefined {
    const steps = this.steps(step.section);
    const following = steps.at(steps.indexOf(step) + 1);
    if (following) return following;
    const section = this.section(step.section.number + 1);
    return section && this.steps(section)[0];
  }

  previous(step: Step): Step | undefined {
    const steps = this.steps(step.section);
    if (step !== steps[0]) return steps[steps.indexOf(step) - 1];
    return step.section.number > 0 ? this.steps(this.sections[step.section.number - 1]).at(-1) : undefined;
  }

  /** A line from the start to a section's position. */
  lineTo(section: Section): Line {
    const stretches: Line[] = [];
    for (let step = section.citedBy; step; step = step.section.citedBy) stretches.push(step.end.line);
    return stretches.reverse().flat();
  }

  /** The claim for 0, else that lemma, finding more of them if need be. */
  section(number: number): Section | undefined {
    Array.from(this.search(number));
    return this.sections.at(number);
  }

  /** Numbers lemmas until it has met this one or done its share, and yields how far it has come. */
  *search(number: number): Generator<number> {
    const first = this.surveyed;
    for (let effort = 0; number >= this.sections.length && !this.isSurveyed;) {
      const share = Math.max(effort / SEARCHING_EFFORT, (this.surveyed - first) / SURVEYED_AT_ONCE);
      if (share >= 1) return;
      effort += this.sections[this.surveyed].root.moves.length ** 2;
      for (const found of this.surveyNext()) yield Math.max(share, found / number);
    }
  }

  /** The step that a line from the start leads to, through lemmas; or the last before it leaves the strategy. */
  stepAt(line: Line): Step {
    // A loop, since a line may pass through more lemmas than the stack has room for.
    for (let section = this.sections[0], played = 0; ;) {
      const isOnLine = ({ line: moves }: TreeNode): boolean =>
        moves.every((move, index) => move === line[played + index]);
      const steps = this.steps(section);
      const step =
        (played < line.length ? steps.findLast(({ node }) => isOnLine(node)) : undefined) ?? steps[0];
      const ground = this.ground(step);
      if (ground.kind !== 'lemma' || !isOnLine(step.end)) return step;
      section = ground.lemma;
      played += step.end.depth;
    }
  }

  /** Whether the whole proof has at most this many cases. If so, it is surveyed afterwards. */
  fitsIn(cases: number): boolean {
    while (this.caseCount <= cases && !this.isSurveyed) Array.from(this.surveyNext());
    return this.caseCount <= cases;
  }

  /** Follows the citations of one more section, yielding the number of sections after each. */
  private *surveyNext(): Generator<number> {
    const index = this.surveyed;
    for (const step of this.steps(this.sections[index])) {
      this.ground(step);
      yield this.sections.length;
    }
    this.surveyed = Math.max(this.surveyed, index + 1);
  }

  private lemmaFor(step: Step): Section {
    const { key, solved, position } = step.end;
    let lemma = this.lemmas.get(key);
    if (!lemma) {
      const root = new TreeNode(
        solved,
        solved.rules.score?.reset(position) ?? position,
        undefined,
        '',
        this.side,
      );
      lemma = { number: this.sections.length, root, prefix: step.section.prefix, citedBy: step };
      this.lemmas.set(key, lemma);
      this.sections.push(lemma);
    }
    return lemma;
  }

  /** One round of cases; or, when `nested`, every round, giving up if that is not short. */
  private write(section: Section, nested: boolean): Step[] | undefined {
    const steps = [new Step(section, 'statement', [], section.root)];
    if (section.root.isStrategistsTurn && !section.root.isOver)
      steps.push(new Step(section, 'opening', [], section.root));
    let leaves = 0;
    const branch = ({ end, numbers }: Step): boolean =>
      end.moves.every((move, index) => {
        const step = new Step(section, 'case', [...numbers, index + 1], end.child(move));
        steps.push(step);
        if (!nested) return true;
        if (this.argument.closing(step.caseLine)) return ++leaves <= SHORT.cases;
        return step.numbers.length < SHORT.depth && branch(step);
      });
    return branch(steps[steps.length - 1]) ? steps : undefined;
  }
}

/** The whole proof of a game: one part for a win, and two for a draw or a value. */
export const proofsOf = (root: TreeNode): Proof[] =>
  [...argumentsFor(root)].map(([side, argument]) => new Proof(root, side, argument));
