import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CancelledError } from '../../src-main/base/errors';
import { add, exactText, parseExact } from '../../src-main/base/exact';
import { disk, writeWhole } from '../../src-main/platform/node/files';
import { defaultNames } from '../../src-main/base/words';
import { UNWATCHED } from '../../src-main/base/work';
import {
  certificateText,
  checkCertificate,
  namedGame,
  solve,
  type GameSpec,
} from '../../src-main/games/registry';
import { sumOf } from '../../src-main/games/sum/spec';
import {
  buildTournament,
  randomTournament,
  rotationalTournament,
} from '../../src-main/games/thrones/generate';
import { TreeRules } from '../../src-main/games/tree/rules';
import { checkFile } from '../../src-main/jobs/check-file';
import { FIGURE_1, scratchFolder } from './cli-run';
import { specOf, sums, thronesGames, tokenGames } from './formats/games';
import { nim, rootOf, SMALL_GAMES } from './games/specs';
import { toys } from './games/toy';

const FIXTURES = readFileSync('tests/fixtures/token.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const certificateOf = async (spec: GameSpec) =>
  JSON.parse([...certificateText(await solve(spec, UNWATCHED), UNWATCHED)].join(''));
const check = (certificate) => checkCertificate(JSON.stringify(certificate), UNWATCHED);

async function expectProved(spec: GameSpec) {
  const { result } = (await rootOf(spec)).value;
  const certificate = await certificateOf(spec);
  const verdict = check(certificate);
  expect(verdict).toMatchObject({ valid: true, result });
  for (const winner of [1, 2, 'draw'].filter((other) => other !== result))
    expect(check({ ...certificate, winner })).toMatchObject({ valid: false });
  return { winner: result, theorems: verdict.valid ? verdict.theorems.join() : '' };
}

test.each([
  ['token games', tokenGames()],
  ['long token games', tokenGames(fc.bigInt(5001n, 10n ** 18n))],
  ['tournaments', thronesGames],
  ['sums', sums],
])('certificates of %s pass, and fail with the other winner', async (_, games: fc.Arbitrary<GameSpec>) => {
  const winners = new Set();
  await fc.assert(
    fc.asyncProperty(games, async (spec) => void winners.add((await expectProved(spec)).winner)),
    { seed: 4, numRuns: 120 },
  );
  expect(winners).toEqual(new Set([1, 2]));
});

test('every token fixture with a huge m has a short certificate', async () => {
  const long = FIXTURES.filter(({ moves }) => BigInt(moves) > 10_000n);
  expect(long.length).toBeGreaterThan(5);
  for (const { weights, moves, winner } of long) {
    const certificate = await certificateOf(
      await specOf([weights.length, moves, ...weights.flat()].join(' ')),
    );
    expect(check(certificate)).toMatchObject({ valid: true, result: winner });
    expect(certificate.steps.length).toBeLessThan(5000);
  }
});

describe.each(['kings', 'any'] as const)('large tournaments under %s', (rules) => {
  const prove = (size: number, earlierWins: (i: number, j: number) => boolean) =>
    expectProved({ kind: 'thrones', rules, tournament: buildTournament(defaultNames(size), earlierWins) });

  test('from the rules', async () => {
    expect(await expectProved({ kind: 'thrones', rules, tournament: randomTournament(17, 2) })).toMatchObject(
      { theorems: '' },
    );
  });

  test.each([
    [99, 7],
    [100, 7],
    [99, 17],
    [100, 17],
  ])('of %i vertices, by a top component of %i', async (size, top) => {
    const { beats } = rotationalTournament(top);
    const first = size - top;
    const { theorems } = await prove(
      size,
      (i, j) => i >= first && beats[(i - first) * top + j - first] === 1,
    );
    expect(theorems).toContain('Top component');
  });

  test('by a vertex of score n − 2', async () => {
    expect((await prove(60, (i, j) => !(i === 0 && j === 59))).theorems).toContain('Score n − 2');
  });

  test('by a move that leaves a small top component', async () => {
    // The last vertex beats a ring of five, and is all that ties it to the rest.
    const ring = rotationalTournament(5).beats;
    const size = rules === 'kings' ? 41 : 40;
    await prove(size, (i, j) => (j < 5 ? ring[i * 5 + j] === 1 : !(j === size - 1 && i < 5)));
  });
});

describe('a false certificate is rejected at its first bad step', () => {
  const strategy = () => specOf(FIGURE_1);
  const opening = () => specOf(FIGURE_1, { moves: '4' });
  const table = () => specOf(FIGURE_1, { moves: String(10n ** 18n) });
  const thrones = () => specOf('110001101110111');
  const sum = async () => sumOf([await thrones()], [2]);
  const periodic = (c) => c.steps.find((step) => step.kind === 'periodic');

  test.each([
    ['a bound', strategy, (c) => (c.steps[0].bound = '0'), /Step 1: .*bound of 1, not 0/],
    ['a stated reward', strategy, (c) => (c.steps[1].cases[0].reward = '1'), /Step 2: .*earns 9/],
    ["the game's reward", strategy, (c) => (c.game.rewards[0][1] = '12'), /Step 1: .*earns 12/],
    ['m', strategy, (c) => (c.game.moves = '4'), /conclusion: .*not about v1 with 8 plies/],
    ['the start', strategy, (c) => (c.game.start = 'v2'), /conclusion/],
    [
      'an illegal reply',
      strategy,
      (c) => (c.steps[0].cases[0].reply = { move: 'v1', reward: '0' }),
      /Step 1: .*to itself/,
    ],
    ['a missing reply', strategy, (c) => delete c.steps[0].cases[0].reply, /Step 1: .*needs a reply/],
    ['a missing case', strategy, (c) => c.steps[2].cases.pop(), /Step 3: .*no case for the move to v4/],
    ['a repeated case', strategy, (c) => (c.steps[2].cases[2] = c.steps[2].cases[0]), /Step 3: .*no case/],
    ['a circular lemma', strategy, (c) => (c.steps[2].cases[0].lemma = 3), /Step 3: .*not an earlier lemma/],
    ['the wrong lemma', strategy, (c) => (c.steps[2].cases[0].lemma = 2), /Step 3: .*not about v4/],
    ['no lemma', strategy, (c) => delete c.steps[2].cases[0].lemma, /Step 3: No lemma/],
    ['no steps', strategy, (c) => (c.steps = []), /conclusion/],
    ['a malformed step', strategy, (c) => (c.steps[1] = null), /Step 2: It is malformed/],
    ['no opening', opening, (c) => c.steps.pop(), /conclusion/],
    ['a value too high', table, (c) => (c.steps[0].values[0] = '11'), /Step 1: .*no move gives/],
    ['a value too low', table, (c) => (c.steps[0].values[0] = '5'), /Step 1: .*gives 10/],
    ['a missing row', table, (c) => c.steps.shift(), /Step 1: .*must come next/],
    ['a false drift', table, (c) => (periodic(c).drift[0][0] = '2'), /V\(\d+, v\d\) is not/],
    [
      'a false period',
      table,
      (c) => [periodic(c).base, periodic(c).drift].map((rows) => rows.pop()),
      /V\(\d+, v\d\) is not/,
    ],
    ['a table cut short', table, (c) => (c.steps.length = 2), /conclusion: The table stops/],
    ['a losing move', thrones, (c) => (c.steps.at(-1).move = 2), /not shown to leave a lost position/],
    ['a deleted vertex as reply', thrones, (c) => (c.steps.at(-2).replies[0] = 6), /v6 is not a legal move/],
    ['a missing answer', thrones, (c) => c.steps[0].replies.pop(), /Step 1: .*moves to answer/],
    ['a missing lemma', thrones, (c) => c.steps.shift(), /No earlier step|not shown/],
    ['steps out of order', thrones, (c) => c.steps.reverse(), /Step 1/],
    [
      'a false score',
      thrones,
      (c) => (c.steps = [{ kind: 'score-n-2', left: '3f', vertex: 1 }]),
      /does not have score/,
    ],
    [
      'a false top',
      thrones,
      (c) => (c.steps = [{ kind: 'top-component', left: '3f', top: '1', like: '1' }]),
      /does not beat/,
    ],
    [
      'a circular reduction',
      thrones,
      (c) => (c.steps = [{ kind: 'top-component', left: '3f', top: '3f', like: '3f' }]),
      /No earlier step/,
    ],
    ['a Grundy value too high', sum, (c) => c.steps.at(-1).grundy++, /No earlier step|every value below/],
    ['a Grundy value too low', sum, (c) => c.steps.at(-1).grundy--, /needs a reply|No earlier step/],
    ['a heap', sum, (c) => (c.game.heaps = [3]), /conclusion/],
  ])('%s', async (_, game, corrupt, message) => {
    const certificate = await certificateOf(await game());
    corrupt(certificate);
    const verdict = check(certificate);
    expect(verdict.valid || `${verdict.step}: ${verdict.reason}`).toMatch(message);
  });

  test('a drift carried past the point where it stops', async () => {
    const { weights } = FIXTURES.find(({ note }) => note.includes('drift stops'));
    const certificate = await certificateOf(
      await specOf([weights.length, 10n ** 18n, ...weights.flat()].join(' ')),
    );
    const stretch = periodic(certificate);
    stretch.to = String(BigInt(stretch.to) + BigInt(stretch.base.length) * 10n ** 17n);
    expect(check(certificate)).toMatchObject({
      valid: false,
      step: `Step ${certificate.steps.indexOf(stretch) + 1}`,
    });
  });

  test('a proof moved to another tournament passes only if its winner is right there too', () =>
    fc.assert(
      fc.asyncProperty(thronesGames, fc.nat(), async (spec, place) => {
        const certificate = await certificateOf(spec);
        const digits = [...certificate.game.triangle];
        fc.pre(digits.length > 0);
        digits[place % digits.length] ^= 1;
        certificate.game.triangle = digits.join('');
        const verdict = check(certificate);
        if (verdict.valid) expect((await certificateOf(verdict.spec)).winner).toBe(verdict.result);
      }),
      { seed: 9, numRuns: 200 },
    ));
});

describe('the general certificate', () => {
  const general = SMALL_GAMES.flatMap(([, specs]) => specs).filter(
    ({ kind, misere }) => kind === 'toy' || misere,
  );

  test('proves wins, draws and values, from the rules alone', async () => {
    for (const spec of general) expect(await expectProved(spec)).toMatchObject({ theorems: '' });
  });

  test('covers a sum with a part that has no proof of its own', async () => {
    for (const toy of toys(8, { stakes: 'win', isImpartial: true })) await expectProved(sumOf([toy], [2]));
  });

  test('is rejected if any case or step is left out, or any bound is raised', async () => {
    for (const spec of general.filter(({ kind }) => kind === 'toy')) {
      const certificate = await certificateOf(spec);
      for (const [index, step] of certificate.steps.entries()) {
        const forgeries = [
          certificate.steps.toSpliced(index, 1),
          certificate.steps.with(index, { ...step, secures: exactText(add(parseExact(step.secures), 1)) }),
          certificate.steps.with(index, { ...step, cases: [...step.cases, ['z']] }),
          ...step.cases.map((_, gone) =>
            certificate.steps.with(index, { ...step, cases: step.cases.toSpliced(gone, 1) }),
          ),
        ];
        for (const steps of forgeries)
          expect(check({ ...certificate, steps })).toMatchObject({ valid: false });
      }
      if (certificate.value) expect(check({ ...certificate, value: '99' })).toMatchObject({ valid: false });
    }
  });

  test('never passes for another game unless its claim is true there too', async () => {
    for (const stakes of ['win', 'lead', 'constant-sum'] as const) {
      const certificates = await Promise.all(toys(30, { stakes }).map(certificateOf));
      for (const forged of certificates) {
        for (const { game, winner, value } of certificates)
          if (check({ ...forged, game }).valid)
            expect([forged.winner, forged.value]).toEqual([winner, value]);
      }
    }
  });

  test('does not let a player choose the opponent’s move, or use the theorems of normal play in misère', async () => {
    const normal = await certificateOf(nim(1, 1));
    const steps = [{ player: 1, line: [], secures: '1', cases: [['heap1:1', 'heap2:0', 'heap1:0']] }];
    const forged = { ...(await certificateOf(nim(2, 2))), method: 'bounds', winner: 1, steps };
    expect(check(forged)).toMatchObject({ reason: expect.stringContaining('not Player 1’s to choose') });
    expect(check({ ...normal, game: { ...normal.game, misere: true } })).toMatchObject({
      step: 'The header',
    });
  });

  test('grows in step with the length of the game', async () => {
    const sizeAt = async (counters) => {
      const certificate = await certificateOf(namedGame(`subtraction:1,2/${counters}`));
      expect(check(certificate)).toMatchObject({ valid: true });
      return JSON.stringify(certificate).length;
    };
    expect(await sizeAt(4000)).toBeLessThan(4.2 * (await sizeAt(1000)));
  });

  test('is rejected if a step keeps moves that the line before it lacks, or other ones', async () => {
    const certificate = await certificateOf(namedGame('subtraction:1,2/10'));
    const keeping = (keep) =>
      check({ ...certificate, steps: certificate.steps.with(1, { ...certificate.steps[1], keep }) });
    expect(keeping(99)).toMatchObject({ step: 'Step 2', reason: expect.stringContaining('keeps more') });
    expect(keeping(certificate.steps[1].keep - 2)).toMatchObject({ valid: false });
  });

  test('has the moves of a wide node listed a few times, and not once for each', async () => {
    const certificate = await certificateOf(
      await specOf(`[${Array(1000).fill('[1,2]')}]`, { format: 'list' }),
    );
    const moves = vi.spyOn(TreeRules.prototype, 'moves');
    onTestFinished(() => moves.mockRestore());
    expect(check(certificate)).toMatchObject({ valid: true });
    expect(moves.mock.results.filter(({ value }) => value.length === 1000).length).toBeLessThan(10);
  });

  test('is refused for a game with chance', async () => {
    const [game] = toys(1, { stakes: 'win', hasChance: true });
    await expect(certificateOf(game)).rejects.toThrow('without chance');
    const forged = {
      format: 'riposte-certificate',
      version: 2,
      winner: 1,
      method: 'bounds',
      game,
      steps: [],
    };
    expect(check(forged)).toMatchObject({ valid: false, step: 'The header' });
  });
});

test('a file that is no certificate is bad input', () => {
  for (const text of ['{"format":', 'null', '{}', '{"format":"riposte-certificate","version":4}']) {
    expect(() => checkCertificate(text, UNWATCHED)).toThrow(/certificate/);
  }
});

test('cancelling leaves the old file, and no other', async () => {
  const folder = scratchFolder();
  const request = {
    solution: await solve(await specOf(FIGURE_1), UNWATCHED),
    path: join(folder, 'proof.json'),
  };
  writeFileSync(request.path, 'old');
  const cancel = () => {
    throw new CancelledError();
  };
  await expect(
    writeWhole(request.path, certificateText(request.solution, { report: cancel })),
  ).rejects.toBeInstanceOf(CancelledError);
  expect([readdirSync(folder), readFileSync(request.path, 'utf8')]).toEqual([['proof.json'], 'old']);
  await writeWhole(request.path, certificateText(request.solution, UNWATCHED));
  expect(await checkFile(request, { ...UNWATCHED, files: disk })).toMatchObject({
    valid: true,
    result: 2,
    steps: 3,
  });
});
