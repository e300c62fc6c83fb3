// Information sets: nodes that their player cannot tell apart.
import { InputError } from '../../base/errors';
import { displayName, listed } from '../../base/words';
import type { Line, Move, Mover } from '../../core/rules';
import { nameOf, placeOf } from '../../core/words';
import { arcsOf, rootOf, type TreeSpec } from './spec';

/** A node of a set, as far as it must agree with the others. */
export interface Member {
  readonly mover: Mover;
  readonly moves: readonly Move[];
  /** The end of the line that leads to it. */
  readonly line: Line;
}

/** The moves may come in any order. */
export function checkAlike(first: Member, other: Member, players: readonly string[]): void {
  const here = placeOf(other.line);
  const there = placeOf(first.line);
  if (other.mover === 'chance')
    throw new InputError(`Chance moves ${here}, and only a player’s nodes can be in an information set.`);
  if (other.mover !== first.mover)
    throw new InputError(
      `The nodes of an information set need the same player, but ${nameOf({ players }, first.mover)} moves ${there}, and ${nameOf({ players }, other.mover)} ${here}.`,
    );
  const known = new Set(first.moves);
  if (other.moves.length === known.size && other.moves.every((move) => known.has(move))) return;
  const shown = ({ moves }: Member): string => listed(moves.map((move) => `“${displayName(move)}”`));
  throw new InputError(
    `The nodes of an information set need the same moves, but the node ${there} has ${shown(first)}, and the node ${here} has ${shown(other)}.`,
  );
}

/** For each node, how many lines lead there from `top`. */
function linesFrom(spec: TreeSpec, top: number): Float64Array {
  const lines = new Float64Array(spec.movers.length);
  lines[top] = 1;
  for (let node = top; node >= 0; node--)
    for (const arc of arcsOf(spec, node)) lines[spec.targets[arc]] += lines[node];
  return lines;
}

/** A set that only one line leads to hides nothing. */
export function withoutLoneSets(spec: TreeSpec): TreeSpec {
  if (spec.sets.size === 0) return spec;
  const lines = linesFrom(spec, rootOf(spec));
  const sizes = new Map<string, number>();
  for (const [node, set] of spec.sets) sizes.set(set, (sizes.get(set) ?? 0) + lines[node]);
  return { ...spec, sets: new Map([...spec.sets].filter(([, set]) => sizes.get(set) !== 1)) };
}

/** Whether the game from a node on leaves no information set partly behind. */
export function startsSubgame(spec: TreeSpec, top: number): boolean {
  if (spec.sets.size === 0) return true;
  const fromTop = linesFrom(spec, top);
  const fromRoot = linesFrom(spec, rootOf(spec));
  const members = [...spec.sets];
  const below = new Set(members.flatMap(([node, set]) => (fromTop[node] > 0 ? set : [])));
  return members.every(([node, set]) => !below.has(set) || fromTop[node] === fromRoot[node]);
}

/** The nodes of every set, and all those above them. Backward induction says nothing about these. */
export function nodesWithHiddenMoves(spec: TreeSpec): Set<number> {
  const nodes = new Set(spec.sets.keys());
  if (nodes.size > 0)
    spec.movers.forEach((_, node) => {
      if (arcsOf(spec, node).some((arc) => nodes.has(spec.targets[arc]))) nodes.add(node);
    });
  return nodes;
}
