import type { Move } from '../rules';
import type { TreeNode } from './node';

export const VIEWS = ['strategy', 'optimal', 'all'] as const;
export type View = (typeof VIEWS)[number];

/** The moves that a view keeps, best first. Where values are unknown, nothing is pruned. */
export function movesInView(node: TreeNode, view: View): Move[] {
  if (view === 'strategy' && node.isStrategistsTurn && node.reply !== undefined) return [node.reply];
  const kept = view === 'optimal' ? node.options.filter(({ optimal }) => optimal !== false) : node.options;
  return kept.map(({ move }) => move);
}
