// A tree for Graphviz. Labels and shapes are for the eye; the game is stated in attributes that Graphviz passes over.
import { exactText, negate, parseExact } from '../../base/exact';
import { counted } from '../../base/words';
import { dotString } from '../../formats/names';
import type { TreeRecord } from '../tree/record';

/** The graph's `format`, which tells the reader to trust the attributes and leave the labels alone. */
export const TREE_FORMAT = 'riposte-tree';

export const MOVER_SHAPES = {
  1: 'ellipse',
  2: 'box',
  3: 'hexagon',
  4: 'octagon',
  5: 'house',
  6: 'trapezium',
  chance: 'diamond',
};

type Text = string | null | undefined;

/** Graphviz takes a long string only if it is broken over lines. */
function quoted(text: string): string {
  const pieces = text.replace(/[^\P{Cc}\n]|\p{Cs}/gu, ' ').match(/.{1,1000}/gsu) ?? [];
  return `"${pieces.map((piece) => dotString(piece).slice(1, -1)).join('\\\n')}"`;
}

/** A node, an edge or the graph, with the lines of its label. Graphviz reads entities even in plain labels. */
export function dotStatement(
  subject: string,
  label: readonly Text[],
  attributes: Readonly<Record<string, string | number | false | null | undefined>>,
): string {
  const shown = label.filter(Boolean).join('\n').replaceAll('&', '&amp;');
  const stated = Object.entries(attributes).flatMap(([key, value]) => {
    if (!value) return [];
    const isWord = typeof value === 'number' || /^(shape|style|game|ordering|labelloc)$/.test(key);
    return `${key}=${isWord ? value : quoted(value)}`;
  });
  return `  ${subject} [${[`label=${quoted(shown)}`, ...stated].join(', ')}];`;
}

function payoffOf([first, second]: readonly string[]): string {
  return exactText(negate(parseExact(first))) === second ? first : `(${first}, ${second})`;
}

function nodeLine(id: string, record: TreeRecord): string {
  const { label: name, winner, payoffs, mover, folded, repeats, note, children } = record;
  const value = record.value ?? (!winner && payoffs && `(${payoffs.join(', ')})`);
  const worth = [winner && (winner === 'draw' ? winner : `P${winner} wins`), value && `value ${value}`];
  return dotStatement(
    id,
    [
      name,
      worth.filter(Boolean).join(', '),
      repeats ? `as ${counted(repeats, 'move')} before` : undefined,
      note,
    ],
    {
      repeats,
      name,
      player: mover,
      payoff: children.length === 0 && payoffs && payoffOf(payoffs),
      shape: mover !== null && mover !== 1 && MOVER_SHAPES[mover],
      peripheries: mover === null && 2,
      style: (folded ?? repeats) && 'dashed',
    },
  );
}

/** Player 1 moves at ellipses and Player 2 at boxes; the game goes on below dashed nodes. */
export function writeDot(root: TreeRecord, title: string): string {
  const graph = { game: 'tree', format: TREE_FORMAT, comment: root.leftOut, labelloc: 't', ordering: 'out' };
  const lines = [dotStatement('graph', [title], graph)];
  let count = 0;
  const visit = (node: TreeRecord): string => {
    const id = `n${count++}`;
    lines.push(nodeLine(id, node));
    for (const child of node.children) {
      const { move, name, odds, optimal } = child;
      const style = optimal === false && 'dashed';
      lines.push(dotStatement(`${id} -> ${visit(child)}`, [move, odds], { move: name, odds, style }));
    }
    if (node.more)
      lines.push(
        dotStatement(`${id}more`, [`${node.more} more`], { omitted: node.more, shape: 'plaintext' }),
        dotStatement(`${id} -> ${id}more`, [], { style: 'dotted' }),
      );
    return id;
  };
  visit(root);
  return ['digraph tree {', ...lines, '}', ''].join('\n');
}
