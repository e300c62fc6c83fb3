import fc from 'fast-check';
import { formatDecimal, parseDecimal } from '../../../src-main/base/decimal';
import { defaultNames } from '../../../src-main/base/words';
import { UNWATCHED } from '../../../src-main/base/work';
import type { ReadOptions } from '../../../src-main/formats/reading';
import { readGame, type GameSpec } from '../../../src-main/games/registry';
import { sumOf } from '../../../src-main/games/sum/spec';
import { buildTournament } from '../../../src-main/games/thrones/generate';
import { thronesSpec } from '../../../src-main/games/thrones/spec';
import { toRewards, type TokenSpec } from '../../../src-main/games/token/spec';

export const read = (content: string | Uint8Array, options: ReadOptions = {}) =>
  readGame({ bytes: Buffer.from(content), options }, UNWATCHED);

export async function specOf(content: string | Uint8Array, options: ReadOptions = {}) {
  const reading = await read(content, options);
  if (reading.kind !== 'game') throw new Error('message' in reading ? reading.message : reading.kind);
  return reading.spec;
}

/** A game's matrix in one line, such as "0 1.5 / 2 0". */
export function matrixOf(spec: GameSpec) {
  if (spec.kind === 'sum') throw new Error('A sum has no matrix.');
  const { names } = spec.kind === 'token' ? spec : spec.tournament;
  const cell = (index: number) =>
    spec.kind === 'token'
      ? formatDecimal(BigInt(spec.rewards.scaled[index]), spec.rewards.scale)
      : spec.tournament.beats[index];
  return names.map((_, i) => names.map((_, j) => cell(i * names.length + j)).join(' ')).join(' / ');
}

const AWKWARD_NAMES = [
  '<script>',
  '=SUM(A1)',
  "'=1",
  '-x',
  'a,b',
  'a;b',
  'a "b"',
  'c\\',
  '\\"',
  '50%',
  'Łódź',
  '東京',
  'x',
  'W',
  '1',
  '0',
  '2',
  'Total',
  'to',
  'node',
  '#1',
  'a -> b',
  'a|b',
];

const namesOf = (count: number) =>
  fc.oneof(
    fc.constant(defaultNames(count)),
    fc.shuffledSubarray(AWKWARD_NAMES, { minLength: count, maxLength: count }),
  );

const reward = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: -3, max: 12 }).map(String) },
  {
    weight: 2,
    arbitrary: fc
      .tuple(fc.integer({ min: -5000, max: 5000 }), fc.nat(4))
      .map(([digits, scale]) => formatDecimal(BigInt(digits), scale)),
  },
  { weight: 1, arbitrary: fc.bigInt(-(10n ** 25n), 10n ** 25n).map(String) },
);

export const tokenGames = (moves = fc.bigInt(0n, 6n)): fc.Arbitrary<TokenSpec> =>
  fc.integer({ min: 2, max: 6 }).chain((n) =>
    fc.record({
      kind: fc.constant('token' as const),
      names: namesOf(n),
      rewards: fc
        .array(reward, { minLength: n * n, maxLength: n * n })
        .map((cells) =>
          toRewards(cells.flatMap((cell, index) => parseDecimal(index % (n + 1) ? cell : '0') ?? [])),
        ),
      moves,
      start: fc.nat(n - 1),
    }),
  );

export const tournaments = (most: number) =>
  fc
    .integer({ min: 1, max: most })
    .chain((n) =>
      fc
        .tuple(namesOf(n), fc.array(fc.boolean(), { minLength: n * n, maxLength: n * n }))
        .map(([names, coins]) => buildTournament(names, (i, j) => coins[i * n + j])),
    );

const rules = fc.constantFrom('kings' as const, 'any' as const);

export const thronesGames = fc.record({
  kind: fc.constant('thrones' as const),
  rules,
  tournament: tournaments(10),
});

export const sums = fc
  .record({
    rules,
    tournaments: fc.array(tournaments(8), { maxLength: 3 }),
    heaps: fc.array(fc.nat(4), { maxLength: 2 }),
  })
  .filter(({ tournaments, heaps }) => tournaments.length + heaps.length > 0)
  .map(({ rules, tournaments, heaps }) =>
    sumOf(
      tournaments.map((tournament) => thronesSpec(tournament, rules)),
      heaps,
    ),
  );
