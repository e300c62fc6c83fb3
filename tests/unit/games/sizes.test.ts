import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../../src-main/base/work';
import { heapValuesOf, provePeriod, valueByPeriod } from '../../../src-main/core/period';
import { solveHeaps } from '../../../src-main/core/solver/heaps';
import {
  heapGameOf,
  namedGame,
  openSolution,
  periodOf,
  rulesOf,
  sizesOf,
  solve,
  twinOf,
  withSizes,
  type GameSpec,
} from '../../../src-main/games/registry';
import { rulesSpec } from '../../../src-main/games/rules/spec';

describe('sizes', () => {
  test.each([
    ['kayles:12', { n: '12' }],
    ['hex:3x2', { columns: '3', rows: '2' }],
    ['nim:3,4,5', { a: '3', b: '4', c: '5' }],
    ['coins', {}],
  ])('of %s', (name, sizes) => expect(sizesOf(namedGame(name))).toEqual(sizes));

  test('of rules are their counters and whole constants', () => {
    const spec = rulesSpec('let most = 3, odd = {1, 3}\nstart n = 2 * most\nmove take k in odd: n = n - k');
    expect(sizesOf(spec)).toEqual({ n: '6', most: '3' });
    expect(sizesOf(withSizes(spec, { most: '5' }))).toEqual({ n: '10', most: '5' });
  });

  test.each(['subtraction:2,3,7/20', 'nim:3,4,6', 'nim:4', 'chomp:5x2'])('%s is its twin', async (name) => {
    async function outline(spec: GameSpec): Promise<unknown> {
      const solved = openSolution(await solve(spec, UNWATCHED));
      return [solved.value(solved.rules.start), solved.rules.moves(solved.rules.start).length];
    }
    for (const spec of [namedGame(name), { ...namedGame(name), misere: true }])
      expect(await outline(twinOf(spec)!)).toEqual(await outline(spec));
  });
});

describe('a proved period', () => {
  test.each([
    ['kayles:12', 12, 71],
    ['octal:0.137/10', 34, 52],
    ['octal:0.07/10', 34, 53],
    ['octal:0.156/10', 349, 3479],
    ['subtraction:1,3,4/20', 7, 0],
    ['subtraction:2,4,7/20', 3, 8],
  ])('of %s', (name, period, from) =>
    expect(periodOf(namedGame(name), UNWATCHED)).toMatchObject({ period, from }),
  );

  test.each(['octal:4.07/60', 'octal:0.61/60', 'kayles:60', 'subtraction:2,5,6/60'])(
    'rests on the values that the moves of %s give',
    (name) => {
      const rules = rulesOf(namedGame(name));
      const values = heapValuesOf(heapGameOf(namedGame(name))!, 61, UNWATCHED);
      expect(values).toEqual(solveHeaps(rules, rules.heaps!, UNWATCHED));
    },
  );

  test('holds far beyond its evidence', () => {
    for (const digits of [
      [0, 0, 0, 0, 1],
      [0, 7, 7],
      [4, 3],
      [0, 5, 1],
      [0, 0],
    ]) {
      const game = { kind: 'octal', digits } as const;
      const proved = provePeriod(game, UNWATCHED)!;
      const values = heapValuesOf(game, 1000, UNWATCHED);
      expect(values.map((_, heap) => valueByPeriod(proved, BigInt(heap)))).toEqual(values);
    }
  });

  test.each([
    ['move take k in {4, 1, 3}: n = n - k', [1, 3, 4]],
    ['move take k in 1..min(3, n): n = n - k', [1, 2, 3]],
    ['move take k in 1..3 where k <= n and k != 2: n = n - 2 * k\nmove one: n = n - 1', [1, 2, 6]],
    ['move take k in 1..3 where k < n: n = n - k', undefined],
    ['move take k in 1..3 where n < 10^30: n = n - k', undefined],
    ['move one: n = n - 1\nmove two where n > 10^30: n = n - 2', undefined],
    ['move take k in {1, 10^30}: n = n - k', undefined],
    ['move take k in 1..n: n = n - k', undefined],
    ['move one: n = n - 1\nmove half: n = n - n div 2', undefined],
    ['move one: n = n - 1\nalways n != 500', undefined],
  ])('needs a subtraction game: %s', (moves, amounts) =>
    expect(heapGameOf(rulesSpec(`start n = 9\n${moves}`))).toEqual(
      amounts && { kind: 'subtraction', amounts },
    ),
  );
});
