import { listed } from '../../base/words';
import type { TreeNode } from '../../core/tree/node';
import { flatten } from '../../core/tree/outline';
import { textWidth } from '../drawing/measure';
import type { Scene } from './scene';

const isReply = ({ view, outline }: Scene, node: TreeNode): boolean =>
  view === 'strategy' && node !== outline.node && node.parent?.isStrategistsTurn === true;

/** The scene as an exercise: values, and the winner's replies, are left to the reader. */
export function asWorksheet(scene: Scene): Scene {
  const nodes = flatten(scene.outline).map(({ node }) => node);
  const replies = nodes.filter((node) => isReply(scene, node));
  const longest = (texts: string[]): string =>
    texts.reduce((a, b) => (textWidth(b, 12) > textWidth(a, 12) ? b : a), '');
  const blanks = {
    node: longest(replies.map(({ wording, position }) => wording.nodeLabel(position))),
    edge: longest(replies.map(({ wording, parent, move }) => wording.edgeLabel(parent?.position, move))),
    badge: longest(nodes.map(({ valueText }) => valueText)),
  };
  return {
    ...scene,
    value: () => 'blank',
    conceals: (node) => isReply(scene, node),
    blanks,
    notes: undefined,
  };
}

/** The worksheet filled in, with a note wherever another reply would be just as right. */
export function asAnswerKey(scene: Scene): Scene {
  const notes = new Map(scene.notes);
  for (const { node } of flatten(scene.outline)) {
    const rivals = isReply(scene, node) ? (node.parent?.options ?? []) : [];
    const names = rivals
      .filter(({ move, optimal }) => optimal && move !== node.move)
      .map(({ move }) => node.wording.moveLabel(move));
    if (names.length === 0) continue;
    notes.set(node.id, `Equally good: ${listed(names, 12)}. ${notes.get(node.id) ?? ''}`.trim());
  }
  return { ...scene, value: undefined, notes };
}
