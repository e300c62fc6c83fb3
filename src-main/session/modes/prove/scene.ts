import type { Scene } from '../../../figures/tree/scene';
import type { Move } from '../../../core/game';
import type { Step } from '../../../proofs/proof';
import { sectionName } from '../../../proofs/wording';
import { shownAtFirst, outlineOf } from '../../../core/tree/outline';
import type { TreeNode } from '../../../core/tree/node';
import type { Prover } from './reader';

export type CaseStatus = 'closed' | 'current' | 'open';

const MARKS = { closed: '✓', current: '●', open: '○' };

/** A step with cases under it is closed when they all are. */
export function statusOf(prover: Prover, step: Step): CaseStatus {
  if (step === prover.step && !prover.isFinished) return 'current';
  const { proof } = prover;
  if (step.kind !== 'case' || proof.isLeaf(step)) return prover.isClosed(step) ? 'closed' : 'open';
  const below = proof
    .steps(step.section)
    .filter((other) => other.node.isWithin(step.node) && proof.isLeaf(other));
  return below.every((other) => prover.isClosed(other)) ? 'closed' : 'open';
}

/** The tree of the claim or lemma being read, down to where its cases close. */
export function proofScene(prover: Prover): Scene {
  const { proof, step: current } = prover;
  const { root, number } = current.section;
  const byNode = new Map<TreeNode | undefined, Step>(
    proof.steps(current.section).map((step) => [step.node, step]),
  );
  /** The step in which a node is the opponent's move, or the reply. */
  const stepOf = (node: TreeNode): Step | undefined =>
    byNode.get(node) ?? (byNode.get(node.parent)?.reply === node ? byNode.get(node.parent) : undefined);

  const isShut = (node: TreeNode): boolean => {
    const step = stepOf(node);
    if (!step) return true;
    return node === step.end ? proof.isLeaf(step) || prover.conceals(step) : prover.concealsReply(step);
  };
  /** Of a crowd of cases, the page that holds the current one. */
  const casesShown = ({ moves }: TreeNode): Move[] => {
    const size = proof.isShort ? moves.length : shownAtFirst(moves.length) + prover.moreCases;
    const first = Math.floor(Math.max(0, moves.indexOf(current.node.move)) / size) * size;
    return moves.slice(first, first + size);
  };
  const outline = outlineOf(root, 'strategy', {
    isShut,
    inGameOrder: true,
    count: (node, available) => (node.moverWins ? available : 0),
    extra: (node) => (node.moverWins || isShut(node) ? [] : casesShown(node)),
    pinned: prover.feedback?.end ?? prover.selected,
  });

  return {
    outline,
    view: 'strategy',
    legend: number > 0 ? proof.argument.bounds?.legend : undefined,
    value(node) {
      const step = stepOf(node);
      // The root's value is that of its best case, and would give that answer away.
      const isHidden =
        node === root
          ? proof.steps(current.section).some((each) => prover.conceals(each))
          : step && prover.conceals(step);
      return isHidden ? 'blank' : 'shown';
    },
    tag(node) {
      const step = stepOf(node);
      if (step?.kind !== 'case') return undefined;
      const kind = statusOf(prover, step);
      const ground = prover.conceals(step) ? undefined : proof.ground(step);
      return {
        kind,
        text: `${MARKS[kind]} ${ground?.kind === 'lemma' ? sectionName(ground.lemma) : step.numbers.join('.')}`,
      };
    },
  };
}
