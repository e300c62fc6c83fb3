import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../../src-main/base/work';
import { takeCensus } from '../../../src-main/games/thrones/lab/census';
import { blame, checkConjecture } from '../../../src-main/games/thrones/lab/claims';
import { findMistake, GUIDE } from '../../../src-main/games/thrones/lab/guide';
import { measure, membersOf } from '../../../src-main/games/thrones/lab/tally';
import { riposte, scratchFolder } from '../cli-run';

const check = (conclusion, hypothesis = '', variant = {}) =>
  checkConjecture({ hypothesis, conclusion, upTo: 6, rules: 'kings', ...variant }, UNWATCHED);
const ask = (by, more = {}) => ({
  by,
  against: '',
  condition: '',
  sizes: [7],
  rules: 'kings' as const,
  ...more,
});
const json = (args, input?) => JSON.parse(riposte([...args, '--json'], input).stdout);

describe('the language', () => {
  it.each([
    'max(v: score(v)) = maxScore and min(v: score(v)) = minScore',
    'max(kings, heirs, 2) + min(kings, heirs, 2) <= kings + heirs + 2',
    'max(n, 0) = n and min(-n, 1/2) = -n',
    'sum(v: 1 / componentSize(v)) = components',
    'all u, v where component(u) < component(v): beats(u, v)',
    'all v where king(v): component(v) = 1',
    'all v: after(v: n) = n - 1 and after(v: grundy) = valueAfter(v)',
    'all u, v where u != v: heir(u, v) iff not king(u) and after(v: king(u))',
    'all u, v where u != v: after(u, v: grundy) = after(v: after(u: grundy))',
    'all u, v, w where u != v and w != v: after(v: beats(u, w)) = beats(u, w)',
    'all v: after(v: sum(u: score(u))) = (n - 1) * (n - 2) / 2',
  ])('agrees with itself: %s', (claim) => {
    expect(check(claim)).toMatchObject({ holds: true, tested: 76 });
  });

  it('counts the strong tournaments as OEIS A051337 does', async () => {
    const table = await measure(ask('components', { against: 'n', sizes: [3, 4, 5, 6, 7] }), UNWATCHED);
    expect(table.counts[0]).toEqual([1, 1, 6, 35, 353]);
  });

  it('names a deleted vertex, an empty choice and a lone argument', () => {
    expect(() => check('all v: after(v: king(v))')).toThrow('“v” stands for a vertex that has been deleted');
    expect(() => check('max(v where wins(v): score(v)) < 9')).toThrow('nothing to choose from');
    expect(findMistake('max(kings) = 1').message).toContain('max(v: …)');
    expect(findMistake('after(v: kings) = 1').message).toContain('No vertex is called “v”');
  });

  it.each([
    ['all v: king(v)', 'It fails for v = v2.'],
    ['no v: score(v) = 1 and n = 3 and strong', 'It fails for each v among v1, v2 and v3.'],
    ['max(v: score(v)) < 2', 'It fails for v = v1.'],
    ['n > 0 and (n = 2 implies all u: all v: not beats(u, v))', 'It fails for u = v1, v = v2.'],
    ['some v where king(v): wins(v)', 'It fails for v = v1.'],
    ['kings < 3', ''],
  ])('marks the vertices that break %s', (claim, sentence) => {
    expect(blame(check(claim).counterexample.culprits)).toBe(sentence);
  });
});

describe('misère play', () => {
  it.each([
    ['kings', [1, 3, 7, 47, 224, 6266]],
    ['any', [1, 4, 4, 56, 56, 6880]],
  ] as const)('has the published counts under %s', (rules, wins) => {
    const counts = [3, 4, 5, 6, 7, 8].map((vertices) =>
      takeCensus({ vertices, rules, misere: true }, UNWATCHED),
    );
    expect(counts.map(({ winner }) => winner[1])).toEqual(wins);
  });

  it('is won by a winning move, or by having none to make', () => {
    const claim = 'winner = 1 iff kings = 1 or some v: wins(v)';
    expect(check(claim, '', { misere: true }).holds).toBe(true);
    expect(() => check('grundy < 9', '', { misere: true })).toThrow('no Grundy value');
  });

  it('agrees with `solve` on a file, and is not merged with normal play', () => {
    const games = [1, 2, 3, 4, 5, 6]
      .map((seed) => riposte(`generate thrones --vertices 18 --seed ${seed}`).stdout)
      .join('');
    const wins = riposte('solve --misere', games)
      .stdout.split('\n')
      .filter((line) => line === '1').length;
    const census = json(['census', '--misere'], games);
    expect([census.total, census.winner[1] ?? 0, census.grundy]).toEqual([6, wins, undefined]);

    const folder = scratchFolder();
    writeFileSync(join(folder, 'a.json'), JSON.stringify(census));
    writeFileSync(join(folder, 'b.json'), JSON.stringify(json(['census'], '101')));
    expect(riposte('census --merge a.json b.json', '', folder).stderr).toContain('"kings misère"');
  });
});

describe('a table', () => {
  it('agrees with the census, and lists each of its counts', async () => {
    const request = ask('grundy', { against: 'strong' });
    const { rows, columns, counts } = await measure(request, UNWATCHED);
    expect(columns).toEqual(['false', 'true']);
    expect(counts.map(([x, y]) => x + y)).toEqual([108, 212, 44, 81, 7, 4]);
    const members = await membersOf(
      { ...request, row: rows[3], column: 'true', offset: 0, limit: 999 },
      UNWATCHED,
    );
    expect(members).toHaveLength(counts[3][1]);
  });

  it('orders fractions and negative numbers by size', async () => {
    const { rows } = await measure(ask('1/2 - kings/6', { sizes: [6] }), UNWATCHED);
    expect(rows).toEqual(['-0.5', '-1/3', '-1/6', '0', '1/3']);
  });

  it.each(GUIDE.measurements)('can be made for the example “$title”', async (example) => {
    expect(
      (await measure({ ...example, sizes: [6], rules: 'kings' }, UNWATCHED)).rows.length,
    ).toBeGreaterThan(1);
  });
});

describe('riposte census', () => {
  const measuring = ['--by', 'heirs', '--against', 'winner', '--if', 'strong'];

  it('lists tournaments that give the same counts when read back, in shards that merge', () => {
    const whole = json(['census', '--vertices', '6', ...measuring]);
    const lines = riposte('census --vertices 6 --list').stdout.trim().split('\n');
    const folder = scratchFolder();
    [lines.slice(0, 20), lines.slice(20)].forEach((shard, index) =>
      writeFileSync(
        join(folder, `${index}.json`),
        JSON.stringify(json(['census', ...measuring], shard.join('\n'))),
      ),
    );
    expect(JSON.parse(riposte('census --merge 0.json 1.json --json', '', folder).stdout)).toEqual(whole);
    expect(Object.values(whole.by).reduce((sum: number, count: number) => sum + count)).toBe(35);

    writeFileSync(join(folder, '1.json'), JSON.stringify(json(['census'], '101')));
    expect(riposte('census --merge 0.json 1.json', '', folder).stderr).toContain('differ in --by');
  });

  it('lists the tournament with one vertex so that it reads back', () => {
    const one = riposte('census --vertices 1 --list').stdout;
    expect(json(['census'], one).sizes).toEqual({ 1: 1 });
    for (const list of [`${one}101\n111\n`, `101\n${one}111\n`])
      expect(json(['census'], list).sizes).toEqual({ 1: 1, 3: 2 });
  });

  it('takes every size up to the one asked for, against n', () => {
    expect(json('census --vertices 4 --by true --against n'.split(' ')).against).toEqual({
      1: { true: 1 },
      2: { true: 1 },
      3: { true: 2 },
      4: { true: 4 },
    });
  });

  it('remembers in a saved part what it had to leave out', () => {
    const folder = scratchFolder();
    const withSource = '1'.repeat(18) + riposte('generate thrones --vertices 18 --seed 1').stdout;
    const part = json(['census', '--by', 'sum(v: valueAfter(v))'], withSource);
    writeFileSync(join(folder, 'part.json'), JSON.stringify(part));
    expect(riposte('census --merge part.json', '', folder)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('Left out, as out of reach: 1.'),
    });
  });

  it('measures what it can of a tournament that is too large to solve', () => {
    const large = riposte('generate thrones --vertices 60 --seed 1').stdout;
    expect(riposte('census --by n --csv', large)).toMatchObject({
      status: 0,
      stdout: 'n,Tournaments\n60,1\n',
    });
    expect(riposte('census --by grundy', large).status).toBe(3);
  });

  it('underlines a mistake, and refuses a condition with nothing to apply to', () => {
    expect(riposte('census --vertices 4 --by kigns').stderr).toContain('^^^^^');
    expect(riposte('census --vertices 4 --if strong')).toMatchObject({ status: 2, stdout: '' });
  });
});

it('keeps a counterexample although a later vertex cannot be judged', () => {
  const large = riposte('generate thrones --vertices 40 --seed 3').stdout;
  expect(json(['claim', 'all v: score(v) < 15 and wins(v)'], large).holds).toBe(false);
  expect(json(['claim', 'all v: 1/score(v) > 5'], '111').culprits).toHaveLength(2);
});
