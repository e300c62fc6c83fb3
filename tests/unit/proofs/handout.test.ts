import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { OutOfReachError } from '../../../src-main/base/errors';
import { UNWATCHED } from '../../../src-main/base/work';
import { solve, type GameSpec } from '../../../src-main/games/registry';
import { randomTokenGame } from '../../../src-main/games/token/generate';
import { newStudy } from '../../../src-main/study/study';
import { studyText } from '../../../src-main/study/study-file';
import { FIGURE_1, riposte, scratchFolder } from '../cli-run';
import { figure1, thrones } from '../games/specs';

const NAMES = ['<script>&lt;', 'a_b%#$^~{', '"q"\\input', ']\\end{x}'];
const TITLE = '</title><b>50% & \\bye';
const AWKWARD = studyText(newStudy('Awkward', { ...randomTokenGame(4, 4n, 1), names: NAMES }));

const html = async (spec: GameSpec) =>
  writeHandout({ solution: await solve(spec, UNWATCHED), title: 'Proof', format: 'html' });

function prove(file: string) {
  const cwd = scratchFolder();
  expect(riposte(['prove', '-o', file, '--title', TITLE], AWKWARD, cwd)).toMatchObject({
    status: 0,
    stderr: '',
  });
  return cwd;
}

it('sets out every case of Figure 1', async () => {
  const page = await html(await figure1());
  expect(page.match(/<h3>Case \d\.\d</g)).toHaveLength(9);
  expect(page).toMatch('Player 2 has a winning strategy');
});

it('sets out a game that is over before it starts', async () => {
  expect(await html(await figure1(0n))).toMatch('a tie, so Player 2 wins');
  expect(await html(thrones('111'))).toMatch('Player 1 has no move');
});

it('writes a page that stands alone, links each lemma, and keeps names as text', () => {
  const page = readFileSync(join(prove('proof.html'), 'proof.html'), 'utf8');
  expect(page).not.toMatch(/<script|<b>|<link|src=/);
  expect(page).toMatch('&lt;script&gt;&amp;lt;');
  const found = (pattern: RegExp) => new Set([...page.matchAll(pattern)].map(([, lemma]) => lemma));
  expect(found(/href="#(lemma-\d+)"/g)).toContain('lemma-1');
  expect(found(/href="#(lemma-\d+)"/g)).toEqual(found(/id="(lemma-\d+)"/g));
});

it('writes LaTeX that compiles in one run, and keeps names as text', ({ skip }) => {
  const cwd = prove('proof.tex');
  for (const program of ['pdflatex', 'pdftotext'])
    skip(Boolean(spawnSync(program, ['-v']).error), `${program} is not installed`);
  execFileSync('pdflatex', ['-interaction=nonstopmode', '-halt-on-error', 'proof.tex'], { cwd });
  const text = execFileSync('pdftotext', ['proof.pdf', '-'], { cwd, encoding: 'utf8' });
  for (const name of [...NAMES, TITLE]) expect(text).toContain(name);
  expect(text).not.toContain('??');
});

it('holds 1,000 cases, however wide the game, and no more', async () => {
  const level = (moves: bigint) => randomTokenGame(100, moves, 1, 1);
  expect((await html(level(10n))).match(/<h3>Case/g)).toHaveLength(990);
  await expect(html(level(11n))).rejects.toThrow(OutOfReachError);
});

it('stops past the cap with a message, and leaves no file', () => {
  const cwd = scratchFolder();
  const { status, stderr } = riposte('prove -o proof.html --moves 1000000000000', FIGURE_1, cwd);
  expect([status, readdirSync(cwd)]).toEqual([3, []]);
  expect(stderr).toMatch('at most 1,000 cases');
});
