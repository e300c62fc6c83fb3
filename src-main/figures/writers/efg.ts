import { OutOfReachError } from '../../base/errors';
import type { Mover } from '../../core/rules';
import type { TreeRecord } from '../tree/record';
import { codePointName } from './code-point';

/** In the file's comment. What the tree leaves out comes after it. */
export const CUT_SHORT = 'Where the tree is cut short, they are those of best play from there.';

/** Gambit takes only ASCII, with single spaces, and versions differ on backslashes. */
function quoted(text: string): string {
  const ascii = text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[^ -~]|\\|\[(?=U\+)/gu, (letter) => `[${codePointName(letter)}]`);
  return `"${ascii.replaceAll('"', '\\"')}"`;
}

/**
 * Writes nodes, a line each. Gambit's reader is stricter than its manual: nodes and information sets have empty
 * labels, and every decision node and leaf has a fresh number.
 */
export function efgNodeWriter(): (
  mover: Mover | null,
  moves: readonly Pick<TreeRecord, 'name' | 'odds'>[],
  payoffs?: readonly string[],
) => string {
  const numbers = { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, chance: 0, leaf: 0 };
  return (mover, moves, payoffs) => {
    if (mover !== null && moves.length > 0) {
      const actions = moves.map(({ name = '', odds }) => [quoted(name), odds].filter(Boolean).join(' '));
      return `${mover === 'chance' ? 'c ""' : `p "" ${mover}`} ${++numbers[mover]} "" { ${actions.join(' ')} } 0`;
    }
    if (!payoffs)
      throw new OutOfReachError('A Gambit file needs a payoff at every leaf, and some are not known.');
    return `t "" ${++numbers.leaf} "" { ${payoffs.join(', ')} }`;
  };
}

/** The tree as a Gambit extensive-form game. */
export function writeEfg(root: TreeRecord, title: string, meaning: string): string {
  const lines = [
    `EFG 2 R ${quoted(title)} { "Player 1" "Player 2" }`,
    quoted(`${meaning} ${CUT_SHORT} ${root.leftOut ?? ''}`.trimEnd()),
    '',
  ];
  const write = efgNodeWriter();
  const visit = ({ mover, children, more, payoffs }: TreeRecord): void => {
    if (mover === 'chance' && more)
      throw new OutOfReachError('A Gambit file needs every move of chance, and some are folded away.');
    lines.push(write(mover, children, payoffs));
    children.forEach(visit);
  };
  visit(root);
  return `${lines.join('\n')}\n`;
}
