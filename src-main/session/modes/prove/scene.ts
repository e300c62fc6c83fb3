import type { Move } from '../../../core/rules';
import type { TreeNode } from '../../../core/tree/node';
import { outlineOf, shownAtFirst } from '../../../core/tree/outline';
import type { Scene } from '../../../figures/tree/scene';
import type { Step } from '../../../proofs/proof';
import { sectionName } from '../../../proofs/wording';
import type { CaseReader } from './reader';

export type CaseStatus = 'closed' | 'current' | 'open';

const LEMMA_LEGEND = 'Badge: the change in Player 1’s lead from the top node to the end, under best play.';
const MARKS = { closed: '✓', current: '●', open: '○' };

/** A step with cases under it is closed when they all are. */
export function statusOf(reader: CaseReader, step: Step): CaseStatus {
  if (step === reader.step && !reader.isFinished) return 'current';
  const { proof } = reader;
  if (step.kind !== 'case' || proof.isLeaf(step)) return reader.isClosed(step) ? 'closed' : 'open';
  const below = proof
    .steps(step.section)
    .filter((other) => other.node.isWithin(step.node) && proof.isLeaf(other));
  return below.every((other) => reader.isClosed(other)) ? 'closed' : 'open';
}

/** The tree of the claim or lemma being read, down to where its cases close. */
export function proofScene(reader: CaseReader): Scene {
  const { proof, step: current } = reader;
  const { root, number } = current.section;
  const byNode = new Map(proof.steps(current.section).map((step) => [step.node, step]));
  /** The step in which a node is the opponent's move, or a reply. */
  const stepOf = (node: TreeNode): Step | undefined =>
    byNode.get(node) ??
    (node.parent?.isStrategistsTurn && node.parent.reply === node.move ? stepOf(node.parent) : undefined);

  const isShut = (node: TreeNode): boolean => {
    const step = stepOf(node);
    if (!step) return true;
    return node === step.end ? proof.isLeaf(step) || reader.conceals(step) : reader.concealsReply(step);
  };
  /** Of dozens of cases, the page that holds the current one. */
  const casesShown = ({ moves }: TreeNode): Move[] => {
    const size = proof.isShort ? moves.length : shownAtFirst(moves.length) + reader.moreCases;
    const first = Math.floor(Math.max(0, moves.indexOf(current.node.move)) / size) * size;
    return moves.slice(first, first + size);
  };
  const outline = outlineOf(root, 'strategy', {
    isShut,
    inGameOrder: true,
    count: (node, available) => (node.isStrategistsTurn ? available : 0),
    extra: (node) => (node.isStrategistsTurn || isShut(node) ? [] : casesShown(node)),
    pinned: reader.feedback?.end ?? reader.selected,
  });

  return {
    outline,
    view: 'strategy',
    legend: number > 0 && root.rules.score ? LEMMA_LEGEND : undefined,
    value(node) {
      const step = stepOf(node);
      // The root's value is that of its best case, and would give that answer away.
      const isHidden =
        node === root
          ? proof.steps(current.section).some((each) => reader.conceals(each))
          : step && reader.conceals(step);
      return isHidden ? 'blank' : 'shown';
    },
    tag(node) {
      const step = stepOf(node);
      if (step?.kind !== 'case') return undefined;
      const kind = statusOf(reader, step);
      const ground = reader.conceals(step) ? undefined : proof.ground(step);
      return {
        kind,
        text: `${MARKS[kind]} ${ground?.kind === 'lemma' ? sectionName(ground.lemma) : step.numbers.join('.')}`,
      };
    },
  };
}
