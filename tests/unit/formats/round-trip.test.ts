import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streamGames } from '../../../src-main/cli/stream';
import { InputError } from '../../../src-main/base/errors';
import { UNWATCHED } from '../../../src-main/base/work';
import { gameFromJson, gameToJson, writeGame, writersFor } from '../../../src-main/games/registry';
import { toTriangle } from '../../../src-main/games/thrones/formats/triangle';
import { randomTournament } from '../../../src-main/games/thrones/generate';
import { matrixOf, read, specOf, sums, thronesGames, tokenGames } from './games';

const RUNS = { seed: 5, numRuns: 300 };
const anyGame = fc.oneof(tokenGames(), thronesGames, sums);

/** Every arc by its names, so that the order of the vertices does not matter. */
function arcsOf(spec) {
  const { names } = spec.tournament ?? spec;
  const rows = matrixOf(spec)
    .split(' / ')
    .map((row) => row.split(' '));
  return Object.fromEntries(
    rows.flatMap((row, i) => row.map((cell, j) => [`${names[i]} to ${names[j]}`, cell])),
  );
}

test('a game survives every format that is offered for it, found by content', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        tokenGames().map((spec) => ({ ...spec, start: 0 })),
        thronesGames,
      ),
      async (spec) => {
        for (const { id } of writersFor(spec)) {
          const moves =
            spec.kind === 'token' && (id === 'matrix' || id === 'arcs') ? String(spec.moves) : undefined;
          const back = await specOf(writeGame({ spec, format: id }), { moves });
          if (id !== 'arcs') expect(matrixOf(back), id).toBe(matrixOf(spec));
          if (['matrix', 'arcs', 'dot'].includes(id)) expect(arcsOf(back), id).toEqual(arcsOf(spec));
          if (spec.kind === 'token') expect(back).toMatchObject({ moves: spec.moves });
        }
      },
    ),
    RUNS,
  ));

test('the start survives DOT, and comes first in the assignment format', async () => {
  const spec = await specOf('3 1 1 2 3 4 5 6', { start: 'v3' });
  expect(await specOf(writeGame({ spec, format: 'dot' }))).toEqual(spec);
  expect(matrixOf(await specOf(writeGame({ spec, format: 'assignment' })))).toBe('0 5 6 / 2 0 1 / 4 3 0');
});

test.each([62, 63, 200])('digraph6 holds %i vertices', async (size) => {
  const spec = { kind: 'thrones', rules: 'kings', tournament: randomTournament(size, 1) } as const;
  expect(await specOf(writeGame({ spec, format: 'digraph6' }))).toEqual(spec);
});

test('no name in a CSV file is a formula', async () => {
  const spec = await specOf(',=SUM(A1),@b\n=SUM(A1),0,1\n@b,0,0');
  for (const id of ['matrix', 'arcs']) expect(writeGame({ spec, format: id })).not.toMatch(/(^|,)"?[=@]/m);
});

test('a game survives JSON', () =>
  fc.assert(
    fc.property(anyGame, (spec) => {
      expect(gameFromJson(JSON.parse(JSON.stringify(gameToJson(spec))))).toEqual(spec);
    }),
    RUNS,
  ));

const PIECES = [
  '',
  '\n',
  '\r',
  ',',
  ';',
  '\t',
  ' ',
  '"',
  '0',
  '1',
  '-',
  '.',
  'e9',
  '&',
  '~',
  '{',
  '}',
  '->',
  '[',
  'x',
  '½',
  '\0',
  '#',
  'null',
  '99999999999',
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...PIECES)), {
  minLength: 1,
  maxLength: 4,
});

function damaged(text: string, changes: [number, number, string][]) {
  return changes.reduce((result, [place, length, piece]) => {
    const at = place % (result.length + 1);
    return result.slice(0, at) + piece + result.slice(at + length);
  }, text);
}

test('a damaged file is read or refused, and never crashes a reader', () =>
  fc.assert(
    fc.asyncProperty(
      anyGame,
      edits,
      fc.option(fc.constant('1'), { nil: undefined, freq: 2 }),
      async (spec, changes, moves) => {
        for (const { id } of writersFor(spec)) {
          for (const format of [undefined, id, 'matrix', 'arcs'] as const) {
            const outcome = await read(damaged(writeGame({ spec, format: id }), changes), {
              moves,
              format,
            }).catch((error) => error);
            if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
            else if (outcome.kind === 'game')
              expect(gameFromJson(gameToJson(outcome.spec))).toEqual(outcome.spec);
          }
        }
      },
    ),
    RUNS,
  ));

test('damaged JSON is read or refused', () =>
  fc.assert(
    fc.property(anyGame, edits, (spec, changes) => {
      try {
        gameFromJson(JSON.parse(damaged(JSON.stringify(gameToJson(spec)), changes)));
      } catch (error) {
        expect(['InputError', 'SyntaxError']).toContain(error.name);
      }
    }),
    { ...RUNS, numRuns: 1000 },
  ));

test('a stream gives the same lines wherever its chunks end', async () => {
  const bytes = Buffer.from('\ufeff101\r\n\r\n111000\r\n110\r011');
  for (let size = 1; size < bytes.length; size++) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    );
    const reading = await streamGames(chunks.values(), { format: 'triangle' }, UNWATCHED);
    const lines =
      reading.kind === 'stream' &&
      [...reading.games].map(({ line, spec }) => `${line}:${toTriangle(spec.tournament)}`);
    expect(lines).toEqual(['1:101', '3:111000', '4:110', '5:011']);
  }
});

test('an endless stream starts after a bounded look-ahead', async () => {
  let pulled = 0;
  const endless = {
    next: () => ({ done: false as const, value: Buffer.from('101\n'.repeat(++pulled && 1024)) }),
  };
  const reading = await streamGames(endless, {}, UNWATCHED);
  const [first] = reading.kind === 'stream' ? reading.games : [];
  expect(first.line).toBe(1);
  expect(pulled).toBeLessThan(40);
});
