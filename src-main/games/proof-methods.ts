// The ways of proving a result. Prove and the Export dialog offer those that apply, in this order.
import { InputError, OutOfReachError } from '../base/errors';
import type { Palette } from '../core/picture';
import type { TreeNode } from '../core/tree/node';
import type { Exercise, Finding } from '../proofs/ideas/idea';
import { inductionOf } from '../proofs/table';
import type { WrittenProof } from '../proofs/written/proof';
import { kindOf } from './kind';
import { OpenSolution } from './solving';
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
  /** For a proof in words whose strategy the learner can try to find. */
  exercise?(source: ProofSource): Exercise | undefined;
  /** Asked of a game that has not been solved. Without this, it must be. */
  needsSolution?(source: ProofSource): boolean;
}

function hasInduction({ root }: ProofSource): boolean {
  try {
    return Boolean(inductionOf(root));
  } catch (error) {
    if (error instanceof InputError || error instanceof OutOfReachError) return false;
    throw error;
  }
}

const ideasOf = ({ root: { solved } }: ProofSource): readonly Finding[] =>
  solved instanceof OpenSolution ? solved.ideas : [];

/** The game's first idea, or its second. */
const byIdea = (id: string, label: string, place: number): ProofMethod => ({
  id,
  label,
  appliesTo: (source) => ideasOf(source).length > place,
  write(source, palette) {
    const idea = ideasOf(source).at(place);
    if (idea) return idea.write(palette);
    throw new OutOfReachError(
      `Riposte found no ${place > 0 ? 'second ' : ''}idea that settles this game. It can still be proved by cases.`,
    );
  },
  exercise: (source) => ideasOf(source).at(place)?.exercise,
  needsSolution: (source) =>
    ideasOf(source).length <= place &&
    (kindOf(source.spec).ideas ?? []).some(({ usesSolution }) => usesSolution),
});

export const PROOF_METHODS: readonly ProofMethod[] = [
  byIdea('idea', 'By idea', 0),
  byIdea('second-idea', 'Another idea', 1),
  { id: 'cases', label: 'By cases', appliesTo: () => true },
  { id: 'induction', label: 'By induction', appliesTo: hasInduction },
];

export const methodsFor = (source: ProofSource): ProofMethod[] =>
  PROOF_METHODS.filter((method) => method.appliesTo(source));
