import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, FIGURE_1, riposte, scratchFolder } from './cli-run';

const studyOf = (names: string[]) =>
  JSON.stringify({
    format: 'riposte-study',
    version: 1,
    game: {
      kind: 'token',
      names,
      moves: '1',
      start: 'c',
      rewards: [
        [null, '7', '7'],
        ['0', null, '0'],
        ['1', '1', null],
      ],
    },
  });

test.each([
  [['e\u0301', '\u00e9', 'c'], 'e\u0301', '7'],
  [['e\u0301', '\u00e9', 'c'], '\u00e9', '-1'],
  [['e\u0301', 'b', 'c'], '\u00e9', '7'],
])('--start takes the exact spelling among %j before another', (names, start, margin) => {
  expect(JSON.parse(riposte(['solve', '--json', '--start', start], studyOf(names)).stdout).margin).toBe(
    margin,
  );
});

test.each([
  ['solve', '--moves 7', '101'],
  ['solve', '--start nope', '101'],
  ['solve', '--rules any', FIGURE_1],
  ['solve --json', '--grundy', '101'],
  ['generate thrones --vertices 4 --seed 1', '--moves 3', ''],
  ['census --vertices 3', '--format triangle', ''],
  ['tree -o tree.svg', '--scale 3', FIGURE_1],
  ['prove -o proof.json', '--title T', FIGURE_1],
])('%s warns once that %s does not apply, and goes on', (command, option, input) => {
  const cwd = scratchFolder();
  const plain = riposte(command, input, cwd);
  expect(plain).toMatchObject({ status: 0, stderr: '' });
  const warning = new RegExp(`^riposte: ${option.split(' ')[0]} does not apply .*, and is ignored\\.\n$`);
  expect(riposte(`${command} ${option}`, input, cwd)).toEqual({
    ...plain,
    stderr: expect.stringMatching(warning),
  });
});

test('a bug is not blamed on the input', () => {
  const bug = join(scratchFolder(), 'bug.cjs');
  writeFileSync(bug, 'JSON.stringify = () => { throw new TypeError("Broken"); };');
  const run = spawnSync(process.execPath, ['-r', bug, CLI, 'solve', '--json'], {
    input: FIGURE_1,
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 70, stderr: expect.stringMatching(/Internal error.*Broken/) });
});

function exported(ending: string, args: string) {
  const cwd = scratchFolder();
  const { status, stderr } = riposte(`tree -o tree.${ending} ${args}`, FIGURE_1, cwd);
  expect(status).toBe(0);
  return { stderr, text: readFileSync(join(cwd, `tree.${ending}`), 'utf8') };
}

const DATA_FORMATS = [
  ['efg', /^\s*[pt] "/gm],
  ['dot', /^\s*n\d+ \[/gm],
  ['json', /"label":/g],
] as const;

test.each(DATA_FORMATS)('.%s holds the whole tree', (ending, node) => {
  const { stderr, text } = exported(ending, '--view all --moves 3');
  expect(text.match(node)).toHaveLength((3 ** 7 - 1) / 2);
  expect(stderr + text).not.toContain('left out');
});

test.each(DATA_FORMATS)('.%s stops at the cap, and says what it leaves out', (ending, node) => {
  const { stderr, text } = exported(ending, '--view all --moves 6');
  expect(text.match(node)).toHaveLength((3 ** 10 - 1) / 2);
  expect(text).toContain('passes the cap of 50,000 nodes. The play below 19,683 nodes is left out.');
  expect(stderr).toContain('50,000 nodes');
});

test('a strategy says that it leaves out the winner’s other moves', () => {
  expect(exported('efg', '').text).toContain('all moves but one are left out');
});
