import type { TreeNode } from '../../core/tree/node';
import type { Outline } from '../../core/tree/outline';
import type { View } from '../../core/tree/views';
import type { TagKind } from './figure';

/** What to draw: an outline, and what to say or withhold about its nodes. */
export interface Scene {
  readonly outline: Outline;
  /** 'play' is a game in progress, which claims nothing about the moves that it shows. */
  readonly view: View | 'play';
  /** The cap that cut the outline short, if one did: "50,000 nodes". */
  readonly cap?: string;
  /** Every value is shown by default. A blank keeps its place. */
  readonly value?: (node: TreeNode) => 'shown' | 'blank' | 'absent';
  /** Leaves a node's label, and its edge's, blank. */
  readonly conceals?: (node: TreeNode) => boolean;
  /** Replaces the count under a node that shows no children. */
  readonly tag?: (node: TreeNode) => { text: string; kind: TagKind } | undefined;
  /** Replaces the game's own account of what a badge means. */
  readonly legend?: string;
  /** Node id → the user's note. */
  readonly notes?: ReadonlyMap<string, string>;
}
