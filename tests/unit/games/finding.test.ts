import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src-main/base/errors';
import { UNWATCHED } from '../../../src-main/base/work';
import { optimalMoves } from '../../../src-main/core/solved';
import { createGame } from '../../../src-main/games/creating';
import { alphaBetaOf, findGame } from '../../../src-main/games/finding';
import { riposte, scratchFolder } from '../cli-run';
import { rootOf } from './specs';

const SIZES = {
  token: { vertices: '4' },
  thrones: { vertices: '7' },
  tree: { start: 'Random', depth: '3', branching: '3' },
};
const SEEDS = ['1', '2', '3', '4', '5'];

const find = (kind, seed, criteria) =>
  findGame({ kind, values: SIZES[kind], seed: Number(seed), criteria }, UNWATCHED);

describe.each(Object.keys(SIZES))('finding to order: %s', (kind) => {
  it('gives the seed’s own game when nothing is asked', async () => {
    for (const seed of SEEDS)
      expect(await find(kind, seed, {})).toEqual(createGame(kind, { ...SIZES[kind], seed }));
  });

  it('finds a game with one best first move, which the rule of thumb misses', async () => {
    for (const seed of SEEDS) {
      const root = await rootOf(await find(kind, seed, { unique: true, trap: true }));
      const best = optimalMoves(root.options);
      const offered = root.solved.game.heuristics[0].candidates(root.position);
      expect(best).toHaveLength(1);
      expect(offered).not.toEqual([]);
      expect(offered).not.toContain(best[0]);
    }
  });
});

it.each([
  ['token', 1],
  ['token', 2],
  ['thrones', 1],
  ['thrones', 2],
])('finds a %s game that Player %i wins', async (kind, winner) => {
  for (const seed of SEEDS)
    expect((await rootOf(await find(kind, seed, { winner }))).value.result).toBe(winner);
});

it('finds a tree with so many cuts', async () => {
  for (const seed of SEEDS)
    expect([2, 3]).toContain(alphaBetaOf(await find('tree', seed, { cuts: '2..3' })).cuts);
});

it('tells a criterion that makes no sense from one that no game meets', async () => {
  for (const criteria of [{ cuts: '5..3' }, { cuts: 'many' }, { winner: 1 }])
    await expect(find('tree', '1', criteria)).rejects.toThrow(InputError);
  expect(riposte('generate tree --cuts 90 --seed 1')).toMatchObject({ status: 3, stdout: '' });
});

it('refuses to look for a best move of a player whose every move loses', async () => {
  for (const criterion of [{ unique: true }, { trap: true }])
    await expect(find('thrones', '1', { winner: 2, ...criterion })).rejects.toThrow(/every first move loses/);
});

it('passes over a game whose cuts are too many to count', () => {
  expect(riposte('generate thrones --vertices 13 --cuts 100..900 --seed 1').status).toBe(0);
});

it('says which seed it chose for a set of sheets', () => {
  const { stderr } = riposte('sheets tree --count 1 -o sheets.pdf', '', scratchFolder());
  expect(stderr).toMatch(/again, add --seed \d+\./);
});

it('keeps the games that the first release gave for a seed', () => {
  const generated = (args) => riposte(`generate ${args} --seed 7`).stdout.trim().split(/\s+/).join(' ');
  expect(generated('token --vertices 5 --moves 3')).toBe(
    '5 3 37 32 59 13 84 88 54 17 95 54 99 20 8 66 57 26 54 4 77 91',
  );
  expect(generated('thrones --vertices 9')).toBe('111111101011110010111100011011110000');
});
