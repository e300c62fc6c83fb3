import { TreeNode } from '../../core/tree/node';
import type { Room } from '../../figures/tree/look';
import { openSolution, type OpenSolution, type Solution } from '../../games/registry';
import type { Note, Places } from '../../study/study';
import { Explorer } from '../modes/explore/explorer';
import { Proofs } from '../modes/prove/proofs';

/** One solution, and the user's place in its tree and in its proofs. */
export class Stage {
  readonly solved: OpenSolution;
  readonly root: TreeNode;
  readonly explorer: Explorer;
  readonly proofs: Proofs;

  constructor(
    readonly solution: Solution,
    { view, proof }: Places,
    notes: () => readonly Note[],
    room: () => Room,
  ) {
    this.solved = openSolution(solution);
    this.root = new TreeNode(this.solved);
    this.explorer = new Explorer(this.root, view, notes, room);
    this.proofs = new Proofs(this.root, proof);
  }

  get places(): Places {
    return { view: this.explorer.place, proof: this.proofs.place };
  }
}
