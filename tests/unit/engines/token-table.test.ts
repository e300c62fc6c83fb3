import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatDecimal, parseDecimal } from '../../../src-main/base/decimal';
import { CancelledError } from '../../../src-main/base/errors';
import { defaultNames } from '../../../src-main/base/words';
import { UNWATCHED } from '../../../src-main/base/work';
import { solveToken } from '../../../src-main/games/token/solver/solve';
import { stretchesOf, valueAt, type TokenTable } from '../../../src-main/games/token/solver/value-table';
import { toRewards, type TokenSpec } from '../../../src-main/games/token/spec';
import { dice } from './instances';

type Matrix = (bigint | number | string | null)[][];

function specOf(weights: Matrix, moves: bigint): TokenSpec {
  const cells = weights.flatMap((row, i) =>
    row.map((cell, j) => parseDecimal(String(i === j ? 0 : cell)) ?? expect.unreachable()),
  );
  return { kind: 'token', names: defaultNames(weights.length), rewards: toRewards(cells), moves, start: 0 };
}

const matrixOf = (n: number, reward: (i: number, j: number) => bigint) =>
  Array.from({ length: n }, (_, i) => Array.from({ length: n }, (_, j) => reward(i, j)));
const rowAt = (table: TokenTable, plies: bigint) =>
  Array.from({ length: table.vertices }, (_, vertex) => valueAt(table, plies, vertex));
const plainStep = (weights: bigint[][], row: readonly bigint[]) =>
  weights.map((arcs, i) =>
    arcs
      .map((reward, j) => reward - row[j])
      .filter((_, j) => j !== i)
      .reduce((a, b) => (a > b ? a : b)),
  );

/** Disjoint cycles that nobody leaves, so that the period is the least common multiple of their lengths. */
function cycles(lengths: number[]) {
  const next = lengths.flatMap((length, index) => {
    const first = lengths.slice(0, index).reduce((a, b) => a + b, 0);
    return Array.from({ length }, (_, step) => first + ((step + 1) % length));
  });
  return matrixOf(next.length, (i, j) => (next[i] !== j ? -1000n : j < i ? 1n : 0n));
}

/** Verifies the stretches from the rules alone, looking only at the two ends of a periodic one. */
function verifyStretches(weights: bigint[][], table: TokenTable) {
  let previous: readonly bigint[] | undefined;
  let covered = 0n;
  const follow = (row: readonly bigint[]) => {
    expect(row.join()).toBe((previous ? plainStep(weights, previous) : weights.map(() => 0n)).join());
    previous = row;
  };
  for (const stretch of stretchesOf(table)) {
    expect(stretch.from).toBe(covered);
    covered = stretch.to + 1n;
    if (stretch.kind === 'rows') {
      for (const row of stretch.rows) follow(row);
      continue;
    }
    const { base, drift, period, from } = stretch;
    const [length, p] = [covered - from, BigInt(period)];
    const at = (offset: bigint) =>
      base[Number(offset % p)].map((b, i) => b + (offset / p) * drift[Number(offset % p)][i]);
    expect(length % p).toBe(0n);
    follow(at(0n));
    for (let first = 1n; first <= p; first++) {
      const ends = [first, first + ((length - 1n - first) / p) * p].map((offset) => [
        at(offset - 1n),
        at(offset),
      ]);
      for (const [before, after] of ends) expect(plainStep(weights, before).join()).toBe(after.join());
      const keepsMove = (arcs: bigint[], i: number) =>
        arcs.some((reward, j) => j !== i && ends.every(([before, after]) => reward - before[j] === after[i]));
      expect(weights.every(keepsMove)).toBe(true);
    }
    previous = at(length - 1n);
  }
  expect(covered).toBe(table.plies + 1n);
  expect(rowAt(table, table.plies)).toEqual(previous);
}

const FAMILIES: Record<string, (roll: ReturnType<typeof dice>, i: number, j: number) => bigint> = {
  'many ties': (roll) => BigInt(roll(0, 2)),
  'mixed signs': (roll) => BigInt(roll(-1000, 1000)),
  'drifts that stop': (roll) => BigInt(roll(0, 2) * 100 + roll(0, 2)),
  'rewards of every size': (roll) => BigInt(roll(-9, 9)) * 10n ** BigInt(roll(0, 14)),
  'totals that pass 2^53': (roll) => BigInt(roll(-4, 4)) * 2n ** 50n + BigInt(roll(0, 9)),
  'rewards past 2^53': (roll) => BigInt(roll(0, 3)) * 10n ** 20n + BigInt(roll(0, 99)),
  'large rewards into bad vertices': (roll, i, j) => BigInt(100 * (i + j) + roll(0, 150)),
};

describe('the token table', () => {
  it('gives the recorded margin of every fixture', async () => {
    for (const line of readFileSync('tests/fixtures/token.jsonl', 'utf8').trim().split('\n')) {
      const { weights, moves, margin, note } = JSON.parse(line);
      const spec = specOf(weights, BigInt(moves));
      const table = structuredClone(await solveToken(spec, UNWATCHED));
      expect(formatDecimal(valueAt(table, 2n * spec.moves, 0), spec.rewards.scale), note).toBe(margin);
    }
  });

  describe.each(Object.entries(FAMILIES))('with %s', (_, reward) => {
    const instances = [2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 9, 12, 25, 40].map((n, seed) => {
      const roll = dice(seed);
      return matrixOf(n, (i, j) => reward(roll, i, j));
    });

    it('agrees with the plain recurrence on every row', async () => {
      for (const weights of instances) {
        const table = await solveToken(specOf(weights, 200n), UNWATCHED);
        let row = weights.map(() => 0n);
        for (let plies = 0n; plies <= 400n; plies++, row = plainStep(weights, row)) {
          expect(rowAt(table, plies).join()).toBe(row.join());
        }
      }
    });

    it('argues 10^18 moves in stretches that check out', async () => {
      for (const weights of instances)
        verifyStretches(weights, await solveToken(specOf(weights, 10n ** 18n), UNWATCHED));
    });
  });

  it('looks past a game with no moves, and refuses rows that it lacks', async () => {
    const table = await solveToken(specOf(cycles([2]), 0n), UNWATCHED);
    expect(valueAt(table, 16n, 1)).toBe(8n);
    expect(() => valueAt(table, table.plies + 1n, 0)).toThrow(RangeError);
  });

  it('finds a long period', async () => {
    const weights = cycles([3, 5, 7]);
    verifyStretches(weights, await solveToken(specOf(weights, 10n ** 18n), UNWATCHED));
  });

  describe('when the period is too long to find', () => {
    const lengths = [3, 5, 7, 11, 13, 17, 19];

    it('keeps only checkpoints, and works the other rows out again', async () => {
      const table = await solveToken(specOf(cycles(lengths), 100_000n), UNWATCHED);
      expect(table.runs.reduce((cells, run) => cells + run.cells.length, 0)).toBeLessThan(2 ** 23);
      // An odd cycle's values repeat after going round it twice.
      const repeatsAfter = lengths.flatMap((length) => Array<bigint>(length).fill(BigInt(2 * length)));
      for (const plies of [200_000n, 199_999n, 123_457n, 123_458n, 123_459n, 123_455n]) {
        expect(rowAt(table, plies)).toEqual(
          repeatsAfter.map((period, i) => valueAt(table, plies % period, i)),
        );
      }
    });

    it('reports progress and can be cancelled', async () => {
      const fractions: number[] = [];
      const report = (fraction: number) => {
        if (fractions.push(fraction) === 50) throw new CancelledError();
      };
      await expect(solveToken(specOf(cycles(lengths), 10n ** 18n), { report })).rejects.toThrow(
        CancelledError,
      );
      expect(fractions[49]).toBeGreaterThan(fractions[0]);
    });
  });
});
