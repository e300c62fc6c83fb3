import { readdirSync, readFileSync } from 'node:fs';
import type { Random } from '../../../src-main/base/random';
import type { Rules } from '../../../src-main/core/rules';

const FOLDER = 'tests/fixtures/rules';

/** By name, without the ending. */
export const SAMPLES = Object.fromEntries(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.rules'))
    .map((name) => [name.replace('.rules', ''), readFileSync(`${FOLDER}/${name}`, 'utf8')]),
);

/** Breadth first, each once. */
export function positionsOf(rules: Rules, most = Infinity) {
  const found = new Map([[rules.key(rules.start), rules.start]]);
  for (const position of found.values()) {
    if (found.size >= most) break;
    for (const next of rules.moves(position).map((move) => rules.play(position, move)))
      found.set(rules.key(next), next);
  }
  return [...found.values()];
}

/** A random game of two counters, as text and as plain functions. With `mayRepeat`, counters also go round. */
export function randomRules(random: Random, mayRepeat = false) {
  const pick = (items) => items[random(items.length)];
  const c = 1 + random(3);
  const sets = [
    ['1..3', () => [1, 2, 3]],
    [`{1, ${c}, 4}`, () => [...new Set([1, c, 4])]],
    ['1..a div 2', (a) => Array.from({ length: a >> 1 }, (_, index) => index + 1)],
  ];
  const tests = [
    ['true', () => true],
    [`(a + k) mod ${c + 1} != 0`, (a, _b, k) => (a + k) % (c + 1) !== 0],
    ['k <= b or a xor b > 2', (a, b, k) => k <= b || (a ^ b) > 2],
    ['k != me', (_a, _b, k, me) => k !== me],
    ['no j in 2..k: a mod j = 0', (a, _b, k) => [2, 3, 4].every((j) => j > k || a % j !== 0)],
  ];
  const effects = [
    ['a = a - k', (a, b, k) => [a - k, b]],
    ['b = b - k', (a, b, k) => [a, b - k]],
    ['a = b, b = a - k', (a, b, k) => [b, a - k]],
    ['a = a - k, b = min(b, a)', (a, b, k) => [a - k, Math.min(a, b)]],
    ['b = b - k, again', (a, b, k) => [a, b - k, 'again']],
    ...(mayRepeat ? [0, 1].map(() => ['a = (a + k) mod 6', (a, b, k) => [(a + k) % 6, b]]) : []),
  ];
  const moves = Array.from({ length: 1 + random(3) }, () => [pick(sets), pick(tests), pick(effects)]);
  const ending = pick([undefined, undefined, 'win', 'lose', 'draw']);
  const start = [2 + random(7), random(8)];
  const text = [
    `start a = ${start[0]}, b = ${start[1]}`,
    ...moves.map(
      ([set, test, effect], index) => `move m${index} k in ${set[0]} where ${test[0]}: ${effect[0]}`,
    ),
    ...(ending ? [`${ending} if a + b = ${c}`] : []),
  ].join('\n');

  /** A state is a, b, whose turn it is, and Player 1's payoff if a rule has ended the game. */
  const options = ([a, b, me, over]) =>
    over !== undefined
      ? []
      : moves.flatMap(([set, test, effect], index) =>
          set[1](a).flatMap((k) => {
            const [x, y, again] = effect[1](a, b, k);
            if (!test[1](a, b, k, me) || x < 0 || y < 0) return [];
            const payoff =
              ending && x + y === c ? { win: 3 - 2 * me, lose: 2 * me - 3, draw: 0 }[ending] : undefined;
            return [{ move: `m${index}:${k}`, state: [x, y, again ? me : 3 - me, payoff] }];
          }),
        );
  return { text, start: [...start, 1, undefined], options };
}

/** Player 1's payoff from every state, by sweeping until nothing changes. What stays open is a draw. */
export function bruteForce({ start, options }) {
  const states = new Map([[`${start}`, start]]);
  for (const state of states.values())
    for (const option of options(state)) states.set(`${option.state}`, option.state);
  const values = new Map();
  for (let before = -1; values.size > before;) {
    before = values.size;
    for (const [key, state] of states) {
      const good = 3 - 2 * state[2];
      const after = options(state).map((option) => values.get(`${option.state}`));
      if (state[3] !== undefined) values.set(key, state[3]);
      else if (after.includes(good)) values.set(key, good);
      else if (after.every((value) => value === -good)) values.set(key, -good);
    }
  }
  return (state) => values.get(`${state}`) ?? 0;
}
