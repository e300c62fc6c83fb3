import type { Figure, FigureNode } from '../../src-main/figures/tree/figure';

/** The area that a node and everything below it takes up, and how many nodes that is. */
export interface Extent {
  left: number;
  right: number;
  bottom: number;
  size: number;
}

/** More than any badge or tag reaches below the centre of its node. */
const TAIL = 70;

function ownExtent(node: FigureNode): Extent {
  const extent = { left: node.x, right: node.x, bottom: node.y + TAIL, size: 1 };
  for (const label of [node, node.badge, node.tag, node.note, node.edge?.label, node.edge?.cost]) {
    if (!label) continue;
    extent.left = Math.min(extent.left, label.x - label.width / 2);
    extent.right = Math.max(extent.right, label.x + label.width / 2);
  }
  return extent;
}

/** A figure with the links that walking and culling need. */
export class FigureIndex {
  private readonly byId = new Map<string, FigureNode>();
  private readonly children = new Map<FigureNode, FigureNode[]>();
  private readonly extents = new Map<FigureNode, Extent>();

  constructor(readonly figure: Figure) {
    for (const node of figure.nodes) {
      this.byId.set(node.id, node);
      this.children.set(node, []);
      this.extents.set(node, ownExtent(node));
      if (node.parent >= 0) this.childrenOf(figure.nodes[node.parent]).push(node);
    }
    for (const node of figure.nodes.slice(1).reverse()) {
      const [own, above] = [this.extentOf(node), this.extentOf(figure.nodes[node.parent])];
      above.left = Math.min(above.left, own.left);
      above.right = Math.max(above.right, own.right);
      above.bottom = Math.max(above.bottom, own.bottom);
      above.size += own.size;
    }
  }

  get root(): FigureNode {
    return this.figure.nodes[0];
  }

  find(id: string): FigureNode | undefined {
    return this.byId.get(id);
  }

  parentOf(node: FigureNode): FigureNode | undefined {
    return node.parent < 0 ? undefined : this.figure.nodes[node.parent];
  }

  childrenOf(node: FigureNode): FigureNode[] {
    return this.children.get(node) ?? [];
  }

  extentOf(node: FigureNode): Extent {
    return this.extents.get(node) ?? ownExtent(node);
  }

  /** From a node up to the root. */
  lineOf(node: FigureNode | undefined): FigureNode[] {
    const line: FigureNode[] = [];
    for (let each = node; each; each = this.parentOf(each)) line.push(each);
    return line;
  }

  /** The next node to the left (−1) or right (1) in the same row. */
  neighbour(node: FigureNode, direction: -1 | 1): FigureNode | undefined {
    const row = this.figure.nodes.filter(({ level }) => level === node.level);
    return row[row.indexOf(node) + direction];
  }
}
