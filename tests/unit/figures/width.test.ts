import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { columnOf, PIXELS_PER_CM } from '../../../src-main/figures/column';
import { FIGURE_1, riposte, scratchFolder } from '../cli-run';
import { test } from '../session/desk';

const ENTRY = 'players: Entrant, Incumbent\nOut: (0, 2)\nIn:\n  Fight: (-1, -1)\n  Share: (1, 1)\n';
const PRUNED = '[[6, 9, 7], [8, 4, 11], [3, 12, 5]]';
const NODES_26 = '[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10]], [[11, 12], [13, 14, 15]]]';

function tikz(command: string, game: string) {
  const cwd = scratchFolder();
  expect(riposte(`${command} -o tree.tex`, game, cwd)).toMatchObject({ status: 0 });
  return readFileSync(join(cwd, 'tree.tex'), 'utf8').match(/% Copy from here[^]*?% Copy up to here.\n/g)!;
}

/** The size of every piece of text in a PDF that is not compressed, in points. It must have been scaled by nothing else. */
function textSizes(pdf: string) {
  expect(pdf.match(/^(?!1 0 0 1 )(?:-?[\d.]+ ){6}cm$/gm)).toBeNull();
  return [...pdf.matchAll(/\/F\d+ ([\d.]+) Tf/g)].map(([, size]) => Number(size));
}

describe('TikZ pasted into', () => {
  test.for([
    ['an 11 pt article', '[11pt]{article}', '', 11],
    ['a two-column page', '[twocolumn]{article}', '--width column', 10],
    ['a beamer frame', '{beamer}', '--width slide', 11],
  ] as const)('%s fits, and can be read', ([, kind, width, points], { skip }) => {
    skip(Boolean(spawnSync('pdflatex', ['-v']).error), 'pdflatex is not installed');
    const isSlide = kind === '{beamer}';
    const pictures = [
      ...tikz(`tree --style dots --no-title ${width}`, ENTRY),
      ...tikz(`search --style triangles --no-windows --no-title ${width}`, PRUNED),
      ...tikz(`tree --view all --split --no-title ${width}`, NODES_26),
    ].map((picture) => (isSlide ? `\\begin{frame}{A title}\n${picture}\\end{frame}` : picture));
    expect(pictures[0]).toContain(`\\fontsize{${points}bp}`);

    const cwd = scratchFolder();
    const preamble = String.raw`\pdfcompresslevel=0\documentclass${kind}\usepackage[T1]{fontenc}\usepackage{lmodern,tikz,amsmath,amssymb}`;
    writeFileSync(join(cwd, 'a.tex'), `${preamble}\\begin{document}\n${pictures.join('\n')}\\end{document}`);
    const log = execFileSync('pdflatex', ['-halt-on-error', 'a.tex'], { cwd, encoding: 'utf8', input: '' });
    expect(log).not.toContain('Overfull');
    const pages = readFileSync(join(cwd, 'a.pdf'), 'latin1').match(/stream\n[^]*?endstream/g)!;
    const sizes = pages.filter((page) => page.includes(' Tf ')).flatMap(textSizes);
    expect(sizes.length).toBeGreaterThan(30);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(7.99);
  });
});

test('TikZ has its styles first, named nodes, and labelled edges between those names', () => {
  const [picture] = tikz('tree --style dots --no-title', ENTRY);
  expect(picture.match(/^\\node\[.*\] \(n\d\) at/gm)).toHaveLength(5);
  const edges = [...picture.matchAll(/^\\draw\[.*?\] \((n\d)\) -- node\[.*\] \{(\w+)\} \((n\d)[.\w]*\);$/gm)];
  expect(edges.map((edge) => edge.slice(1).join(' '))).toEqual([
    'n1 Out n2',
    'n1 In n3',
    'n3 Fight n4',
    'n3 Share n5',
  ]);
  expect(picture.lastIndexOf('/.style')).toBeLessThan(picture.indexOf('\\node'));
});

test('a tree that is too large is refused, and each flag that is offered makes it fit', () => {
  const cwd = scratchFolder();
  const command = 'tree --view all --direction down --width 12cm -o tree.pdf';
  const { status, stderr } = riposte(command, NODES_26, cwd);
  expect([status, existsSync(join(cwd, 'tree.pdf'))]).toEqual([3, false]);
  const offers = stderr.match(/--.*/g)!;
  expect(offers).toEqual(['--direction right', '--levels 1', '--split']);
  for (const flags of offers) expect(riposte(`${command} ${flags}`, NODES_26, cwd).status, flags).toBe(0);
});

test('a style with no captions has the whole column for its parts', () => {
  const game = `players: Austria, Belgium, Croatia, Denmark, Estonia, Finland
veto: (0, 0, 0, 0, 0, 0)
propose: Belgium
  amend: Croatia
    yes: Denmark
      yes: (1, 2, 3, 4, 5, 6)
      no: (1/2, 0, 1, 5, 0, 0)
    no: (0, 1, 2, 0, 1, 1)
  second: Estonia
    yes: Finland
      yes: (3, 3, 1, 1, 2, 2)
      no: (2, 0, 0, 0, 3, 1)
    no: (1, 1, 1, 1, 1, 1)`;
  expect(tikz('tree --style dots --split --width column', game).join('')).toContain('(3, 3, 1, 1, 2, 2)');
});

test('a split tree refers to its parts, and not to the pages of the document that it goes into', () => {
  const parts = tikz('tree --view all --direction down --split --width slide', NODES_26);
  expect(parts[0]).toMatch(/see [A-Z], part 2/);
  expect(parts[1]).toContain(`Part 2 of ${parts.length}`);
  expect(parts.join('')).not.toMatch(/page \d/i);
});

test.for([
  ['cards', {}, true],
  ['dots', {}, false],
  ['triangles', {}, false],
  ['dots', { heading: true }, true],
  ['dots', { page: 'a4' }, true],
] as const)('in %s with %j, the dialog has a title: %s', async ([style, chosen, hasTitle], { desk }) => {
  await desk.open('entry.txt', ENTRY);
  await desk.send('setStyle', { style });
  const { request } = await desk.send('exportForm', {
    request: { subject: 'tree', format: 'tex', ...chosen },
  });
  const preview = await desk.send('previewExport', { request, scope: 'visible' });
  expect(request.heading).toBe(hasTitle);
  expect(preview.pages[0].shapes.some(({ text }) => text === 'entry')).toBe(hasTitle);
});

test('TikZ with no width says so when it is larger than a page, and is not shrunk', () => {
  const cwd = scratchFolder();
  const { status, stderr } = riposte('tree --view all -o tree.tex', FIGURE_1, cwd);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/a page has room for 12.5 × 18 cm[^]*--split/)]);
  const tex = readFileSync(join(cwd, 'tree.tex'), 'utf8');
  expect(tex).not.toMatch(/resizebox|scalebox/);
  expect(Math.min(...[...tex.matchAll(/fontsize\{([\d.]+)/g)].map(([, size]) => Number(size)))).toBe(9);
});

test('SVG, PDF and PNG have the true size', async ({ desk }) => {
  await desk.open('entry.txt', ENTRY);
  const saved = async (format: string) => {
    desk.choose(`tree.${format}`);
    await desk.send('saveExport', { request: { subject: 'tree', format, width: '5in' } });
    return readFileSync(desk.path(`tree.${format}`));
  };
  expect(Number(/width="([\d.]+)"/.exec(String(await saved('svg')))![1])).toBeCloseTo(480);
  expect(Number(/MediaBox \[0 0 ([\d.]+)/.exec(String(await saved('pdf')))![1])).toBeCloseTo(360);
  const png = await saved('png');
  expect(png.readUInt32BE(16) / png.readUInt32BE(png.indexOf('pHYs') + 4)).toBeCloseTo(0.127, 3);
});

test('the dialog’s offers each give a preview at that width', async ({ desk }) => {
  await desk.open('tree.txt', NODES_26);
  const request = { subject: 'tree', format: 'svg', width: 'slide' };
  const { blocks, offers } = await desk.send('previewExport', { request, scope: 'visible' });
  expect([blocks, offers.length > 1]).toEqual([true, true]);
  for (const { change } of offers) {
    const preview = await desk.send('previewExport', {
      request: { ...request, ...change },
      scope: 'visible',
    });
    expect(preview.isTrueSize).toBe(true);
    for (const { width, height } of preview.pages) {
      expect(width / PIXELS_PER_CM).toBeCloseTo(10.7);
      expect(height / PIXELS_PER_CM).toBeLessThanOrEqual(7.4);
    }
  }
});

test('a width is a name or a length', () => {
  for (const width of ['12.7cm', '12,7 cm', '127mm', '5IN', '361.35pt'])
    expect(columnOf(width).width).toBeCloseTo(480);
  for (const width of ['12', 'wide', '-3cm', '']) expect(() => columnOf(width)).toThrow('is no width');
  expect(() => columnOf('1mm')).toThrow('from 2 to 200 cm');
});
