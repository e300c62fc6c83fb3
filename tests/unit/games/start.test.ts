import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNWATCHED } from '../../../src-main/base/work';
import { solveStart } from '../../../src-main/games/registry';
import { Arcs } from '../../../src-main/games/thrones/arcs';
import { resizedTournament } from '../../../src-main/games/thrones/edits';
import { randomTournament } from '../../../src-main/games/thrones/generate';
import { Oracle } from '../../../src-main/games/thrones/solver/oracle';
import { solveSmall } from '../../../src-main/games/thrones/solver/solve';
import type { ThronesSpec } from '../../../src-main/games/thrones/spec';
import { rootOf } from './specs';

/** A random tournament, above vertices that lose to all of it. */
const withPasses = (top: number, passes: number, seed: number): ThronesSpec => ({
  kind: 'thrones',
  rules: 'any',
  tournament: resizedTournament(randomTournament(top, seed), top + passes),
});

test('every question about the start gets the answer that the window shows', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 3, max: 18 }),
      fc.nat(4),
      fc.nat(),
      fc.constantFrom('kings' as const, 'any' as const),
      async (top, passes, seed, rules) => {
        const spec = { ...withPasses(top, passes, seed), rules };
        const { result, grundy } = (await rootOf(spec)).value;
        expect((await solveStart(spec, 'result', UNWATCHED)).value).toMatchObject({ result });
        for (const goal of ['value', 'moves'] as const)
          expect((await solveStart(spec, goal, UNWATCHED)).value).toMatchObject({ result, grundy });
      },
    ),
    { seed: 1, numRuns: 100 },
  ));

test('two passes leave a Grundy value at the limit in reach', async () => {
  const { value } = await solveStart(withPasses(28, 0, 1), 'value', UNWATCHED);
  expect(value.grundy).toBeLessThan(10);
  for (const goal of ['value', 'moves'] as const)
    expect(await solveStart(withPasses(28, 2, 1), goal, UNWATCHED)).toMatchObject({ value });
});

test('a table without the spare vertex says nothing false, and answers every pass from a lost position', () => {
  const arcs = new Arcs(withPasses(18, 2, 1).tournament);
  const oracleOver = (size: number) =>
    new Oracle(arcs, 'any', solveSmall(arcs.masks([...Array(size).keys()]), 'any'));
  const [partial, whole] = [oracleOver(18), oracleOver(19)];
  for (let x = 0n; x < 18n; x++) {
    const even = arcs.all & ~(1n << x);
    const odd = even & ~(1n << 19n);
    expect(partial.standing(even)).toEqual(whole.standing(even));
    expect([undefined, whole.standing(odd).moverWins]).toContain(partial.standing(odd).moverWins);
    if (!whole.standing(even).moverWins) expect(partial.standing(odd).moverWins).toBe(true);
  }
});
