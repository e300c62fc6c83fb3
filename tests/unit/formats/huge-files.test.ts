import { expect, test } from 'vitest';
import { streamGames } from '../../../src-main/cli/stream';
import { UNWATCHED } from '../../../src-main/base/work';
import { writeGame } from '../../../src-main/games/registry';
import { randomTokenGame } from '../../../src-main/games/token/generate';
import { read, specOf } from './games';

const MIB = 2 ** 20;

test.each([
  ['ab ', /Line 1 is too long/],
  ['ab,', /Line 1 is too long/],
  ['ab cd\n', /Line \d+/],
  ['7 ', /Line 1/],
])('endless %j is refused from its start', async (piece, message) => {
  const chunk = Buffer.from(piece.repeat(Math.ceil(MIB / piece.length)));
  let pulled = 0;
  const endless = { next: () => (pulled++, { done: false as const, value: chunk }) };
  await expect(streamGames(endless, {}, UNWATCHED)).rejects.toThrow(message);
  expect(pulled).toBeLessThan(20);
  await expect(read(Buffer.concat([chunk, chunk, chunk]))).rejects.toThrow(message);
});

test.each([
  ['assignment', 900],
  ['matrix', 900],
])('a real game as a large %s file passes the look at its start', async (id, vertices) => {
  const spec = randomTokenGame(vertices, 2n, 1);
  const text = writeGame({ spec, format: id });
  expect(text.length).toBeGreaterThan(2 * MIB);
  expect(writeGame({ spec: await specOf(text, { moves: '2' }), format: id }) === text).toBe(true);
});

test('DOT that is nested too deeply is refused in plain words', () =>
  expect(read(`digraph ${'{'.repeat(120)}a->b${'}'.repeat(120)}`)).rejects.toThrow(
    /^This DOT file is nested too deeply\. Take out some of its brackets\.$/,
  ));

test('a large arc list passes the look at its start', async () => {
  const names = Array.from({ length: 400 }, (_, i) => `vertex${i}`);
  const arcs = names.flatMap((from) => names.filter((to) => to !== from).map((to) => `${from},${to},1\n`));
  expect(await specOf(`from,to,reward\n${arcs.join('')}`, { moves: '1' })).toMatchObject({ names });
});
