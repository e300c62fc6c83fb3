import { counted, grouped, superscript } from '../../base/words';
import type { TreeNode } from './node';
import { movesInView, type View } from './views';

/** How many moves one count may weigh before it settles for a lower bound. */
const EFFORT = 150;
const WRITTEN_OUT = 9999;

/** `base^exponent`, written as a power once it is long. */
export function power(base: number, exponent: bigint): string {
  if (base === 1) return '1';
  const value = base ** Number(exponent);
  return value <= WRITTEN_OUT ? grouped(value) : `${base}${superscript(exponent)}`;
}

/** The number of complete lines below a node, where the game's shape gives it away. */
export function linesByShape(node: TreeNode, view: View): string | undefined {
  const shape = node.rules.shape?.(node.position);
  if (!shape) return undefined;
  if (view === 'all' || shape.branching === 1) return power(shape.branching, shape.plies);
  if (view === 'optimal' || !node.strategist) return undefined;
  return power(shape.branching, (shape.plies + (node.isStrategistsTurn ? 0n : 1n)) / 2n);
}

/** Counts level by level, merging equal positions. Every level's count is a lower bound on the next. */
function search(node: TreeNode, view: View, deadline: number): string {
  let level = new Map([[node.key, { node, ways: 1 }]]);
  let finished = 0;
  for (let effort = 0; level.size > 0;) {
    const entries = [...level.values()];
    const first = effort === 0;
    effort += entries.length * Math.max(1, entries[0].node.moves.length);
    if ((effort > EFFORT || performance.now() > deadline) && !first) {
      return `${grouped(entries.reduce((sum, { ways }) => sum + ways, finished))}+ lines`;
    }
    level = new Map();
    for (const { node: parent, ways } of entries) {
      if (parent.isOver) finished += ways;
      for (const child of movesInView(parent, view).map((move) => parent.child(move))) {
        if (child.repeated) return 'lines that repeat';
        level.set(child.key, { node: child, ways: ways + (level.get(child.key)?.ways ?? 0) });
      }
    }
    if ([...level.values()].some(({ ways }) => finished + ways > WRITTEN_OUT)) {
      return `${grouped(WRITTEN_OUT)}+ lines`;
    }
  }
  return counted(finished, 'line');
}

const searched = new WeakMap<TreeNode, Partial<Record<View, string>>>();

/** Says how much lies below folded nodes. One counter serves one figure, and bounds its total cost. */
export class LineCounter {
  private searchesLeft = 200;
  private millisecondsLeft = 300;

  constructor(private readonly view: View) {}

  below(node: TreeNode): string {
    const exact = linesByShape(node, this.view);
    if (exact) return exact === '1' ? '1 line' : `${exact} lines`;
    const counts = searched.get(node) ?? {};
    if (!counts[this.view] && this.searchesLeft-- > 0 && this.millisecondsLeft > 0) {
      // Only written rules can be slow enough to need the clock.
      const began = performance.now();
      counts[this.view] = search(
        node,
        this.view,
        node.rules.written ? began + this.millisecondsLeft : Infinity,
      );
      if (node.rules.written) this.millisecondsLeft -= performance.now() - began;
      searched.set(node, counts);
    }
    return counts[this.view] ?? counted(node.moves.length, 'move');
  }
}
