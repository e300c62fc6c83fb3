// A tree as linked objects, which are easy to read in, to write out and to edit.
import { InputError } from '../../base/errors';
import { add, compare, divide, formOf, inForm, subtract, typedText, type Exact } from '../../base/exact';
import { cutTo } from '../../base/maths/text';
import { capitalised, counted } from '../../base/words';
import { PLAYERS, type Line, type Mover, type Player } from '../../core/rules';
import { MAX_NAME_LENGTH } from '../../formats/limits';
import { tidyName } from '../../formats/names';
import { quote } from '../../formats/text';
import { placed } from './payoff';
import { MOVES_NAMED } from '../../core/words';
import { checkAlike, withoutLoneSets, type Member } from './sets';
import {
  arcsOf,
  checkLevel,
  countPlayers,
  nextTurn,
  payoffAt,
  rootOf,
  TreeBuilder,
  type Payoff,
  type TreeSpec,
} from './spec';

export interface Draft {
  /** Without one, the players take turns. */
  mover?: Mover;
  label?: string;
  /** The name of its information set. */
  set?: string;
  estimate?: Exact;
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

const atLine = <Result>({ line }: Draft, read: () => Result): Result =>
  line ? placed(() => `Line ${line}`, read) : read();

/** Moves of chance that have no odds share what the others leave. */
export function oddsOf(node: Draft): Exact[] {
  const given = node.moves.flatMap(({ odds }) => (odds === undefined ? [] : [odds]));
  const total = given.reduce(add, 0);
  const open = node.moves.length - given.length;
  if (given.some((odds) => compare(odds, 0) < 0)) throw faultAt(node, 'odds cannot be negative.');
  if (open > 0 ? compare(total, 1) > 0 : total !== 1)
    throw faultAt(
      node,
      `the odds of a chance node must add up to 1, and these add up to ${typedText(total)}. Fractions such as 1/3 are exact.`,
    );
  return node.moves.map(
    ({ odds }) => odds ?? inForm(divide(subtract(1, total), open), formOf(given[0] ?? 0)),
  );
}

/** Adds a number to any name that repeats, and numbers those that are missing. */
export function uniqueNames(given: readonly (string | undefined)[]): string[] {
  const names = new Set<string>();
  given.forEach((name, index) => {
    const wanted = cutTo(tidyName(name ?? ''), MAX_NAME_LENGTH) || String(index + 1);
    let unique = wanted;
    let count = index;
    while (names.has(unique)) unique = `${wanted} (${++count})`;
    names.add(unique);
  });
  return [...names];
}

function addNode(builder: TreeBuilder, node: Draft, mover: Mover, children: readonly number[]): number {
  const isChance = mover === 'chance' && children.length > 0;
  if (mover !== 'chance' && mover > builder.playerCount)
    throw faultAt(
      node,
      `there is no Player ${mover}: the leaves have payoffs for ${counted(builder.playerCount, 'player')}.`,
    );
  if (!isChance && node.moves.some(({ odds }) => odds !== undefined))
    throw faultAt(node, 'only the moves of a chance node have odds.');
  const odds = isChance ? oddsOf(node) : [];
  uniqueNames(node.moves.map(({ name }) => name)).forEach((name, index) => {
    const arc = builder.targets.push(children[index]) - 1;
    if (name !== String(index + 1)) builder.names.set(arc, name);
    if (isChance) builder.odds.set(arc, odds[index]);
  });
  const payoff = children.length === 0 && node.payoff;
  const added = payoff ? atLine(node, () => builder.addLeaf(mover, payoff)) : builder.add(mover);
  const label = cutTo(tidyName(node.label ?? ''), MAX_NAME_LENGTH);
  if (label) builder.labels.set(added, label);
  if (children.length > 0 && node.estimate !== undefined) builder.estimates.set(added, node.estimate);
  return added;
}

/** How many play in a draft. Its first leaf tells, with any names. */
function playersIn(root: Draft, names: readonly string[]): number {
  const path = new Set([root]);
  for (const { moves } of path) if (moves.length > 0) path.add(moves[0].to);
  return countPlayers(names, [...path][path.size - 1].payoff?.length ?? 0);
}

/** Checks a draft and packs it. It keeps its own stack, since a tree may be very deep. */
export function buildTree(root: Draft, players: readonly string[] = []): TreeSpec {
  const count = playersIn(root, players);
  const builder = new TreeBuilder(count, players);
  const turns = PLAYERS.slice(0, count);
  // A shared node that is reached on several players' turns is several nodes, unless that makes no difference.
  const built = turns.map(() => new Map<Draft, number>());
  const firstMembers = new Map<string, Member>();
  const stack = [{ node: root, turn: 1 as Player, children: [] as number[] }];
  const open = new Set([root]);
  const leaves: { paid?: Draft; unpaid?: Draft } = {};
  const lineHere = (): Line =>
    stack
      .slice(-MOVES_NAMED - 2, -1)
      .map(({ node, children }) => node.moves[children.length].name || String(children.length + 1));
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const { node, turn, children } = frame;
    const mover = (node.moves.length > 0 && node.mover) || turn;
    const next = node.moves.at(children.length)?.to;
    if (next) {
      const known = built[nextTurn(mover, turn, count) - 1].get(next);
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
      else checkLevel(stack.push({ node: next, turn: nextTurn(mover, turn, count), children: [] }) - 1);
      if (known === undefined) open.add(next);
      continue;
    }
    if (children.length === 0) leaves[node.payoff ? 'paid' : 'unpaid'] ??= node;
    const added = addNode(builder, node, mover, children);
    const set = children.length > 0 && cutTo(tidyName(node.set ?? ''), MAX_NAME_LENGTH);
    if (set) {
      const member = { mover, moves: uniqueNames(node.moves.map(({ name }) => name)), line: lineHere() };
      const first = firstMembers.get(set) ?? member;
      atLine(node, () => checkAlike(first, member, players));
      firstMembers.set(set, first);
      builder.sets.set(added, set);
    }
    const ignoresTurn = children.length === 0 || typeof node.mover === 'number';
    for (const each of ignoresTurn ? turns : [turn]) built[each - 1].set(node, added);
    open.delete(node);
    stack.pop();
    stack.at(-1)?.children.push(added);
  }
  if (leaves.unpaid && (leaves.paid || builder.odds.size + builder.sets.size > 0))
    throw faultAt(
      leaves.unpaid,
      `${leaves.unpaid.label ? quote(leaves.unpaid.label) : 'this'} ends the game, and has no payoff.`,
    );
  return withoutLoneSets(builder.finish(leaves.paid !== undefined));
}

/** Every node of a tree, with the root last. */
export function draftsOf(spec: TreeSpec): Draft[] {
  const { movers, targets, names, odds, labels, sets, estimates, payoffs } = spec;
  const nodes: Draft[] = [];
  movers.forEach((mover, node) => {
    const moves = arcsOf(spec, node).map((arc) => ({
      name: names.get(arc),
      odds: odds.get(arc),
      to: nodes[targets[arc]],
    }));
    nodes.push(
      moves.length > 0
        ? { mover, label: labels.get(node), set: sets.get(node), estimate: estimates.get(node), moves }
        : { label: labels.get(node), payoff: payoffs && payoffAt(spec, node), moves },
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
export function* readingOrder(root: Draft, players: number, unfolds = false): Generator<Occurrence> {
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
        turn: nextTurn(node.mover ?? turn, turn, players),
        move,
        index,
      });
    }
  }
}
