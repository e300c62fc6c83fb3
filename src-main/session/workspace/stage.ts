import { TreeNode } from '../../core/tree/node';
import { openSolution, type OpenSolution, type Solution } from '../../games/registry';

/** One solution of the game on show, and its tree. */
export class Stage {
  readonly solved: OpenSolution;
  readonly root: TreeNode;

  constructor(readonly solution: Solution) {
    this.solved = openSolution(solution);
    this.root = new TreeNode(this.solved);
  }
}
