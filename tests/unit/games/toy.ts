import { divide, negate, ratio, subtract } from '../../../src-main/base/exact';
import { seededRandom } from '../../../src-main/base/random';
import {
  DRAWN,
  opponentOf,
  wonBy,
  type Move,
  type Payoffs,
  type Player,
  type Rules,
  type Stakes,
} from '../../../src-main/core/rules';
import { register, type GameSpec } from '../../../src-main/games/registry';

interface ToySpec extends GameSpec {
  seed: number;
  stakes: Stakes;
  hasChance?: boolean;
  isImpartial?: boolean;
}

interface ToyPosition {
  node: number;
  lead: number;
  turn: Player;
}

const SIZE = 14;

/** A random acyclic graph in which anyone may start, or move twice running. With `lead` stakes, moves earn points. */
function toyRules({ seed, stakes, hasChance, isImpartial }: ToySpec): Rules<ToyPosition> {
  const random = seededRandom(seed);
  const nodes = Array.from({ length: SIZE }, (_, node) => {
    const count = node < SIZE - 4 && (node < 3 || random(6) > 0) ? 1 + random(3) : 0;
    const first = ratio(BigInt(random(13) - 6), BigInt(1 + random(3)));
    const payoffs = {
      win: [wonBy(1), wonBy(2), DRAWN][random(3)],
      lead: DRAWN,
      'constant-sum': [first, subtract(5, first)],
      'general-sum': [first, random(4)],
    }[stakes] as Payoffs;
    const arcs = Array.from({ length: count }, () => ({
      to: node + 1 + random(Math.min(4, SIZE - 1 - node)),
      gain: stakes === 'lead' ? random(5) - 2 : 0,
      weight: 1 + random(3),
    }));
    return { mover: ([1, 2, 'chance'] as const)[random(hasChance ? 3 : 2)], arcs, payoffs };
  });
  const arc = ({ node }: ToyPosition, move: Move) => nodes[node].arcs['abc'.indexOf(move)];
  return {
    start: { node: 0, lead: 0, turn: 1 },
    stakes,
    ...(isImpartial && { isImpartial, convention: 'normal' }),
    mover: ({ node, turn }) => (isImpartial ? turn : nodes[node].mover),
    moves: ({ node }) => [...'abc'.slice(0, nodes[node].arcs.length)],
    play: (position, move) => ({
      node: arc(position, move).to,
      lead: position.lead + arc(position, move).gain,
      turn: opponentOf(position.turn),
    }),
    key: ({ node, turn }) => (isImpartial ? 2 * node + turn : seed % 2 ? node : `n${node}`),
    payoffs: ({ node, lead, turn }) =>
      isImpartial ? wonBy(opponentOf(turn)) : stakes === 'lead' ? [lead, negate(lead)] : nodes[node].payoffs,
    odds: hasChance
      ? (position, move) =>
          divide(
            arc(position, move).weight,
            nodes[position.node].arcs.reduce((sum, { weight }) => sum + weight, 0),
          )
      : undefined,
    score:
      stakes === 'lead'
        ? { lead: ({ lead }) => lead, reset: (position) => ({ ...position, lead: 0 }) }
        : undefined,
  };
}

register({
  id: 'toy',
  title: 'Toy',
  description: 'A token moves along the arcs.',
  examples: [],
  parameters: [],
  rules: toyRules,
  picture: () => undefined,
  json: { write: (spec) => spec, read: (json) => ({ kind: 'toy', ...(json as object) }) },
});

export const toys = (count: number, options: Omit<ToySpec, 'kind' | 'seed'>): GameSpec[] =>
  Array.from({ length: count }, (_, seed) => ({ kind: 'toy', seed, ...options }));
