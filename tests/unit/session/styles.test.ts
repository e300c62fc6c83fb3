import { describe, expect } from 'vitest';
import { seededRandom } from '../../../src-main/base/random';
import { layOut } from '../../../src-main/figures/tree/layout';
import { looksFor } from '../../../src-main/figures/tree/look';
import { STYLE_NAMES } from '../../../src-main/figures/tree/parts';
import { nodesOf } from '../../../src-main/figures/tree/spots';
import { riposte } from '../cli-run';
import { annotated, faultsOf } from '../figures/faults';
import { test } from './desk';

const ENTRY = 'players: Entrant, Incumbent\nOut: (0, 2)\nIn:\n  Fight: (-1, -1)\n  Share: (1, 1)';
const CENTIPEDE =
  'Take: (1, 0)\nPass:\n  Take: (0, 2)\n  Wait a little longer:\n    Take: (3, 1)\n    Pass: (2, 4)';
const NUMBERS = '[[6, 9, 7], [8, 4, 11], [3, 12, 5]]';

const nodesIn = (desk) => nodesOf(desk.shown.figure);
const after = (desk, move) => nodesIn(desk).find(({ edge }) => edge?.label?.text === move)!;
const boldIn = (desk) =>
  nodesIn(desk).flatMap(({ edge }) => (edge?.kind === 'optimal' ? edge.label?.text : []));
const textsIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).sort();

async function openIn(desk, style, text) {
  await desk.open('game.txt', text);
  await desk.send('setStyle', { style });
}

function drawn(desk, command) {
  expect(riposte(`${command} --no-title -o out.svg`, '', desk.folder).status).toBe(0);
  return desk.read('out.svg');
}

describe('a style starts with what its textbooks show', () => {
  test('dots: players, moves, payoffs, and best play in bold', async ({ desk }) => {
    await openIn(desk, 'dots', ENTRY);
    expect(boldIn(desk)).toEqual(['In', 'Share']);
    expect(textsIn(drawn(desk, 'tree game.txt --style dots'))).toEqual(
      ['Entrant', 'Incumbent', 'Out', 'In', 'Fight', 'Share', '(0, 2)', '(−1, −1)', '(1, 1)'].sort(),
    );
  });

  test('fractions in bare payoffs are stacked', ({ desk }) => {
    desk.write('game.txt', 'Low: (9/2, -1/3)\nHigh: (4, 4)');
    riposte('tree game.txt --style dots -o out.tex', '', desk.folder);
    expect(desk.read('out.tex')).toMatch(/\(\$\\frac\{9\}\{2\}\$, .*\$\\frac\{1\}\{3\}\$\)/);
  });

  test('no heading, unless there is a title or a page', ({ desk }) => {
    desk.write('game.txt', ENTRY);
    const texts = (flags) => {
      riposte(`tree game.txt --style dots ${flags} -o out.svg`.replace('  ', ' '), '', desk.folder);
      return textsIn(desk.read('out.svg'));
    };
    expect(texts('')).not.toContain('game');
    expect(texts('--title Entry')).toContain('Entry');
    expect(texts('--page a4')).toContain('game');
  });

  test('a centipede of six moves fits the width of a page', ({ desk }) => {
    const stops = ['1, 0', '0, 2', '3, 1', '2, 4', '5, 3', '4, 6'];
    const lines = stops.flatMap((payoffs, depth) =>
      [`Take: (${payoffs})`, 'Pass:'].map((line) => '  '.repeat(depth) + line),
    );
    desk.write('game.txt', `${lines.join('\n')} (6, 5)`);
    const done = riposte('tree game.txt --style dots -o out.tex', '', desk.folder);
    expect(done).toMatchObject({ status: 0, stderr: '' });
    const [, width, height] = /rectangle \((.*),(.*)\)/.exec(desk.read('out.tex'))!.map(Number);
    expect(width).toBeGreaterThan(2 * height);
  });

  test('triangles: MAX, MIN and bounds', async ({ desk }) => {
    desk.write('game.txt', NUMBERS);
    expect(textsIn(drawn(desk, 'search game.txt --style triangles --no-windows'))).toEqual(
      'MAX MIN 6 6 ≤4 ≤3 6 9 7 8 4 11 3 12 5'.split(' ').sort(),
    );
  });

  test('Figure 1: vertices, rewards, and whose move it is', async ({ desk }) => {
    await desk.send('setStyle', { style: 'dots' });
    const { levels, legend } = desk.shown.figure;
    expect(levels.map(({ name }) => name)).toEqual(['Player 1', 'Player 2', 'Player 1', 'Player 2']);
    expect(
      nodesIn(desk).filter(({ text, badge, mover }) => /^v.$/.test(text) && !badge && !mover),
    ).toHaveLength(25);
    expect(legend).toBe('');
  });

  test('a centipede runs sideways, unless it is told to run down', async ({ desk }) => {
    await openIn(desk, 'dots', CENTIPEDE);
    const [root, take, pass] = nodesIn(desk);
    expect([take.x, pass.y]).toEqual([root.x, root.y]);
    await desk.send('setDisplay', { direction: 'down' });
    expect(desk.shown.figure.direction).toBe('down');
  });
});

test('nothing touches in a centipede, or at any step of a search', async ({ desk }) => {
  const random = seededRandom(3);
  await openIn(desk, 'dots', CENTIPEDE);
  const scene = desk.session.workspace.active.scene();
  for (let run = 0; run < 60; run++) {
    const parts = { values: run % 2 === 0, costs: run % 3 === 0 };
    for (const look of looksFor({ style: 'dots', parts }, false)) {
      const figure = layOut(annotated(scene, random), look);
      expect(faultsOf(figure, nodesOf(figure))).toEqual([]);
    }
  }
  await desk.open('numbers.txt', NUMBERS);
  await desk.send('setMode', { mode: 'search' });
  for (let step = 0; step < 16; step++) {
    await desk.send('searchNext');
    for (const style of STYLE_NAMES) {
      await desk.send('setStyle', { style });
      expect(faultsOf(desk.shown.figure, nodesIn(desk))).toEqual([]);
    }
  }
  expect(nodesIn(desk).some(({ edge }) => edge?.strike)).toBe(true);
});

test('the bold path can stand alone, and the study remembers that', async ({ desk }) => {
  await openIn(desk, 'cards', ENTRY);
  for (const part of ['values', 'costs', 'captions', 'legend'])
    await desk.send('showPart', { part, isShown: false });
  await desk.save('game.riposte');
  await desk.open('other.txt', NUMBERS);
  await desk.open('game.riposte');
  expect(boldIn(desk)).toEqual(['In', 'Share']);
  expect(desk.shown.figure).toMatchObject({ levels: [], legend: '', root: { card: { text: ' ' } } });
  const plain = 'tree game.txt --view all --no-values --no-captions --no-legend';
  expect(drawn(desk, 'tree game.riposte --view all')).toBe(drawn(desk, `${plain} --bold`));
  expect(drawn(desk, plain)).not.toContain('stroke-width="2.4"');
});

test('what the author adds is undone, saved, follows edits, and stays off a worksheet', async ({ desk }) => {
  await openIn(desk, 'dots', ENTRY);
  const { id } = after(desk, 'Fight');
  const spread = () => after(desk, 'In').x - after(desk, 'Fight').x;
  const before = spread();
  await desk.send('annotate', { id, isEdgeLit: true, edgeLabel: 'an empty threat' });
  await desk.send('nudge', { id, way: -1 });
  expect(spread()).toBeGreaterThan(before);
  await desk.send('undo');
  expect(spread()).toBe(before);

  await desk.send('select', { id: after(desk, 'In').id });
  await desk.game('tree', 'type', { field: 'name', text: 'Enter' });
  await desk.save('game.riposte');
  await desk.open('game.riposte');
  expect(after(desk, 'Enter')).toBeDefined();
  expect(after(desk, 'Fight').edge).toMatchObject({ isLit: true, aside: { text: 'an empty threat' } });
  expect(drawn(desk, 'tree game.riposte')).toContain('an empty threat');
  expect(drawn(desk, 'tree game.riposte --worksheet')).not.toContain('an empty threat');
});
