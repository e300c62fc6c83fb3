// The part of the Search panel that is about a depth limit.
import type { NamedEstimate } from '../../../core/game';
import { rowOf, type DepthRow, type Finished } from '../../../core/search/depths';
import type { TreeNode } from '../../../core/tree/node';
import type { Glossary } from '../../../language/glossary';

export interface LimitPanel {
  readonly offered: readonly NamedEstimate[];
  /** Only where the estimate is an expression. */
  readonly glossary?: Glossary;
  readonly canCompare: boolean;
  /** The choice and the work at each depth so far. An exercise has none. */
  readonly rows: readonly DepthRow[];
}

export function limitPanel(root: TreeNode, depths: readonly Finished[]): LimitPanel | undefined {
  const { estimates } = root.solved.game;
  if (!estimates) return undefined;
  return {
    offered: estimates.offered,
    glossary: estimates.glossary,
    canCompare: root.value.payoffs !== undefined,
    rows: depths.map((finished) => rowOf(root, finished)),
  };
}
