import { OutOfReachError } from '../../base/errors';
import type { TreeRecord } from '../tree/record';
import { codePointName } from './code-point';

/** Gambit takes only ASCII, with single spaces, and versions differ on backslashes. */
function quoted(text: string): string {
  const ascii = text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[^ -~]|\\/gu, (letter) => `[${codePointName(letter)}]`);
  return `"${ascii.replaceAll('"', '\\"')}"`;
}

function payoffsOf({ payoffs }: TreeRecord): string {
  if (!payoffs)
    throw new OutOfReachError('A Gambit file needs a payoff at every leaf, and some are not known.');
  return `{ ${payoffs.join(', ')} }`;
}

/**
 * The tree as a Gambit extensive-form game. Its reader is stricter than its manual: nodes and information sets
 * have empty labels, and every decision node and leaf has a fresh number.
 */
export function writeEfg(root: TreeRecord, title: string, meaning: string): string {
  const lines = [
    `EFG 2 R ${quoted(title)} { "Player 1" "Player 2" }`,
    quoted(
      `${meaning} Where the tree is cut short, they are those of best play from there. ${root.leftOut ?? ''}`.trimEnd(),
    ),
    '',
  ];
  const numbers = { 1: 0, 2: 0, chance: 0, leaf: 0 };
  const visit = (node: TreeRecord): void => {
    const { mover, children } = node;
    if (mover === null || children.length === 0)
      return void lines.push(`t "" ${++numbers.leaf} "" ${payoffsOf(node)}`);
    if (mover === 'chance' && node.more)
      throw new OutOfReachError('A Gambit file needs every move of chance, and some are folded away.');
    const moves = children.map(({ name = '', odds }) => [quoted(name), odds].filter(Boolean).join(' '));
    const owner = mover === 'chance' ? 'c ""' : `p "" ${mover}`;
    lines.push(`${owner} ${++numbers[mover]} "" { ${moves.join(' ')} } 0`);
    children.forEach(visit);
  };
  visit(root);
  return `${lines.join('\n')}\n`;
}
