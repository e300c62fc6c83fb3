import { expect, test } from 'vitest';
import { OutOfReachError } from '../../../src-main/base/errors';
import { defaultNames } from '../../../src-main/base/words';
import { UNWATCHED } from '../../../src-main/base/work';
import { solveToken } from '../../../src-main/games/token/solver/solve';
import { valueAt } from '../../../src-main/games/token/solver/value-table';
import type { TokenSpec } from '../../../src-main/games/token/spec';

/** Cycles that nobody wants to leave, each with one reward of 1. The period is twice the product of their lengths. */
function cycles(lengths: number[], moves: bigint): TokenSpec {
  const n = lengths.reduce((a, b) => a + b);
  const scaled = new Float64Array(n * n).map((_, cell) => (cell % (n + 1) ? -1000 : 0));
  let first = 0;
  for (const length of lengths) {
    for (let i = 0; i < length; i++) scaled[(first + i) * n + first + ((i + 1) % length)] = Number(i === 0);
    first += length;
  }
  return { kind: 'token', names: defaultNames(n), rewards: { scaled, scale: 0 }, moves, start: 0 };
}

const LONG = [3, 5, 7, 11, 13, 17];
const IMPATIENT = { search: 0, stepping: 3e13 };

test('a period too long to find is out of reach, and the reason is given', async () => {
  const error = await solveToken(cycles(LONG, 10n ** 18n), UNWATCHED).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OutOfReachError);
  expect(error.message).toMatch(/not settled into a period .* Try fewer moves/);
});

// Round the first cycle, the players take the reward in turn: after 6k + 2 plies, Player 1 is 1 ahead.
test.each([
  ['few enough moves to step through', LONG, 120_001n],
  ['a period that can be found', [3, 5, 7, 11], 10n ** 18n],
])('a game with %s finishes, however short the search', async (_, lengths, moves) => {
  const table = await solveToken(cycles(lengths, moves), UNWATCHED, IMPATIENT);
  expect(valueAt(table, 2n * moves, 0)).toBe(1n);
});
