import { InputError, OutOfReachError } from '../../../base/errors';
import { followAsFar, type TreeNode } from '../../../core/tree/node';
import { argumentsFor } from '../../../proofs/claim';
import { FIRST_STEP, type ProofPlace } from '../../../study/study';
import { CasesMode } from './cases';
import { InductionMode } from './induction';
import { Score } from './score';

/** A game's proofs, each made when it is first read, and which of them the user is reading. */
export class Proofs {
  method: ProofPlace['method'];
  private score: Score;
  private byCases?: CasesMode;
  private byTable?: InductionMode;

  constructor(
    private readonly root: TreeNode,
    private start: ProofPlace,
  ) {
    this.method = start.method;
    this.score = new Score(start);
  }

  get place(): ProofPlace {
    const { start, method, byCases, byTable } = this;
    return { ...start, ...byCases?.place, ...this.score.place, method, cell: byTable?.stored ?? start.cell };
  }

  /** Why there is no proof to read, if there is none. */
  get obstacle(): string | undefined {
    try {
      if (!this.byCases) argumentsFor(this.top);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      if (!(error instanceof OutOfReachError)) throw error;
      return this.root.solved.status === 'pending'
        ? 'The proof will appear as soon as the result is known.'
        : error.message;
    }
  }

  get hasTable(): boolean {
    return (
      !this.obstacle &&
      this.root.value.payoffs !== undefined &&
      [...argumentsFor(this.root).values()][0].induction !== undefined
    );
  }

  get cases(): CasesMode {
    return (this.byCases ??= new CasesMode(this.top, this.start, this.score));
  }

  /** The node that the proof by cases starts from. */
  get top(): TreeNode {
    return followAsFar(this.root, this.start.from ?? []);
  }

  /** Starts both proofs again, the one by cases from a node. */
  restart(exercise: boolean, from: TreeNode): void {
    this.start = { ...FIRST_STEP, exercise, from: from.depth > 0 ? from.line : undefined };
    this.score = new Score(this.start);
    this.byCases = this.byTable = undefined;
  }

  /** Shows a node where the proof goes through it, and otherwise proves the result from there. */
  show(node: TreeNode): void {
    this.method = 'cases';
    if (this.start.exercise || this.top !== this.root) this.restart(false, this.root);
    for (const part of this.obstacle ? [] : this.cases.parts) {
      const step = part.stepShowing(node.line);
      if (!step) continue;
      this.cases.openPart(part);
      return this.cases.goTo(step);
    }
    this.restart(false, node);
  }

  /** Undefined unless the game has such a proof, and the user has chosen it. */
  get table(): InductionMode | undefined {
    if (this.method !== 'table') return undefined;
    if (this.byTable) return this.byTable;
    if (!this.root.value.payoffs) return undefined;
    const [{ claim, induction }] = argumentsFor(this.root).values();
    return (this.byTable =
      induction &&
      new InductionMode(
        this.root.solved,
        claim,
        induction,
        BigInt(this.start.cell),
        this.start.exercise,
        this.score,
      ));
  }

  get active(): CasesMode | InductionMode {
    return this.table ?? this.cases;
  }
}
