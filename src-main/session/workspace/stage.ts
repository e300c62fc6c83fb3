import { OutOfReachError } from '../../base/errors';
import { openSolution, type Solution } from '../../games/registry';
import { TreeNode } from '../../core/tree/node';
import type { Note, ProofPlace, ViewPlace } from '../../study/study';
import { Explorer } from '../modes/explore/explorer';
import { Prover } from '../modes/prove/reader';
import { TableProver } from '../modes/prove/induction';
import { setupOf, type Setup } from '../setup';

/** One solution, and the user's place in its tree and in its proofs. */
export class Stage {
  readonly root: TreeNode;
  readonly explorer: Explorer;
  method: ProofPlace['method'];
  private knownSetup?: Setup;
  private byCases?: Prover;
  private byTable?: TableProver;

  constructor(
    readonly solution: Solution,
    view: ViewPlace,
    private readonly startingProof: ProofPlace,
    notes: () => readonly Note[],
  ) {
    this.root = new TreeNode(openSolution(solution));
    this.explorer = new Explorer(this.root, view, notes);
    this.method = startingProof.method;
  }

  /** Kept, because its chart may have to work rows of the table out again. */
  get setup(): Setup {
    return (this.knownSetup ??= setupOf(this.solution));
  }

  get proofPlace(): ProofPlace {
    const { startingProof, method, byCases, byTable } = this;
    return {
      ...startingProof,
      ...byCases?.place,
      method,
      cell: byTable?.step.toString() ?? startingProof.cell,
    };
  }

  /** Why there is no proof to read, if there is none. */
  get proofObstacle(): string | undefined {
    if (this.byCases ?? this.byTable) return undefined;
    try {
      this.root.solved.argument();
      return undefined;
    } catch (error) {
      if (!(error instanceof OutOfReachError)) throw error;
      return this.solution.status === 'pending'
        ? 'The proof will appear as soon as the winner is known.'
        : error.message;
    }
  }

  get cases(): Prover {
    return (this.byCases ??= new Prover(this.root, this.startingProof));
  }

  get prover(): Prover | TableProver {
    if (this.method === 'table' && !this.byTable) {
      const { solved } = this.root;
      const { claim, induction } = solved.argument();
      this.byTable = induction && new TableProver(solved, claim, induction, BigInt(this.startingProof.cell));
    }
    return (this.method === 'table' ? this.byTable : undefined) ?? this.cases;
  }
}
