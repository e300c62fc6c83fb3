import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { parseFormula } from '../../../src-main/base/maths/formula';
import { DELIMITERS, SYMBOLS } from '../../../src-main/base/maths/symbols';
import { cutTo, hasMarkup, readable, verbatim } from '../../../src-main/base/maths/text';
import { typesetParts } from '../../../src-main/figures/drawing/formulas';
import { extraHeight, textWidth, wrapText } from '../../../src-main/figures/drawing/measure';
import { text } from '../../../src-main/figures/drawing/shapes';
import { LATEX_FONTS, latexText } from '../../../src-main/figures/writers/latex-text';
import { writeGame } from '../../../src-main/games/registry';
import type { TreeSpec } from '../../../src-main/games/tree/spec';
import { writePng } from '../../../src-main/platform/node/writers/png';
import { parseStudy, studyText } from '../../../src-main/study/study-file';
import { riposte, scratchFolder } from '../cli-run';
import { specOf } from '../formats/games';

const tex = String.raw;

const HOSTILE = [
  tex`$\input{secret}$`,
  tex`$\text{\input{secret}}$`,
  tex`$\immediate\write18{touch ran}$`,
  tex`$\def\x{\x}\x$`,
  tex`$\newcommand{\x}{y}\x$`,
  tex`$\csname input\endcsname{secret}$`,
  tex`$\end{document}$`,
  tex`$\require{html}\href{a}{b}$`,
  tex`$^^5cinput{secret}$`,
  tex`$x%$`,
  tex`$a&b\\c#1$`,
  tex`$}{$`,
  tex`$x^2^3$`,
  tex`$x^2'$`,
  tex`$\left(x$`,
  tex`$\text{a_b}$`,
  tex`$\frac1$`,
  `$${tex`\boldsymbol`.repeat(30)} x$`,
];

const COMMANDS =
  tex`\frac12 \tfrac12 \dfrac12 \binom{n}k \sqrt2 \sqrt[3]2 \pmod2 \bar{x} \overline{xy} \underline{x} \hat{x}
  \widehat{xy} \tilde{x} \widetilde{xy} \dot{x} \vec{x} \mathrm{x} \mathit{x} \mathbf{x1\Gamma} \boldsymbol{\alpha+x}
  \mathbb{R} \mathcal{S} \text{if} \mbox{if} \textit{if} \textbf{if} \operatorname{br} x'_1 x_1'^2 α≤β`.split(
    /\s+/,
  );

const ALL_FORMULAS = [
  ...[...SYMBOLS.keys()].map((symbol) => `a${symbol} =b`),
  ...[...DELIMITERS].map((each) => tex`\left${each} \dfrac12\right${each} \bigl${each}`),
  ...COMMANDS,
].map((formula) => `$${formula}$`);

test.each(['$5 or $10', '$5-$10', '$5 or 10$', '10$/20$', '$$', '$$$ or $$', '$ x $', ...HOSTILE])(
  '%s stays plain',
  (typed) => expect(hasMarkup(typed)).toBe(false),
);

test('every command that is allowed is set by both typesetters', () => {
  for (const formula of ALL_FORMULAS) {
    const [part] = typesetParts(formula);
    expect.soft(part.outline?.path ?? '', formula).toMatch(/^M[-\d, A-Z]+$/);
    katex.renderToString(part.tex ?? '', { strict: false });
  }
});

test('pdflatex compiles whatever is typed, and runs none of it', ({ skip }) => {
  const pieces =
    tex`x 1 ^ _ ' { } [ ] \frac \sqrt \hat \bar \mathbf \boldsymbol \left( \right) \big| \not \sum \max \pmod
    \bmod \dots \, \displaystyle \text{a} \input % $ &`.split(/\s+/);
  const random = fc
    .sample(fc.array(fc.constantFrom(...pieces), { minLength: 2, maxLength: 7 }), { seed: 1, numRuns: 6000 })
    .map((tokens) => tokens.join(' '))
    .filter((source) => parseFormula(source));
  expect(random.length).toBeGreaterThan(300);
  const lines = [...HOSTILE, ...ALL_FORMULAS, ...random.map((source) => `$${source}$`)].map(latexText);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'secret.tex'), tex`\errmessage{leaked}`);
  writeFileSync(
    join(cwd, 'all.tex'),
    tex`\documentclass{article}${LATEX_FONTS}\begin{document}${lines.join('\n\n')}\typeout{whole}\end{document}`,
  );
  const run = spawnSync('pdflatex', ['-interaction=nonstopmode', 'all.tex'], { cwd, encoding: 'utf8' });
  skip(Boolean(run.error), 'pdflatex is not installed');
  expect(run.stdout.match(/^!.*\n(.*\n){0,5}/gm)).toBeNull();
  expect(run.stdout).toMatch(/^whole/m);
});

test('LaTeX gets formulas as mathematics, and the rest as text', () => {
  expect(latexText(tex`50% of $x=\frac12$ for \$5`)).toBe(tex`50\% of $x=\frac{1}{2}$ for \$5`);
});

test('a formula has a plain reading', () => {
  expect(readable(tex`$x=\frac{1-\varepsilon}2$ or $q_1^*$, $\bar p$`)).toBe('x=(1−ε)/2 or q₁*, p bar');
});

test('any text can be made to show as it is', () => {
  const typed = fc.string({ unit: fc.constantFrom('$', '\\', 'x', ' ', '1') });
  fc.assert(
    fc.property(typed, (each) => readable(verbatim(each)) === each),
    { seed: 1, numRuns: 2000 },
  );
});

test('a formula is measured as it is set, and is never broken or cut', () => {
  expect(textWidth(tex`$\varepsilon$`, 13)).toBeLessThan(10);
  expect(extraHeight('$x$', 13)).toBe(0);
  expect(extraHeight(tex`$\dfrac12$`, 13)).toBeGreaterThan(10);
  expect(wrapText('if $a + b + c$ holds', 13, 40).map(readable)).toEqual(['if', 'a+b+c', 'holds']);
  expect(cutTo('if $a + b$', 8)).toBe('if ');
});

test.for(['txt', 'dot', 'efg', 'json'])('names with TeX read back from .%s', async (ending) => {
  const names = [tex`$\lambda=\frac12$`, tex`\$5 \n`, '$\\nu$ "a\\\\b\\'];
  const quoted = [`"${names[0]}"`, `"${names[1]}"`, tex`"$\nu$ \"a\\\\b\\"`];
  const outline = [`players: "$\\rho$", B`, ...quoted.map((name, index) => `${name}: ${index}`)].join('\n');
  const cwd = scratchFolder();
  if (ending !== 'txt') riposte(`tree --view all -o tree.${ending}`, outline, cwd);
  const written =
    ending === 'txt'
      ? writeGame({ spec: { ...(await specOf(outline)), text: undefined } as TreeSpec, format: 'outline' })
      : readFileSync(join(cwd, `tree.${ending}`), 'utf8');
  const spec = (await specOf(written)) as TreeSpec;
  expect([...spec.names.values()]).toEqual(names);
  expect(spec.players).toEqual([tex`$\rho$`, 'B']);
});

test('a DOT label typed by hand keeps its formula', async () => {
  const dot = tex`digraph { r -> a [label="$\lambda$"]; r -> b [label="$\nu$"]; a [label="1"]; b [label="2"] }`;
  expect([...((await specOf(dot)) as TreeSpec).names.values()]).toEqual([tex`$\lambda$`, tex`$\nu$`]);
});

test('a released study looks as it did, and still does once it is saved', () => {
  const game = { kind: 'tree', text: tex`"$x=\frac12$": 1` + '\n$5: 2' };
  const steps = [{ game: 0, text: '1. Take $a*b$, *not* x_1' }];
  const notes = [{ line: ['$x=frac12$'], text: tex`$\pi$ or \$1` }];
  const old = {
    format: 'riposte-study',
    version: 2,
    title: '$T$',
    game,
    notes,
    lesson: { games: [game], steps },
  };
  const opened = parseStudy(JSON.stringify(old));
  for (const { content } of [opened, parseStudy(studyText(opened))]) {
    const [{ spec, notes: kept }] = content.games;
    const names = [...(spec as TreeSpec).names.values()];
    expect([content.title, ...names, kept[0].text].map(readable)).toEqual([
      '$T$',
      '$x=frac12$',
      '$5',
      notes[0].text,
    ]);
    expect(kept[0].line).toEqual([names[0]]);
    expect(content.lesson[0].text).toBe(tex`1\. Take $a*b$, \*not\* x_1`);
  }
});

test('a PNG names a letter that no font has', () => {
  const png = (letter: string) =>
    writePng(
      { title: '', width: 80, height: 40, shapes: [text(letter, { x: 40, y: 20 }, 30, '#000000')] },
      1,
    );
  // Neither is assigned. A gap, or a box, would be the same for both.
  expect(png('\u0378')).not.toEqual(png('\u0379'));
});
