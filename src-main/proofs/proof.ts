// One player's strategy as an argument by cases.
//
// A case is a move of the opponent's, with the strategy's reply. It is settled by a fact, by further cases, or by a lemma
// about the position reached. A short proof nests its cases. A long one has a lemma for each position, so that a position
// which many lines reach is proved once. Lemmas are made and numbered as they are first cited, so a proof far too large
// to write out can still be read a step at a time.
import type { Justification } from '../core/argument';
import { keyText, type Line, type Move, type Player } from '../core/rules';
import type { Premise } from '../core/solved';
import { canonicalKey } from '../core/symmetry';
import { TreeNode } from '../core/tree/node';
import { argumentsFor, grundyArgument, type FullArgument } from './claim';
import { ProofStep, type Section } from './step';

/** What a step rests on, once its moves are made. */
type Support =
  | { readonly kind: 'fact'; readonly justification: Justification }
  | { readonly kind: 'lemma'; readonly lemma: Section }
  | { readonly kind: 'cases' };

export interface ProofOptions {
  /** For an exercise: the learner's replies. Lemmas are then numbered only as the learner meets them. */
  readonly choices?: ReadonlyMap<string, Move>;
  /** Takes the values of other games' positions as given. */
  readonly skipsParts?: boolean;
}

/** A proof with no more cases than this, nested no deeper, is written out in full. */
const SHORT = { cases: 30, depth: 8 };
const UNLIMITED = { cases: Infinity, depth: Infinity };
/** How many moves may be weighed to count the cases before settling for "more than N". */
const COUNTING_EFFORT = 30_000;
/** And how many to find a lemma by its number: enough for any lemma at n = 50 and m = 100. */
const SEARCHING_EFFORT = 12_500_000;
const SURVEYED_AT_ONCE = 5000;

function sectionFor(premise: Premise, claim: Section): Pick<Section, 'root' | 'argument'> {
  if ('solved' in premise) {
    const { solved, position, name } = premise;
    return {
      root: new TreeNode(solved, position, undefined, '', null),
      argument: grundyArgument(solved, name),
    };
  }
  const { solved, position } = claim.root;
  const argument = {
    ...claim.argument,
    lemma: () => premise.statement,
    closing: () => ({ text: premise.proof, brief: '' }),
  };
  return { root: new TreeNode(solved, position, undefined, '', null), argument };
}

export class Proof {
  readonly sections: Section[];
  readonly isShort: boolean;
  private readonly lemmas = new Map<string, Section>();
  private readonly written = new Map<Section, ProofStep[]>();
  /** The sections before this index have had all their citations followed. */
  private surveyed = 0;

  /** The sections that the claim's plan cites. They come straight after it. */
  readonly premises: readonly Section[];

  constructor(
    start: TreeNode,
    readonly side: Player,
    readonly argument: FullArgument,
    private readonly options: ProofOptions = {},
  ) {
    const { solved, value } = start;
    const { choices = new Map<string, Move>() } = options;
    const root = new TreeNode(solved, start.position, undefined, '', side);
    const claim = { number: 0, root, argument, prefix: value.result === side ? '' : `P${side} `, choices };
    const premises = argument.premises?.filter((premise) => 'proof' in premise || !options.skipsParts) ?? [];
    this.premises = premises.map((premise, index) => ({
      ...sectionFor(premise, claim),
      number: index + 1,
      prefix: `premise ${index} `,
      choices,
    }));
    this.sections = [claim, ...this.premises];
    // The solver's replies decide the form, so that a learner's cannot change it halfway.
    this.isShort = this.write({ ...claim, choices: new Map() }, SHORT) !== undefined;
    if (argument.isOneRound) this.surveyed = 1;
    for (let effort = 0; !this.isSurveyed && !options.choices; Array.from(this.surveyNext())) {
      effort += this.sections[this.surveyed].root.moves.length ** 2;
      if (effort > COUNTING_EFFORT && !(this.isShort && this.surveyed === 0)) break;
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
    const [claim] = this.sections;
    const inner = new Set(
      this.isShort ? this.steps(claim).flatMap((step) => (this.isLeaf(step) ? [] : step.id)) : [],
    );
    const cases = [...ids].filter(
      (id) => id.startsWith(claim.prefix) && id.includes(' case ') && !inner.has(id),
    );
    const bare = this.sections
      .slice(0, 1 + this.premises.length)
      .flatMap((section) => this.steps(section).at(-1) ?? []);
    return cases.length + bare.filter(({ kind, id }) => kind !== 'case' && ids.has(id)).length;
  }

  steps(section: Section): ProofStep[] {
    const steps =
      this.written.get(section) ?? this.write(section, this.isNested(section) ? UNLIMITED : undefined) ?? [];
    this.written.set(section, steps);
    return steps;
  }

  /** Call when a learner has chosen a reply, which decides the cases under it. */
  rewrite(section: Section): void {
    this.written.delete(section);
  }

  isLeaf(step: ProofStep): boolean {
    if (step.kind !== 'case') return step === this.steps(step.section).at(-1);
    return !this.isNested(step.section) || step.section.argument.closing(step.caseLine) !== undefined;
  }

  support(step: ProofStep): Support {
    if (!this.isLeaf(step)) return { kind: 'cases' };
    const justification = step.section.argument.closing(step.caseLine);
    return justification ? { kind: 'fact', justification } : { kind: 'lemma', lemma: this.lemmaFor(step) };
  }

  /** The lemmas that a section cites, each once. */
  citations(section: Section, among = this.steps(section)): Section[] {
    const cited = among
      .map((step) => this.support(step))
      .flatMap((support) => (support.kind === 'lemma' ? support.lemma : []));
    return [...new Set([...(section.number === 0 ? this.premises : []), ...cited])];
  }

  /** The claim or premise from which a section is first reached. */
  originOf(section: Section): Section {
    let origin = section;
    while (origin.citedBy) origin = origin.citedBy.section;
    return origin;
  }

  next(step: ProofStep): ProofStep | undefined {
    const steps = this.steps(step.section);
    const following = steps.at(steps.indexOf(step) + 1);
    if (following) return following;
    const section = this.section(step.section.number + 1);
    return section && this.steps(section)[0];
  }

  previous(step: ProofStep): ProofStep | undefined {
    const steps = this.steps(step.section);
    if (step !== steps[0]) return steps[steps.indexOf(step) - 1];
    return step.section.number > 0 ? this.steps(this.sections[step.section.number - 1]).at(-1) : undefined;
  }

  /** A line from its origin to a section's position. */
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
    for (let effort = 0; number >= this.sections.length && !this.isSurveyed && !this.options.choices;) {
      const share = Math.max(effort / SEARCHING_EFFORT, (this.surveyed - first) / SURVEYED_AT_ONCE);
      if (share >= 1) return;
      effort += this.sections[this.surveyed].root.moves.length ** 2;
      for (const found of this.surveyNext()) yield Math.max(share, found / number);
    }
  }

  /** The step that a line from the start leads to, through lemmas; or the last before it leaves the strategy. */
  stepAt(line: Line, origin = this.sections[0]): ProofStep {
    return this.follow(line, origin).step;
  }

  /** The step that shows the node at the end of a line, if the strategy goes there. */
  stepShowing(line: Line): ProofStep | undefined {
    const { step, rest } = this.follow(line, this.sections[0]);
    const shown = step.kind === 'statement' ? [step.node] : [step.node, ...step.replies];
    return shown.some(
      (node) => node.depth === rest.length && node.line.every((move, ply) => move === rest[ply]),
    )
      ? step
      : undefined;
  }

  private follow(line: Line, origin: Section): { step: ProofStep; rest: Line } {
    // A loop, since a line may pass through more lemmas than the stack has room for.
    for (let section = origin, played = 0; ;) {
      const isOnLine = ({ line: moves }: TreeNode): boolean =>
        moves.every((move, index) => move === line[played + index]);
      const steps = this.steps(section);
      const step =
        (played < line.length ? steps.findLast(({ node }) => isOnLine(node)) : undefined) ?? steps[0];
      const support = this.support(step);
      if (support.kind !== 'lemma' || !isOnLine(step.end) || support.lemma.root.key !== step.end.key)
        return { step, rest: line.slice(played) };
      section = support.lemma;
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
      this.support(step);
      yield this.sections.length;
    }
    this.surveyed = Math.max(this.surveyed, index + 1);
  }

  private isNested({ number }: Section): boolean {
    return this.isShort && number === 0;
  }

  private lemmaFor(step: ProofStep): Section {
    const { solved, position, strategist = null } = step.end;
    // A lemma serves for every image of its position too.
    const key = step.section.prefix + keyText(canonicalKey(solved.rules, position));
    let lemma = this.lemmas.get(key);
    if (!lemma) {
      const root = new TreeNode(
        solved,
        solved.rules.score?.reset(position) ?? position,
        undefined,
        '',
        strategist,
      );
      lemma = { ...step.section, number: this.sections.length, root, citedBy: step };
      this.lemmas.set(key, lemma);
      this.sections.push(lemma);
    }
    return lemma;
  }

  /** One round of cases; or, given a limit, every round, giving up if they pass it. */
  private write(section: Section, limit?: typeof SHORT): ProofStep[] | undefined {
    const { root, argument } = section;
    const steps = [new ProofStep(section, 'statement', [], root)];
    if (argument.closing(steps[0].caseLine)) return steps;
    if (root.isStrategistsTurn) steps.push(new ProofStep(section, 'opening', [], root));
    let leaves = 0;
    const branch = (parent: ProofStep): boolean =>
      [...parent.end.distinctMoves.keys()].every((move, index) => {
        const step = new ProofStep(
          section,
          'case',
          [...parent.numbers, index + 1],
          parent.end.child(move),
          parent,
        );
        steps.push(step);
        if (!limit) return true;
        if (argument.closing(step.caseLine)) return ++leaves <= limit.cases;
        return step.numbers.length < limit.depth && branch(step);
      });
    return branch(steps[steps.length - 1]) ? steps : undefined;
  }
}

/** The whole proof from a node: one part for a win, and two for a draw or a value. */
export const proofsOf = (root: TreeNode, options?: ProofOptions): Proof[] =>
  [...argumentsFor(root)].map(([side, argument]) => new Proof(root, side, argument, options));
