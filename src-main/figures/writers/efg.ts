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

function payoffs({ value, winner }: TreeRecord, scored: boolean): string {
  const first = scored ? value : winner && (winner === 1 ? '1' : '-1');
  if (first === null)
    throw new OutOfReachError('A Gambit file needs a payoff at every leaf, and some are not known.');
  const second = first === '0' ? first : first.startsWith('-') ? first.slice(1) : `-${first}`;
  return `{ ${first}, ${second} }`;
}

/**
 * The tree as a Gambit extensive-form game. Its reader is stricter than its manual: nodes and information sets
 * have empty labels, and every decision node and leaf has a fresh number.
 */
export function writeEfg(root: TreeRecord, title: string, scored: boolean): string {
  const meaning = scored
    ? "Payoffs are each player's final lead. A tie goes to Player 2."
    : 'Payoffs are 1 for a win and -1 for a loss.';
  const lines = [
    `EFG 2 R ${quoted(title)} { "Player 1" "Player 2" }`,
    quoted(
      `${meaning} Where the tree is cut short, they are those of best play from there. ${root.leftOut ?? ''}`.trimEnd(),
    ),
    '',
  ];
  const numbers = { 1: 0, 2: 0, leaf: 0 };
  const visit = (node: TreeRecord): void => {
    const { mover, children } = node;
    if (mover === null || children.length === 0)
      return void lines.push(`t "" ${++numbers.leaf} "" ${payoffs(node, scored)}`);
    lines.push(
      `p "" ${mover} ${++numbers[mover]} "" { ${children.map(({ name = '' }) => quoted(name)).join(' ')} } 0`,
    );
    children.forEach(visit);
  };
  visit(root);
  return `${lines.join('\n')}\n`;
}
