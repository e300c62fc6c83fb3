import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src-main/base/errors';
import { disk, writeWhole } from '../../../src-main/platform/node/files';
import { UNWATCHED } from '../../../src-main/base/work';
import { VIEWS } from '../../../src-main/core/tree/views';
import { rulesOf } from '../../../src-main/games/registry';
import { proofsOf } from '../../../src-main/proofs/proof';
import { openSource } from '../../../src-main/study/open-file';
import { gameOnShow, newStudy, withSharedChange } from '../../../src-main/study/study';
import { parseStudy, studyText } from '../../../src-main/study/study-file';
import { CLI, FIGURE_1, riposte, scratchFolder } from '../cli-run';
import { matrixOf, sums, thronesGames, tokenGames } from '../formats/games';
import { rootOf, sample } from '../games/specs';

const FIXTURE = 'tests/fixtures/version-1.riposte';
const VERSION_1 = fs.readFileSync(FIXTURE, 'utf8');

const open = (source: { path: string } | { text: string }) =>
  openSource({ source, options: {} }, { ...UNWATCHED, files: disk });

const text = fc.string({ unit: 'binary', maxLength: 8 });
const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 });
const line = few(text);
const studies = fc
  .record({
    title: text,
    game: fc.oneof(tokenGames(fc.bigInt(0n, 10n ** 18n)), thronesGames, sums),
    notes: few(fc.record({ line, text })),
    mode: fc.constantFrom('explore' as const, 'prove' as const),
    view: fc.record({
      view: fc.constantFrom(...VIEWS),
      depth: fc.option(fc.nat(50)),
      focus: line,
      selected: line,
      folds: few(fc.record({ line, shown: fc.oneof(fc.nat(9), fc.constant('open' as const)) })),
      trails: few(line),
    }),
    proof: fc.record({
      method: fc.constantFrom('cases' as const, 'table' as const),
      exercise: fc.boolean(),
      lemma: line,
      step: fc.nat(50),
      closed: few(text),
      cell: fc.bigInt(0n, 10n ** 21n).map(String),
    }),
  })
  .map(({ title, game, notes, mode, view, proof }) =>
    withSharedChange(newStudy(title, game, { mode, places: { explore: view, prove: proof } }), { notes }),
  );

describe('a study', () => {
  it('comes back as it was saved', async () => {
    for (const study of sample(studies, 150))
      expect((await open({ text: studyText(study) })).study).toEqual(study);
  });

  it('of version 1 opens for ever, at its place in the proof', async () => {
    const opened = await open({ path: FIXTURE });
    if (opened.kind !== 'study') expect.unreachable();
    const game = gameOnShow(opened.study).spec;
    const { title, notes, mode, view, proof: place } = JSON.parse(VERSION_1);
    expect(opened.study).toMatchObject({
      content: {
        title,
        games: [{ notes, work: { prove: { r: { closed: place.closed, cell: place.cell } } } }],
      },
      place: { mode, places: { explore: view, prove: { ...place, closed: [], cell: '0' } } },
    });
    expect(game).toMatchObject({ names: ['v1', 'v2', 'Łódź', 'v4'], moves: 4n, start: 0 });
    expect(matrixOf(game)).toBe('0 10 5 -3.5 / 9 0 7 12 / 2 8 0 6 / 5 13 4 0');
    const proof = proofsOf(await rootOf(game))[0];
    const { section } = proof.stepAt(place.lemma);
    expect([section.number, proof.steps(section)[place.step].numbers]).toEqual([1, [2]]);
    const ids = proof.sections.flatMap((each) => proof.steps(each).map(({ id }) => id));
    expect(ids).toEqual(expect.arrayContaining(place.closed));
    expect(riposte(['solve', FIXTURE])).toMatchObject({ status: 0, stdout: '1\n' });
  });

  it('needs no more than a game', () => {
    const { format, version, game } = JSON.parse(VERSION_1);
    const study = parseStudy(JSON.stringify({ format, version, game }));
    expect(study).toEqual(newStudy('Untitled', gameOnShow(study).spec));
  });

  it('from a newer version is refused, and left untouched', async () => {
    const path = join(scratchFolder(), 'newer.riposte');
    const newer = '{"format": "riposte-study", "version": 4, "games": []}';
    fs.writeFileSync(path, newer);
    await expect(open({ path })).rejects.toThrow(/saved by a newer Riposte/);
    expect(fs.readFileSync(path, 'utf8')).toBe(newer);
  });

  it.each([
    ['"exercise":true', '"exercise":1', /exercise/],
    ['"-3.5"', '"three"', /row 1, column 4/],
    ['"start":"v1"', '"start":"v9"', /v9/],
    ['"Łódź"', '"v2"', /repeated/],
    ['"Łódź"', '"\\u001b[2J"', /control character/],
    ['"kind":"token"', '"kind":"sum","rules":"any","tournaments":[],"heaps":[]', /at least one part/],
    ['"5"}\n}', '', /cut short/],
    ['{', '// Week 3\n{', /This study is damaged/],
  ])('with %j turned into %j is refused', async (from, to, message) => {
    await expect(open({ text: VERSION_1.replace(from, to) })).rejects.toThrow(message);
  });

  it('that is damaged at random opens as a playable game, or gets a message', async () => {
    const junk = [
      '',
      'null',
      '-1',
      '1e999',
      '0.5',
      '[]',
      '{}',
      '""',
      '"x"',
      '"11"',
      'true',
      '[[]]',
      '"__proto__"',
    ];
    const damage = fc.tuple(studies, fc.nat(), fc.constantFrom(...junk));
    const outcomes = new Set();
    for (const [study, place, replacement] of sample(damage, 600)) {
      const tokens = studyText(study).split(/("(?:[^"\\]|\\.)*"|\d+)/);
      const damaged = tokens.with((place % (tokens.length >> 1)) * 2 + 1, replacement).join('');
      try {
        const opened = await open({ text: place % 10 ? damaged : damaged.slice(0, place % damaged.length) });
        const game = opened.kind === 'study' ? rulesOf(gameOnShow(opened.study).spec) : undefined;
        for (const move of game?.moves(game.start) ?? []) game?.play(game.start, move);
        outcomes.add('opened');
      } catch (error) {
        outcomes.add(error instanceof InputError ? 'refused' : error);
      }
    }
    expect(outcomes).toEqual(new Set(['opened', 'refused']));
  });
});

describe('writing a file', () => {
  const isPosix = process.platform !== 'win32';

  function oldFile(name = 'old.riposte') {
    const folder = scratchFolder();
    const path = join(folder, name);
    fs.writeFileSync(path, 'old');
    const expectWhole = () =>
      expect([fs.readdirSync(folder), fs.readFileSync(path, 'utf8')]).toEqual([[name], 'old']);
    return { folder, path, expectWhole };
  }

  it.runIf(isPosix)('replaces what a link leads to, and keeps its permissions', async () => {
    const { folder, path } = oldFile();
    fs.chmodSync(path, 0o660);
    fs.symlinkSync(path, join(folder, 'link'));
    await writeWhole(join(folder, 'link'), studyText(parseStudy(VERSION_1)));
    expect(parseStudy(fs.readFileSync(path, 'utf8'))).toEqual(parseStudy(VERSION_1));
    expect(fs.statSync(path).mode & 0o777).toBe(0o660);
  });

  it('names a missing folder as the cause', async () => {
    const { folder, expectWhole } = oldFile();
    await expect(writeWhole(join(folder, 'gone', 'a.riposte'), 'new')).rejects.toThrow(
      'a.riposte could not be written: there is no such file or folder.',
    );
    expectWhole();
  });

  it('leaves the old file whole when the disk is full', async () => {
    const { path, expectWhole } = oldFile();
    function* filling() {
      yield 'the first part';
      throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
    }
    await expect(writeWhole(path, filling())).rejects.toThrow('the disk is full');
    expectWhole();
  });

  // A limit on file size cuts a write short without an error, as a disk does when it fills up.
  it.runIf(isPosix)('leaves the old file whole when the system takes only part of the new one', () => {
    const { path, expectWhole } = oldFile('old.svg');
    const command = ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, CLI, 'tree', '-o', path];
    const { status, stderr } = spawnSync('sh', command, { input: FIGURE_1, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('old.svg could not be written')]);
    expectWhole();
  });

  // Permissions do not bind root.
  it.runIf(isPosix && process.getuid?.() !== 0).each(['path', 'folder'] as const)(
    'leaves the old file whole when its %s is read-only',
    async (part) => {
      const old = oldFile();
      fs.chmodSync(old[part], 0o555);
      const writing = writeWhole(old.path, 'new').finally(() => fs.chmodSync(old[part], 0o755));
      await expect(writing).rejects.toThrow('permission is denied');
      old.expectWhole();
    },
  );
});
