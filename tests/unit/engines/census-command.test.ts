import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../../src-main/base/work';
import { takeCensus } from '../../../src-main/games/thrones/lab/census';
import { everyone, randomTournament, toTriangle } from './instances';
import { referenceSolver } from './thrones-reference';
import { GENTOURNG, PARALLEL } from './tools';

const CLI = resolve('out/main/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'riposte-census-'));
afterAll(() => rmSync(folder, { recursive: true }));

const census = (args: string[], input = '') =>
  spawnSync(process.execPath, [CLI, 'census', ...args], { input, cwd: folder, encoding: 'utf8' });
const counted = (args: string[], input = '') => JSON.parse(census([...args, '--json'], input).stdout);

describe('riposte census', () => {
  it('counts the built-in enumeration, as JSON, CSV or a table', () => {
    expect(counted(['--vertices', '6', '--rules', 'any'])).toMatchObject({
      total: 56,
      grundy: { 0: 17, 2: 39 },
    });
    expect(census(['--vertices', '6', '--csv']).stdout).toContain('\nkings,Grundy value,2,22\n');
    expect(census(['--vertices', '8']).stdout).toMatch(/6,880[^]*Grundy value +Tournaments\n +0 +1,746\n/);
  });

  it('counts a long stream of mixed sizes, line ends and comments', () => {
    const tournaments = [3, 5, 9, 10, 12, 13].map((vertices) => randomTournament(vertices, vertices));
    const grundy: Record<number, number> = {};
    const lines = tournaments.flatMap((beats) => {
      const copies = beats.length > 12 ? 3 : 4000;
      const value = referenceSolver(beats, 'kings').grundy(everyone(beats));
      grundy[value] = (grundy[value] ?? 0) + copies;
      return [...Array(copies).fill(toTriangle(beats) + (beats.length === 10 ? '\r' : '')), '', '# 1'];
    });
    expect(counted([], [...lines, '111'].join('\n'))).toMatchObject({
      total: 20_004,
      grundy: { ...grundy, 0: (grundy[0] ?? 0) + 1 },
    });
  });

  it('shows an empty shard, a stray size and a part named twice', () => {
    expect(census(['--json']).stderr).toContain('no tournaments');
    for (const n of ['4', '5'])
      writeFileSync(join(folder, `n${n}.json`), census(['--vertices', n, '--json']).stdout);
    expect(counted(['--merge', 'n4.json', 'n5.json']).sizes).toEqual({ 4: 4, 5: 12 });
    expect(census(['--merge', 'n4.json', './n4.json']).stderr).toContain('named twice');
  });

  it('names a malformed line deep in a stream', () => {
    const { status, stdout, stderr } = census([], `${'1011011010\n'.repeat(50_000)}1011211010\n1011011010\n`);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('Line 50001');
  });

  it('goes on past a tournament that is out of reach', () => {
    const { status, stdout, stderr } = census(
      ['--json'],
      `101\n${toTriangle(randomTournament(40, 1))}\n111\n`,
    );
    expect(status).toBe(3);
    expect(stderr).toContain('Line 2');
    expect(JSON.parse(stdout)).toMatchObject({ total: 3, grundy: { 0: 1, 1: 1 } });
  });

  it('takes an empty shard for no tournaments', () => {
    expect(counted([])).toMatchObject({ total: 0, grundy: {} });
  });

  it('refuses to merge a shard that failed, and says when the parts fall short', () => {
    writeFileSync(join(folder, 'failed'), census(['--json']).stdout);
    writeFileSync(join(folder, 'short'), census(['--json'], '101101\n').stdout);
    expect(census(['--merge', 'short', 'failed'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('failed counts no tournaments'),
    });
    expect(census(['--merge', 'short']).stderr).toContain('1 of the 4 tournaments with 4 vertices');
  });

  it('lists tournaments with their rules, also when it filters such a list', () => {
    const flags = ['--vertices', '6', '--rules', 'any', '--misere'];
    const list = census([...flags, '--list']).stdout;
    expect(counted([], list)).toEqual(counted(flags));
    expect(census(['--list'], list).stdout).toBe(list);
    expect(census(['--vertices', '4', '--list']).stdout).toMatch(/^([01]{6}\n){4}$/);
  });

  it('refuses to merge different rules, or what is no census', () => {
    for (const rules of ['kings', 'any']) {
      writeFileSync(join(folder, rules), census(['--vertices', '4', '--rules', rules, '--json']).stdout);
    }
    writeFileSync(join(folder, 'cut'), '{"total": 4, "gru');
    expect(census(['--merge', 'kings', 'any'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('different rules'),
    });
    expect(census(['--merge', 'kings', 'cut'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cut is not'),
    });
  });

  it('merges the shards that GNU parallel runs', ({ skip }) => {
    if (!GENTOURNG || !PARALLEL) return skip("nauty's gentourng and GNU parallel are not both installed");
    const shards = ['0', '1', '2', '3'];
    const recipe = `${GENTOURNG} -q 8 {}/4 | "${process.execPath}" "${CLI}" census --json > part-{}.json`;
    execFileSync(PARALLEL, [recipe, ':::', ...shards], { cwd: folder, stdio: 'pipe' });
    const merged = counted(['--merge', ...shards.map((shard) => `part-${shard}.json`)]);
    expect(merged).toEqual(takeCensus({ vertices: 8, rules: 'kings' }, UNWATCHED));
  });
});
