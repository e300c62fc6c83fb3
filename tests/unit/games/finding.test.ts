import { describe, expect, it } from 'vitest';
import { InputError, OutOfReachError } from '../../../src-main/base/errors';
import { UNWATCHED } from '../../../src-main/base/work';
import { optimalMoves } from '../../../src-main/core/solved';
import { createGame } from '../../../src-main/games/creating';
import { alphaBetaOf, findGame } from '../../../src-main/games/finding';
import { makeExam } from '../../../src-main/exports/exam';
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

it('passes over a game that is too wide for a sheet', () => {
  const made = riposte('sheets thrones --count 10 --vertices 7 --seed 1 -o sheets.pdf', '', scratchFolder());
  expect(made).toMatchObject({ status: 0, stderr: '' });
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

describe('exam sheets', () => {
  async function make(kind, values, criteria, count) {
    const exam = { games: { kind, values, criteria, seed: 1 }, count, title: 'Quiz', palette: 'textbook' };
    const { sheets, keys } = await makeExam(exam, UNWATCHED);
    return { sheets: sheets.content, keys: keys.content };
  }
  const wordsOf = ({ shapes }) => shapes.flatMap((shape) => shape.text ?? []).join(' ');

  it.each([
    ['token', { vertices: '3' }, { winner: 2 }, /Player 2 wins/],
    ['thrones', { vertices: '5' }, { winner: 1 }, /Player 1 wins/],
    ['tree', { start: 'Random' }, { cuts: '1..2' }, /The game is worth/],
  ])('are all different, a page each, with keys to match: %s', async (kind, values, criteria, answer) => {
    const { sheets, keys } = await make(kind, values, criteria, 4);
    expect([sheets.length, keys.length]).toEqual([4, 4]);
    const unnumbered = sheets.map((page) => JSON.stringify(page).replace(/sheet \d/g, ''));
    expect(new Set(unnumbered).size).toBe(4);
    sheets.map(wordsOf).forEach((words, index) => {
      expect(words).toMatch(new RegExp(`Name _+.*Quiz, sheet ${index + 1}`));
      expect(words).not.toMatch(answer);
      expect(wordsOf(keys[index])).toContain(`Quiz, sheet ${index + 1}, answer key`);
      expect(wordsOf(keys[index])).toMatch(answer);
    });
  });

  it.each(['5', '7'])(
    'do not set apart a first move that ends the game, with %s vertices',
    async (vertices) => {
      const { sheets, keys } = await make('thrones', { vertices }, { winner: 1 }, 5);
      const rolesOf = (pages) => pages.flatMap(({ shapes }) => shapes.map(({ role }) => role));
      // The legend has one such ring of two shapes.
      expect(rolesOf(keys).filter((role) => role === 'leaf').length).toBeGreaterThan(2 * keys.length);
      expect(rolesOf(sheets).filter((role) => ['leaf', 'tag', 'ending'].includes(role))).toEqual([]);
      for (const page of sheets) expect(wordsOf(page).match(/every move/g)).toHaveLength(1);
    },
  );

  it('are refused when a page has no room for a tree’s leaves', async () => {
    await expect(make('tree', { start: 'Random', depth: '8' }, {}, 1)).rejects.toThrow(
      'does not fit on one page',
    );
  });

  it('are refused when there are too few games to go round', async () => {
    await expect(make('thrones', { vertices: '3' }, {}, 3)).rejects.toThrow(OutOfReachError);
  });
});
