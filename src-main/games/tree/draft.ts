// A tree as linked objects, which are easy to read in, to write out and to edit.
import { InputError } from '../../base/errors';
import { add, compare, divide, exactText, subtract, type Exact } from '../../base/exact';
import { capitalised } from '../../base/words';
import type { ByPlayer, Mover, Player } from '../../core/rules';
import { MAX_NAME_LENGTH } from '../../formats/limits';
import { tidyName } from '../../formats/names';
import { quote } from '../../formats/text';
import { arcsOf, checkLevel, nextTurn, rootOf, TreeBuilder, type Payoff, type TreeSpec } from './spec';

export interface Draft {
  /** Without one, the players alternate. */
  mover?: Mover;
  label?: string;
  payoff?: Payoff;
  moves: DraftMove[];
  /** Where the node is in its file. */
  line?: number;
}

export interface DraftMove {
  name?: string;
  odds?: Exact;
  to: Draft;
  line?: number;
}

export class CycleError extends InputError {}

const faultAt = ({ line }: Draft, cause: string, Fault = InputError): InputError =>
  new Fault(line ? `Line ${line}: ${cause}` : capitalised(cause));

/** Moves of chance that have no odds share what the others leave. */
export function oddsOf(node: Draft): Exact[] {
  const given = node.moves.flatMap(({ odds }) => (odds === undefined ? [] : [odds]));
  const total = given.reduce(add, 0);
  const open = node.moves.length - given.length;
  if (given.some((odds) => compare(odds, 0) < 0)) throw faultAt(node, 'odds cannot be negative.');
  if (open > 0 ? compare(total, 1) > 0 : total !== 1)
    throw faultAt(
      node,
      `the odds of a chance node must add up to 1, and these add up to ${exactText(total)}. Fractions such as 1/3 are exact.`,
    );
  return node.moves.map(({ odds }) => odds ?? divide(subtract(1, total), open));
}

/** Adds a number to any name that repeats, and numbers those that are missing. */
export function uniqueNames(given: readonly (string | undefined)[]): string[] {
  const names = new Set<string>();
  given.forEach((name, index) => {
    const wanted = tidyName(name ?? '').slice(0, MAX_NAME_LENGTH) || String(index + 1);
    let unique = wanted;
    let count = index;
    while (names.has(unique)) unique = `${wanted} (${++count})`;
    names.add(unique);
  });
  return [...names];
}

function addNode(builder: TreeBuilder, node: Draft, mover: Mover, children: readonly number[]): number {
  const isChance = mover === 'chance' && children.length > 0;
  if (!isChance && node.moves.some(({ odds }) => odds !== undefined))
    throw faultAt(node, 'only the moves of a chance node have odds.');
  const odds = isChance ? oddsOf(node) : [];
  uniqueNames(node.moves.map(({ name }) => name)).forEach((name, index) => {
    const arc = builder.targets.push(children[index]) - 1;
    if (name !== String(index + 1)) builder.names.set(arc, name);
    if (isChance) builder.odds.set(arc, odds[index]);
  });
  const [payoff, second] = (children.length === 0 && node.payoff) || [];
  const added = builder.add(mover, payoff, second);
  const label = tidyName(node.label ?? '').slice(0, MAX_NAME_LENGTH);
  if (label) builder.labels.set(added, label);
  return added;
}

/** Checks a draft and packs it. It keeps its own stack, since a tree may be very deep. */
export function buildTree(root: Draft): TreeSpec {
  const builder = new TreeBuilder();
  // A shared node that is reached on either player's turn is two nodes, unless that makes no difference.
  const built: ByPlayer<Map<Draft, number>> = { 1: new Map(), 2: new Map() };
  const stack = [{ node: root, turn: 1 as Player, children: [] as number[] }];
  const open = new Set([root]);
  const leaves: { paid?: Draft; unpaid?: Draft } = {};
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const { node, turn, children } = frame;
    const mover = (node.moves.length > 0 && node.mover) || turn;
    const next = node.moves.at(children.length)?.to;
    if (next) {
      const known = built[nextTurn(mover, turn)].get(next);
      if (open.has(next)) {
        const cycle = stack
          .slice(stack.findIndex((each) => each.node === next))
          .map((each) => each.node.label ?? '…');
        throw faultAt(
          next,
          `the moves run in a cycle, so the game might never end: ${[...cycle.slice(0, 8), ...(cycle.length > 8 ? ['…'] : []), cycle[0]].join(' → ')}.`,
          CycleError,
        );
      }
      if (known !== undefined) children.push(known);
      else checkLevel(stack.push({ node: next, turn: nextTurn(mover, turn), children: [] }) - 1);
      if (known === undefined) open.add(next);
      continue;
    }
    if (children.length === 0) leaves[node.payoff ? 'paid' : 'unpaid'] ??= node;
    const added = addNode(builder, node, mover, children);
    const ignoresTurn = children.length === 0 || node.mover === 1 || node.mover === 2;
    for (const each of ignoresTurn ? ([1, 2] as const) : [turn]) built[each].set(node, added);
    open.delete(node);
    stack.pop();
    stack.at(-1)?.children.push(added);
  }
  if (leaves.unpaid && (leaves.paid || builder.odds.size > 0))
    throw faultAt(
      leaves.unpaid,
      `${leaves.unpaid.label ? quote(leaves.unpaid.label) : 'this'} ends the game, and has no payoff.`,
    );
  return builder.finish(leaves.paid !== undefined);
}

/** Every node of a tree, with the root last. */
export function draftsOf(spec: TreeSpec): Draft[] {
  const { movers, targets, names, odds, labels, payoffs, seconds } = spec;
  const nodes: Draft[] = [];
  movers.forEach((mover, node) => {
    const moves = arcsOf(spec, node).map((arc) => ({
      name: names.get(arc),
      odds: odds.get(arc),
      to: nodes[targets[arc]],
    }));
    const payoff: Payoff | undefined =
      payoffs && (seconds ? [payoffs[node], seconds[node]] : [payoffs[node]]);
    nodes.push(
      moves.length > 0
        ? { mover, label: labels.get(node), moves }
        : { label: labels.get(node), payoff, moves },
    );
  });
  return nodes;
}

export const draftOf = (spec: TreeSpec): Draft => draftsOf(spec)[rootOf(spec)];

export interface Occurrence {
  readonly node: Draft;
  readonly level: number;
  /** Who would move here if the tree did not say. */
  readonly turn: Player;
  /** The move that leads here, and its place among its node's. */
  readonly move?: DraftMove;
  readonly index: number;
  /** Whether the node has been met before. */
  readonly isRepeat: boolean;
}

/** The nodes in reading order. What lies below a shared node comes once, unless it `unfolds`. */
export function* readingOrder(root: Draft, unfolds = false): Generator<Occurrence> {
  const met = new Set<Draft>();
  const waiting: Omit<Occurrence, 'isRepeat'>[] = [{ node: root, level: 0, turn: 1, index: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, level, turn } = next;
    const isRepeat = met.has(node);
    if (!unfolds) met.add(node);
    yield { ...next, isRepeat };
    for (let index = isRepeat ? -1 : node.moves.length - 1; index >= 0; index--) {
      const move = node.moves[index];
      waiting.push({
        node: move.to,
        level: level + 1,
        turn: nextTurn(node.mover ?? turn, turn),
        move,
        index,
      });
    }
  }
}
