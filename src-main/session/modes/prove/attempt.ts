import type { Picture } from '../../../core/picture';
import type { Line, Move } from '../../../core/rules';
import type { TreeNode } from '../../../core/tree/node';
import { WINDOW_PALETTE } from '../../../figures/drawing/palette';
import type { Scene } from '../../../figures/tree/scene';
import { lineOf, type Attempt, type Exercise, type Verdict } from '../../../proofs/ideas/idea';
import { exampleScene } from '../../../proofs/written/scene';
import type { Presenter } from '../presenter';

export interface AttemptPanel {
  readonly kind: 'attempt';
  readonly task: string;
  readonly attempt: Attempt;
  /** Each of these is absent where the exercise has no use for it. */
  readonly openings?: readonly { readonly move: Move; readonly label: string }[];
  readonly mirrors?: readonly string[];
  readonly board?: Picture;
  readonly verdict?: Verdict;
}

/** Any other opening can be played on the board. */
const MOST_LISTED = 500;

/** The exercise of an idea: the learner's own strategy is judged, and the tree shows the line that beats it. */
export class AttemptReader implements Presenter<AttemptPanel> {
  readonly hidesValues = true;
  readonly attempt: Attempt;
  private readonly verdict?: Verdict;
  private shown: { scene: Scene; selected: TreeNode };

  constructor(
    private readonly root: TreeNode,
    private readonly exercise: Exercise,
    { opening, ...rest }: Attempt,
    private readonly replace: (attempt: Attempt) => void,
  ) {
    const canOpen = exercise.hasOpening && opening !== undefined && root.moves.includes(opening);
    this.attempt = canOpen ? { opening, ...rest } : rest;
    this.verdict = exercise.judge(this.attempt);
    const tag = this.verdict?.line && 'beaten';
    const { scene, selected } = exampleScene(root, {
      lines: [{ moves: this.line, tag }],
      selected: this.line,
    });
    this.shown = {
      scene: { ...scene, legend: tag ? 'A line that beats your strategy.' : 'Your strategy starts here.' },
      selected,
    };
  }

  get selected(): TreeNode {
    return this.shown.selected;
  }

  get frame(): string {
    return `attempt ${this.line.join()}`;
  }

  get takesMoves(): boolean {
    return this.exercise.hasOpening && this.selected === this.root;
  }

  private get line(): Line {
    return this.verdict?.line ?? lineOf(this.attempt.opening);
  }

  select(node: TreeNode): void {
    this.shown = { scene: { ...this.shown.scene, lit: node }, selected: node };
  }

  /** Makes it the opening, or with no move leaves the strategy without one. */
  play(opening?: Move): void {
    const pairs = this.attempt.pairs?.filter((pair) => !pair.some((cell) => cell === opening));
    this.replace({ ...this.attempt, opening, pairs });
  }

  chooseMirror(mirror: string): void {
    this.replace({ ...this.attempt, mirror });
  }

  /** Parts two cells that are a pair. Otherwise it pairs them, and parts them from any others. */
  pair(first: string, second: string): void {
    const { pairs = [] } = this.attempt;
    const werePaired = pairs.some((pair) => pair.includes(first) && pair.includes(second));
    const others = pairs.filter((pair) => !pair.includes(first) && !pair.includes(second));
    this.replace({ ...this.attempt, pairs: werePaired ? others : [...others, [first, second]] });
  }

  scene(): Scene {
    return this.shown.scene;
  }

  panel(): AttemptPanel {
    const { root, exercise, attempt, verdict } = this;
    const moves = root.moves.filter((move, index) => index < MOST_LISTED || move === attempt.opening);
    return {
      kind: 'attempt',
      task: exercise.task,
      attempt,
      openings: exercise.hasOpening
        ? moves.map((move) => ({ move, label: root.wording.moveLabel(move) }))
        : undefined,
      mirrors: exercise.mirrors?.(attempt),
      board: exercise.board?.(attempt, WINDOW_PALETTE),
      verdict,
    };
  }
}
