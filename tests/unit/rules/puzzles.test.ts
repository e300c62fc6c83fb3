// Games from problem sheets, each against its published solution.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { namedGame } from '../../../src-main/games/creating';
import { rulesFrom } from '../../../src-main/games/rules/rules';
import { rulesSpec, withValues } from '../../../src-main/games/rules/spec';
import { EXAMPLES } from '../../../src-main/games/rules/examples';
import { rootOf } from '../games/specs';

const puzzle = (name: string) => rulesSpec(readFileSync(`tests/fixtures/puzzles/${name}.rules`, 'utf8'));
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const xorOf = (numbers: number[]) => numbers.reduce((a, b) => a ^ b, 0);

async function nodesOf(spec) {
  const root = await rootOf(spec);
  const nodes = new Map([[root.key, root]]);
  for (const node of nodes.values())
    for (const move of node.moves) nodes.set(node.child(move).key, node.child(move));
  return [...nodes.values()];
}

const crossesAt = (node): number[] =>
  node.position.flatMap((mark, place) => (place > 0 && mark === 1 ? place : []));

test('Euclid’s game is won from equal numbers, or a ratio above the golden one', async () => {
  for (const a of upTo(21))
    for (const b of upTo(a)) {
      const { value } = await rootOf(withValues(puzzle('euclid'), { a: `${a}`, b: `${b}` }));
      expect(value.result).toBe(a === b || a / b > (1 + Math.sqrt(5)) / 2 ? 1 : 2);
    }
});

test('in the divisor game, the Grundy value is the number of times that 2 divides n', async () => {
  for (const node of await nodesOf(puzzle('divisors')))
    expect(2 ** node.value.grundy).toBe(node.position[1] & -node.position[1]);
});

test('Silver Dollar is Nim on every other gap', async () => {
  for (const node of await nodesOf(puzzle('silver-dollar'))) {
    const [a, b, c, d] = crossesAt(node);
    expect(node.value.grundy).toBe(xorOf([b - a - 1, d - c - 1]));
  }
});

test('Turning Turtles is Nim on the places of the Xs', async () => {
  for (const node of await nodesOf(puzzle('turning-turtles')))
    expect(node.value.grundy).toBe(xorOf(crossesAt(node)));
});

test('Hexapawn has the positions of the classic, and Player 2 wins', async () => {
  const results = async (spec) =>
    (await nodesOf(spec))
      .map((node) => `${node.wording.nodeLabel(node.position)} ${node.value.result}`)
      .sort();
  expect(await results(puzzle('hexapawn'))).toEqual(await results(namedGame('hexapawn:3x3')));
  expect((await rootOf(puzzle('hexapawn'))).value.result).toBe(2);
});

test('Fibonacci Nim is lost from the Fibonacci numbers', async () => {
  const game = EXAMPLES.find(({ title }) => title === 'Fibonacci Nim').game();
  const losses = [];
  for (const size of upTo(25))
    if ((await rootOf(withValues(game, { size: `${size}` }))).value.result === 2) losses.push(size);
  expect(losses).toEqual([1, 2, 3, 5, 8, 13, 21]);
});

test('every game in the manual can be read, and has a move', () => {
  const games = [...readFileSync('docs/rules.md', 'utf8').matchAll(/```text\n([^`]*)```/g)];
  expect(games.length).toBeGreaterThan(3);
  for (const [, text] of games) {
    const rules = rulesFrom(text);
    expect(rules.moves(rules.start)).not.toEqual([]);
  }
});

test.each([
  ['start a = 3, b = 2\nmove take: a = a - 1 and b = b - 1', 'Put a comma between a move’s effects'],
  ['start n = 3\nmove take where even(n): n = n - 1', 'Write it as in “n mod 2 = 0”.'],
  ['start n = 3\nmove take where n is even: n = n - 1', 'not “is”'],
])('a likely slip is named: %s', (text, message) => {
  expect(() => rulesFrom(text)).toThrow(message);
});
