import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function claim(args, input = '') {
  return spawnSync(process.execPath, ['out/main/cli.js', 'claim', ...args], { input, encoding: 'utf8' });
}

function json(args, input?) {
  const { status, stdout } = claim([...args, '--json'], input);
  return { status, ...JSON.parse(stdout) };
}

test('a statement is named by its id, and --up-to starts at 1 vertex', () => {
  expect(json(['king-exists', '--up-to', '6'])).toMatchObject({ status: 0, holds: true, tested: 76 });
  const parity = json(['parity-rule', '--up-to', '8']);
  expect(parity).toMatchObject({
    status: 1,
    holds: false,
    counterexample: expect.stringMatching(/^[01]{15}$/),
  });
  expect(json(['parity-rule'], parity.counterexample)).toMatchObject({ status: 1, tested: 1 });
});

test('--if narrows an expression or a statement, and --rules applies', () => {
  expect(json(['kings == n', '--if', 'regular', '--up-to', '7']).tested).toBe(6);
  expect(json(['parity-rule', '--if', 'n < 5 or n = 5', '--up-to', '6'])).toMatchObject({
    holds: true,
    tested: 10,
  });
  const args = ['grundy <= 2', '--up-to', '6'];
  expect([json(args).holds, json([...args, '--rules', 'any']).holds]).toEqual([false, true]);
});

test('a tournament out of reach leaves the claim undecided, unless another refutes it', () => {
  let large = '';
  for (let i = 0; i < 41; i++) large += '1'.repeat(Math.min(20, 40 - i)).padEnd(40 - i, '0');
  expect(json(['winner = 1'], `${large}\n101\n`)).toMatchObject({
    status: 3,
    holds: null,
    tested: 1,
    outOfReach: 1,
  });
  expect(json(['winner = 2'], `${large}\n101\n`)).toMatchObject({ status: 1, counterexample: '101' });
});

test('a mistake is underlined, and names are offered', () => {
  const { status, stdout, stderr } = claim(['n > 0 and grundi = 0', '--up-to', '3']);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('  n > 0 and grundi = 0\n            ^^^^^^\nNearest known: grundy');
  expect(claim(['king-exist', '--up-to', '3']).stderr).toContain('Nearest known: king-exists');
});

test('an empty hypothesis is reported as such', () => {
  expect(claim(['false', '--if', 'kings = 2', '--up-to', '4']).stdout).toContain('matched nothing');
});

test('an answer about a file claims nothing beyond it, and a mistyped id is put right', () => {
  expect(claim(['winner = 1'], '101\n111\n').stdout).toContain('in the file has 3 vertices (line 2)');
  expect(claim(['kings > 0'], '101\n111\n').stdout).toBe('Holds for all 2 tested, in this file alone.\n');
  expect(claim(['mousely', '--up-to', '3']).stderr).toContain('Nearest known: mousley');
});
