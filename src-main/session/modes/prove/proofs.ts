import { InputError, OutOfReachError } from '../../../base/errors';
import type { TreeNode } from '../../../core/tree/node';
import { argumentsFor } from '../../../proofs/claim';
import type { ProofPlace } from '../../../study/study';
import { CasesMode } from './cases';
import { InductionMode } from './induction';

/** A game's proofs, each made when it is first read, and which of them the user is reading. */
export class Proofs {
  method: ProofPlace['method'];
  private byCases?: CasesMode;
  private byTable?: InductionMode;

  constructor(
    private readonly root: TreeNode,
    private readonly start: ProofPlace,
  ) {
    this.method = start.method;
  }

  get place(): ProofPlace {
    const { start, method, byCases, byTable } = this;
    return { ...start, ...byCases?.place, method, cell: byTable?.step.toString() ?? start.cell };
  }

  /** Why there is no proof to read, if there is none. */
  get obstacle(): string | undefined {
    try {
      if (!this.byCases) argumentsFor(this.root);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      if (!(error instanceof OutOfReachError)) throw error;
      return this.root.solved.status === 'pending'
        ? 'The proof will appear as soon as the result is known.'
        : error.message;
    }
  }

  get cases(): CasesMode {
    return (this.byCases ??= new CasesMode(this.root, this.start));
  }

  /** Undefined unless the game has such a proof, and the user has chosen it. */
  get table(): InductionMode | undefined {
    if (this.method !== 'table') return undefined;
    if (this.byTable) return this.byTable;
    const [{ claim, induction }] = argumentsFor(this.root).values();
    return (this.byTable =
      induction && new InductionMode(this.root.solved, claim, induction, BigInt(this.start.cell)));
  }

  get active(): CasesMode | InductionMode {
    return this.table ?? this.cases;
  }
}
