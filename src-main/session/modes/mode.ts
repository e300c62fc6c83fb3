import type { Scene } from '../../figures/tree/scene';
import type { Move } from '../../core/game';
import type { TreeNode } from '../../core/tree/node';

/** One way of working with a solved game. The tree, the board and the side panel all follow `selected`. */
export interface Mode<Panel> {
  readonly selected: TreeNode;
  /** Changes when the tree is so different that the window should fit it afresh. */
  readonly frame: string;
  /** Whether the user has asked to see the tree whole, however small that makes it. */
  readonly isSurvey?: boolean;
  readonly hidesValues: boolean;
  /** Whether a move made on the board would do anything. */
  readonly takesMoves: boolean;
  scene(): Scene;
  panel(): Panel;
  select(node: TreeNode): void;
  /** A legal move from the selected node, made on the board or in the panel. */
  play(move: Move): void;
  showMore?(node: TreeNode): void;
}
