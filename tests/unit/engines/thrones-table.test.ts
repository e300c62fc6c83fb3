import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { CancelledError, OutOfReachError } from '../../../src-main/base/errors';
import { UNWATCHED } from '../../../src-main/base/work';
import { rootValue, solveSmall, solveThrones } from '../../../src-main/games/thrones/solver/solve';
import { grundyAt, moverLoses, tableBytes } from '../../../src-main/games/thrones/solver/subset-table';
import { dice, everyone, fromTriangle, randomTournament } from './instances';
import { referenceSolver } from './thrones-reference';

const lines = readFileSync('tests/fixtures/thrones.jsonl', 'utf8').trim().split('\n');

describe.each(['kings', 'any'] as const)('the Thrones table under %s', (rules) => {
  it('gives the recorded value and winning moves of every fixture', async () => {
    for (const fixture of lines.map((line) => JSON.parse(line))) {
      const { grundy, winner, winningMoves } = fixture[`rules=${rules}`];
      const beats = fromTriangle(fixture.triangle);
      const table = solveSmall(beats, rules);
      const moves = referenceSolver(beats, rules).moves(everyone(beats));
      const winning = moves.filter((vertex) => moverLoses(table, everyone(beats) ^ (1 << vertex)));
      expect(grundyAt(table, everyone(beats))).toBe(grundy);
      expect(winning.map((vertex) => `v${vertex + 1}`)).toEqual(winningMoves);
      expect(await rootValue({ beats, rules, grundy: true }, UNWATCHED)).toBe(grundy);
      expect(await rootValue({ beats, rules, grundy: false }, UNWATCHED)).toBe(winner === 1 ? 1 : 0);
    }
  });

  it.each([50, 70, 90])(
    'agrees with the reference on every subset when the stronger wins %i in 100',
    (percent) => {
      for (const vertices of [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15]) {
        const beats = randomTournament(vertices, vertices + percent, percent);
        const table = solveSmall(beats, rules);
        const { grundy } = referenceSolver(beats, rules);
        const subsets = Array.from({ length: everyone(beats) }, (_, index) => index + 1);
        expect(subsets.filter((subset) => grundyAt(table, subset) !== grundy(subset))).toEqual([]);
      }
    },
  );

  it.each([[23, 50, true], [24, 70, true], rules === 'kings' ? [32, 50, false] : [27, 70, false]])(
    'follows the rules throughout a table of %i vertices',
    async (vertices, percent, grundy) => {
      const beats = randomTournament(vertices, 1, percent);
      const table = structuredClone(await solveThrones({ beats, rules, grundy }, UNWATCHED));
      const { moves } = referenceSolver(beats, rules);
      const roll = dice(vertices);
      for (let trial = 0; trial < 1500; trial++) {
        const subset = trial === 0 ? everyone(beats) : roll(1, everyone(beats));
        const options = moves(subset).map((vertex) => grundyAt(table, subset ^ (1 << vertex)));
        let least = 0;
        while (options.includes(least)) least++;
        expect(moverLoses(table, subset)).toBe(least === 0);
        expect(grundyAt(table, subset | 0)).toBe(grundy || least === 0 ? least : undefined);
      }
    },
  );
});

describe('solving a large tournament', () => {
  const request = { beats: randomTournament(22, 5, 70), rules: 'kings', grundy: true } as const;
  const worthOne = [...Array(2 ** 12).keys()].findIndex(
    (set) => referenceSolver(request.beats, 'kings').grundy(set) === 1,
  );

  it('hands over the table once the winner is known, and fills in the values later', async () => {
    const seen: unknown[] = [];
    const table = await solveThrones(request, UNWATCHED, (early) => {
      seen.push([grundyAt(early, 1), moverLoses(early, worthOne), grundyAt(early, worthOne)]);
    });
    expect(seen).toEqual([[0, false, undefined]]);
    expect(grundyAt(table, worthOne)).toBe(1);
    expect(await rootValue(request, UNWATCHED)).toBe(grundyAt(table, everyone(request.beats)));
  });

  it('stops when cancelled', async () => {
    const report = (fraction: number) => {
      if (fraction > 0.5) throw new CancelledError();
    };
    await expect(solveThrones(request, { report })).rejects.toThrow(CancelledError);
  });

  it('stays within its memory limits', async () => {
    expect(tableBytes(32, false)).toBeLessThan(2 ** 30);
    expect(tableBytes(28, true)).toBeLessThan(1.5 * 2 ** 30);
    expect(tableBytes(29, true)).toBeLessThanOrEqual(tableBytes(28, true));
    const tooLarge = { ...request, beats: randomTournament(30, 1) };
    await expect(solveThrones(tooLarge, UNWATCHED)).rejects.toThrow(OutOfReachError);
  });

  it('is out of reach when the memory is refused', async () => {
    const refusal = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
      throw new RangeError('could not allocate memory');
    });
    await expect(solveThrones(request, UNWATCHED)).rejects.toThrow(/needs \d+ MiB/);
    refusal.mockRestore();
  });
});
