import { OutOfReachError } from '../../base/errors';
import { PLAYERS, type Mover } from '../../core/rules';
import { nameOf } from '../../core/words';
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

export function efgHeading(title: string, players: readonly string[]): string {
  const names = players.map((_, place) => quoted(nameOf({ players }, PLAYERS[place])));
  return `EFG 2 R ${quoted(title)} { ${names.join(' ')} }`;
}

type Action = Pick<TreeRecord, 'name' | 'odds'>;

/**
 * Writes nodes, a line each. Gambit's reader is stricter than its manual: nodes have empty labels, and so has every
 * information set of one node. Each set and each leaf has a fresh number.
 */
export class EfgWriter {
  private readonly counts = new Map<Mover | 'leaf', number>();
  private readonly numbers = new Map<string, number>();
  private readonly orders = new Map<string, Action['name'][]>();

  /** Gambit knows the moves of a set by their places, so each of its nodes must list them alike. */
  inSetOrder<Item extends Pick<Action, 'name'>>(set: string | undefined, moves: readonly Item[]): Item[] {
    if (set === undefined || moves.length === 0) return [...moves];
    const order = this.orders.get(set) ?? moves.map(({ name }) => name);
    this.orders.set(set, order);
    return moves.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  }

  line(
    { mover, set, payoffs }: Pick<TreeRecord, 'mover' | 'set' | 'payoffs'>,
    moves: readonly Action[],
  ): string {
    if (mover !== null && moves.length > 0) {
      const actions = moves.map(({ name = '', odds }) => [quoted(name), odds].filter(Boolean).join(' '));
      const number = this.numbers.get(set ?? '') ?? this.fresh(mover);
      if (set) this.numbers.set(set, number);
      return `${mover === 'chance' ? 'c ""' : `p "" ${mover}`} ${number} ${quoted(set ?? '')} { ${actions.join(' ')} } 0`;
    }
    if (!payoffs)
      throw new OutOfReachError('A Gambit file needs a payoff at every leaf, and some are not known.');
    if (payoffs.some((payoff) => payoff.endsWith('inf')))
      throw new OutOfReachError('A Gambit file cannot hold an infinite payoff. Save the tree as an outline.');
    return `t "" ${this.fresh('leaf')} "" { ${payoffs.join(', ')} }`;
  }

  private fresh(owner: Mover | 'leaf'): number {
    const number = (this.counts.get(owner) ?? 0) + 1;
    this.counts.set(owner, number);
    return number;
  }
}

/** The tree as a Gambit extensive-form game. */
export function writeEfg(root: TreeRecord, title: string, meaning: string): string {
  const lines: string[] = [];
  const writer = new EfgWriter();
  let count = 0;
  const visit = (node: TreeRecord): void => {
    const { mover, set, more, payoffs } = node;
    if ((mover === 'chance' || set) && more)
      throw new OutOfReachError(
        `A Gambit file needs every move of ${set ? 'an information set' : 'chance'}, and some are folded away.`,
      );
    const children = writer.inSetOrder(set, node.children);
    lines.push(writer.line(node, children));
    count = payoffs?.length ?? count;
    children.forEach(visit);
  };
  visit(root);
  const heading = efgHeading(title, root.players ?? new Array<string>(count).fill(''));
  const comment = quoted(`${meaning} ${CUT_SHORT} ${root.leftOut ?? ''}`.trimEnd());
  return [heading, comment, '', ...lines, ''].join('\n');
}
