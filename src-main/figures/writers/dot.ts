import { dotString } from '../../formats/names';
import type { TreeRecord } from '../tree/record';

/** Graphviz reads entities even in plain labels, and takes a long string only in pieces. */
function label(lines: readonly (string | null | undefined)[]): string {
  const text = lines
    .filter(Boolean)
    .join('\n')
    .replace(/[^\P{Cc}\n]|\p{Cs}/gu, ' ');
  const pieces = text.match(/.{1,1000}/gsu) ?? [''];
  return pieces.map((piece) => dotString(piece.replaceAll('&', '&amp;'))).join(' + ');
}

function nodeLine(id: string, record: TreeRecord): string {
  const { label: name, winner, payoffs, mover, folded, note } = record;
  const value = record.value ?? (!winner && payoffs && `(${payoffs.join(', ')})`);
  const worth = [winner && (winner === 'draw' ? winner : `P${winner} wins`), value && `value ${value}`]
    .filter(Boolean)
    .join(', ');
  const look = [
    mover === 2 && 'shape=box',
    mover === 'chance' && 'shape=diamond',
    mover === null && 'peripheries=2',
    folded && 'style=dashed',
  ];
  return `${id} [${[`label=${label([name, worth, note])}`, ...look.filter(Boolean)].join(', ')}];`;
}

/** The tree for Graphviz. Player 1 moves at ellipses and Player 2 at boxes; the game goes on below dashed nodes. */
export function writeDot(root: TreeRecord, title: string): string {
  const lines = [`graph [label=${label([title])}, labelloc=t, ordering=out];`];
  if (root.leftOut) lines.push(`comment=${dotString(root.leftOut)};`);
  let count = 0;
  const visit = (node: TreeRecord): string => {
    const id = `n${count++}`;
    lines.push(nodeLine(id, node));
    for (const child of node.children) {
      const childId = visit(child);
      lines.push(
        `${id} -> ${childId} [label=${label([child.move, child.odds])}${child.optimal === false ? ', style=dashed' : ''}];`,
      );
    }
    if (node.more)
      lines.push(
        `${id}more [label="${node.more} more", shape=plaintext];`,
        `${id} -> ${id}more [style=dotted];`,
      );
    return id;
  };
  visit(root);
  return `digraph tree {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}
