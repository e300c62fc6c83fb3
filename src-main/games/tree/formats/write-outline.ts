import { exactText } from '../../../base/exact';
import { lettered } from '../../../base/words';
import { playerName } from '../../../core/words';
import { draftOf, readingOrder, type Draft, type Occurrence } from '../draft';
import { payoffText } from '../payoff';
import type { TreeSpec } from '../spec';
import { readCaption } from './caption';

/** Whether a move's name reads back the same without quotes. */
const isPlainName = (name: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{N} _.'’]*$/u.test(name) &&
  !/ beats? |^\d+\. |^(children|branches)$/.test(name) &&
  !readCaption(name).mover;

const quoted = (name: string, isPlain: boolean): string =>
  isPlain ? name : `"${name.replace(/["\\]/g, '\\$&')}"`;

/** A name for every node that has one or is shared. One that is referred to is made unique. */
function nodeNames(order: readonly Occurrence[]): Map<Draft, string> {
  const shared = new Set(order.flatMap(({ node, isRepeat }) => (isRepeat ? node : [])));
  const names = new Map(
    order.flatMap(({ node }) => (node.label && !shared.has(node) ? [[node, node.label] as const] : [])),
  );
  const taken = new Set(names.values());
  let count = 0;
  for (const node of shared) {
    let name = node.label;
    while (name === undefined || taken.has(name)) name = (node.label ?? '') + lettered(count++);
    taken.add(name);
    names.set(node, name);
  }
  return names;
}

/** A line of an outline, without its indentation. The root's may be empty. */
export interface Row extends Occurrence {
  /** The move, with its colon. */
  readonly head: string;
  readonly rest: string;
  /** The move's own name, as it was when the row was made. */
  readonly name?: string;
}

function contentOf({ node, move, turn }: Occurrence, isNamed: boolean, hasPayoffs: boolean): string {
  if (node.moves.length === 0) return node.payoff ? payoffText(node.payoff) : 'end';
  const mover = (hasPayoffs && node.mover) || turn;
  const [only] = node.moves;
  // A lone move at the top could be taken for the root's name, unless the root has a line of its own.
  const isLone = !move && node.moves.length === 1 && only.name !== undefined && only.to.moves.length > 0;
  return isLone || mover !== turn || (isNamed && hasPayoffs && node.mover)
    ? playerName(mover).toLowerCase()
    : '';
}

export function outlineRows(root: Draft, hasPayoffs: boolean): Row[] {
  const order = [...readingOrder(root)];
  const names = nodeNames(order);
  return order.map((occurrence) => {
    const { node, move, index, isRepeat } = occurrence;
    const name = names.get(node);
    const label = name && (isRepeat ? 'see ' : '@') + quoted(name, /^[^\s"#:]+$/.test(name));
    const rest = [label, !isRepeat && contentOf(occurrence, !!name, hasPayoffs)].filter(Boolean).join(' ');
    const own = move?.name ?? String(index + 1);
    const odds = move?.odds === undefined ? '' : ` (${exactText(move.odds)})`;
    return {
      ...occurrence,
      head: move ? `${quoted(own, isPlainName(own))}${odds}:` : '',
      rest,
      name: move?.name,
    };
  });
}

export const rowText = ({ head, rest }: Row): string => `${head} ${rest}`.trim();

export const marginOf = ({ level }: Row): string => '  '.repeat(Math.max(level - 1, 0));

export const writeOutline = (spec: TreeSpec): string[] =>
  outlineRows(draftOf(spec), !!spec.payoffs)
    .map((row) => marginOf(row) + rowText(row))
    .filter(Boolean);
