import type { Line, Move } from '../rules';
import { childId, lineId, ROOT_ID, type TreeNode } from './node';
import { shownAtFirst, type Expansion } from './outline';

/** A user's choice for one node: folded (0), open as usual ('open'), or open to that many moves. */
export interface Fold {
  readonly line: Line;
  readonly shown: number | 'open';
}

/** About a second's work, during which the window waits. */
const MOST_MOVES_WEIGHED = 1_500_000;

/** What the user has unfolded. It is kept as lines, so it outlives edits and goes into a study. */
export class Unfolding {
  private readonly choices: Map<string, Fold>;
  /** Node id → the moves from it that some trail takes. */
  private readonly trailMoves = new Map<string, Move[]>();
  private revealed: Line[] = [];

  constructor(folds: readonly Fold[] = [], trails: readonly Line[] = []) {
    this.choices = new Map(folds.map((fold) => [lineId(fold.line), fold]));
    for (const trail of trails) this.addTrail(trail);
  }

  get folds(): Fold[] {
    return [...this.choices.values()];
  }

  /** Single lines, such as best play, shown without their side branches. */
  get trails(): readonly Line[] {
    return this.revealed;
  }

  set(node: TreeNode, shown: Fold['shown']): void {
    this.choices.set(node.id, { line: node.line, shown });
  }

  /** Makes the line to a node visible, and keeps it so. */
  reveal(node: TreeNode): void {
    for (const above of node.path.slice(0, -1)) if (this.isFolded(above)) this.set(above, 'open');
    this.addTrail(node.line);
  }

  get isEmpty(): boolean {
    return this.choices.size === 0 && this.revealed.length === 0;
  }

  /** Follows `usual` wherever the user has made no choice. */
  expansion(usual: Expansion, pinned?: TreeNode): Expansion {
    return {
      pinned,
      mostMoves: MOST_MOVES_WEIGHED,
      mayRepeat: usual.mayRepeat && ((node) => !this.choices.get(node.id)?.shown),
      isShut: (node) => (this.choices.has(node.id) ? this.isFolded(node) : usual.isShut(node)),
      extra: (node) => (this.isFolded(node) ? [] : (this.trailMoves.get(node.id) ?? [])),
      count: (node, available) => {
        const shown = this.choices.get(node.id)?.shown ?? usual.count(node, available);
        return shown === 'open' ? shownAtFirst(available) : shown;
      },
    };
  }

  private isFolded(node: TreeNode): boolean {
    return this.choices.get(node.id)?.shown === 0;
  }

  private addTrail(trail: Line): void {
    let id = ROOT_ID;
    let isNew = false;
    for (const move of trail) {
      const moves = this.trailMoves.get(id) ?? [];
      isNew = !moves.includes(move);
      if (isNew) this.trailMoves.set(id, [...moves, move]);
      id = childId(id, move);
    }
    if (!isNew) return;
    const isPrefix = (line: Line): boolean => line.every((move, index) => trail[index] === move);
    this.revealed = [...this.revealed.filter((line) => !isPrefix(line)), trail];
  }
}
