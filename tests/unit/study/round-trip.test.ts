import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src-main/base/errors';
import { UNWATCHED } from '../../../src-main/base/work';
import { readReward, readValue } from '../../../src-main/formats/cell';
import {
  MAX_FILE_BYTES,
  MAX_NAME_LENGTH,
  MAX_REWARD_DIGITS,
  MAX_VERTICES,
} from '../../../src-main/formats/limits';
import { renamed } from '../../../src-main/formats/names';
import {
  certificateText,
  checkCertificate,
  gameToJson,
  solve,
  writeGame,
  writersFor,
  type GameSpec,
} from '../../../src-main/games/registry';
import { flipped, resizedTournament, tournamentWithout } from '../../../src-main/games/thrones/edits';
import { resizedTokenGame, tokenGameWithout, withRewards } from '../../../src-main/games/token/edits';
import type { TokenSpec } from '../../../src-main/games/token/spec';
import { gameOnShow, newStudy, withSharedChange } from '../../../src-main/study/study';
import { parseStudy, studyText } from '../../../src-main/study/study-file';
import { matrixOf, read, specOf, thronesGames, tokenGames } from '../formats/games';

const typedReward = fc.oneof(
  fc.constantFrom('1e-100', '-1e-100', '1e99', '1e100', '9'.repeat(100), `0.${'9'.repeat(100)}`),
  fc.tuple(fc.integer(), fc.integer({ min: -105, max: 105 })).map(([digits, power]) => `${digits}e${power}`),
);
const typedName = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 4 }),
  fc.string({ maxLength: 4 }),
  fc.constantFrom('e\u0301', '\u00e9', ' a\tb ', 'n'.repeat(MAX_NAME_LENGTH)),
);
const edit = fc.record({
  action: fc.constantFrom('arc', 'arc', 'rename', 'resize', 'remove'),
  i: fc.nat(5),
  j: fc.nat(5),
  reward: typedReward,
  name: typedName,
});

function edited(spec: GameSpec, { action, i, j, reward, name }): GameSpec {
  if (spec.kind === 'token') {
    if (action === 'arc') return withRewards(spec, i, j, [[readReward(reward)]]);
    if (action === 'rename') return { ...spec, names: renamed(spec.names, i % spec.names.length, name) };
    return action === 'resize' ? resizedTokenGame(spec, i) : tokenGameWithout(spec, i);
  }
  if (spec.kind === 'sum') return spec;
  const old = spec.tournament;
  const edits = {
    arc: () => flipped(old, i, j),
    rename: () => ({ ...old, names: renamed(old.names, i % old.names.length, name) }),
    resize: () => resizedTournament(old, i),
    remove: () => tournamentWithout(old, i),
  };
  return { ...spec, tournament: edits[action]() };
}

/** An edit that is refused leaves the game as it was, as in the window. */
const editedGames = fc
  .tuple(fc.oneof(tokenGames(), thronesGames), fc.array(edit, { maxLength: 8 }))
  .map(([start, edits]) =>
    edits.reduce<GameSpec>((spec, next) => {
      try {
        return edited(spec, next);
      } catch (error) {
        if (error instanceof InputError) return spec;
        throw error;
      }
    }, start),
  );

const RUNS = { seed: 3, numRuns: 400 };

test('whatever edits make, the saved study opens as it was', () =>
  fc.assert(
    fc.asyncProperty(editedGames, fc.string({ unit: 'binary' }), async (game, text) => {
      const study = withSharedChange(newStudy(text, game), { notes: [{ line: [], text }] });
      const saved = studyText(study);
      expect(await read(saved)).toEqual({ kind: 'study', text: saved });
      expect(studyText(parseStudy(saved))).toBe(saved);
    }),
    RUNS,
  ));

test('whatever edits make, every format offered reads back with the same arcs', () =>
  fc.assert(
    fc.asyncProperty(editedGames, async (game) => {
      // Some formats put the vertices in another order.
      const cells = (spec: GameSpec) => matrixOf(spec).split(' ').sort();
      for (const { id } of writersFor(game)) {
        const back = await specOf(writeGame({ spec: game, format: id }), {
          moves: game.kind === 'token' ? String(game.moves) : undefined,
        });
        expect(cells(back), id).toEqual(cells(game));
      }
    }),
    RUNS,
  ));

test('whatever edits make, the certificate holds', () =>
  fc.assert(
    fc.asyncProperty(editedGames, async (game) => {
      const text = [...certificateText(await solve(game, UNWATCHED), UNWATCHED)].join('');
      expect(checkCertificate(text, UNWATCHED)).toMatchObject({ valid: true });
    }),
    { ...RUNS, numRuns: 150 },
  ));

test('the smallest reward is saved in full, and opens', async () => {
  const saved = studyText(newStudy('Small', await specOf('2 1 1e-100 5')));
  expect(saved).toContain(`"0.${'0'.repeat(99)}1"`);
  expect((gameOnShow(parseStudy(saved)).spec as TokenSpec).rewards).toMatchObject({ scale: 100 });
  expect(() => readReward('1e-101')).toThrow('100 digits');
});

test('the largest game, with the longest rewards, fits in a file', async () => {
  const longest = `-0.${'9'.repeat(MAX_REWARD_DIGITS)}`;
  const json = JSON.stringify(gameToJson(await specOf(`2 1 ${longest} 1`)));
  const cell = /"-0\.9+"/.exec(json)?.[0] ?? expect.unreachable();
  expect(MAX_VERTICES ** 2 * `${cell},`.length).toBeLessThan(MAX_FILE_BYTES);
});

test('a typed value is not called a reward, and may be longer than one', () => {
  expect(() => readValue(' ')).toThrow('A value is needed here.');
  expect(readValue('1e110')).toEqual([10n ** 110n, 1n]);
});
