// Information sets in a drawing: a line that is drawn unlike the move into the same node joins two nodes that a
// player cannot tell apart.
import { InputError } from '../../../base/errors';
import { lettered } from '../../../base/words';
import type { DotEdge, DotGraph } from '../../../formats/graph';
import { quote } from '../../../formats/text';

/** The ways in which an edge is set apart from an ordinary move. */
function marksOf({ attributes: { style = '', dir, arrowhead, constraint } }: DotEdge): boolean[] {
  return [
    /dashed|dotted/.test(style),
    dir === 'none' || dir === 'both' || arrowhead === 'none',
    constraint === 'false',
  ];
}

function joiningLines(edges: readonly DotEdge[]): DotEdge[] {
  const tails = new Set(edges.map(({ from }) => from));
  const plainest = new Map<string, boolean[]>();
  for (const edge of edges)
    plainest.set(
      edge.to,
      marksOf(edge).map((mark, index) => mark && (plainest.get(edge.to)?.[index] ?? true)),
    );
  return edges.filter((edge) => {
    const [isDashed, ...others] = marksOf(edge).map((mark, index) => mark && !plainest.get(edge.to)?.[index]);
    return others.includes(true) || (isDashed && tails.has(edge.to));
  });
}

/** The drawing without those lines, and with a `set` on the nodes that they joined. */
export function withDrawnSets(drawing: DotGraph, notes: string[]): DotGraph {
  const lines = new Set(joiningLines(drawing.edges));
  if (lines.size === 0) return drawing;
  const edges = drawing.edges.filter((edge) => !lines.has(edge));
  const tails = new Set(edges.map(({ from }) => from));
  const groups = new Map<string, string[]>();
  for (const { from, to, line } of lines) {
    if (!tails.has(from) || !tails.has(to))
      throw new InputError(
        `Line ${line}: the line from ${quote(from)} to ${quote(to)} looks like an information set, and nobody moves at a leaf. If it is a move, draw it like the others.`,
      );
    const [small, large] = [from, to].map((id) => groups.get(id) ?? [id]).sort((a, b) => a.length - b.length);
    if (small === large) continue;
    groups.set(large[0], large);
    for (const id of small) {
      large.push(id);
      groups.set(id, large);
    }
  }
  const names = new Map([...new Set(groups.values())].map((group, place) => [group, lettered(place)]));
  const nodes = new Map(
    [...drawing.nodes].map(([id, node]) => {
      const set = names.get(groups.get(id) ?? []);
      return [id, set ? { ...node, attributes: { ...node.attributes, set } } : node];
    }),
  );
  const [{ from, to }] = lines;
  notes.push(`A line such as that from ${quote(from)} to ${quote(to)} is taken to join an information set.`);
  return { ...drawing, nodes, edges };
}
