// The ways of proving a result. Prove and the Export dialog offer those that apply, in this order.
import { InputError, OutOfReachError } from '../base/errors';
import type { Palette } from '../core/picture';
import type { TreeNode } from '../core/tree/node';
import { inductionOf } from '../proofs/table';
import type { WrittenProof } from '../proofs/written/proof';
import type { GameSpec } from './spec';

/** What a proof is about. */
export interface ProofSource {
  readonly spec: GameSpec;
  /** The start of the game. */
  readonly root: TreeNode;
}

export interface ProofMethod {
  /** Its name in `--method`, and in a study. */
  readonly id: string;
  readonly label: string;
  /** Asked once for each solution, on the session's thread. */
  appliesTo(source: ProofSource): boolean;
  /** For a proof in words. Throws `OutOfReachError`, with the reason, if there is none. */
  write?(source: ProofSource, palette: Palette): WrittenProof;
}

function hasInduction({ root }: ProofSource): boolean {
  try {
    return Boolean(inductionOf(root));
  } catch (error) {
    if (error instanceof InputError || error instanceof OutOfReachError) return false;
    throw error;
  }
}

export const PROOF_METHODS: readonly ProofMethod[] = [
  { id: 'cases', label: 'By cases', appliesTo: () => true },
  { id: 'induction', label: 'By induction', appliesTo: hasInduction },
];

export const methodsFor = (source: ProofSource): ProofMethod[] =>
  PROOF_METHODS.filter((method) => method.appliesTo(source));
