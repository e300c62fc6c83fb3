import { expect } from 'vitest';
import { lineId } from '../../../src-main/core/tree/node';
import { test } from './desk';

const textOf = (desk) => desk.shown.editor.view.text;

async function typeTree(desk, text) {
  await desk.send('newGame', { kind: 'tree', values: { shape: '2' } });
  await desk.send('typeGame', { text });
  await desk.solved();
}

async function select(desk, ...line) {
  await desk.send('goToPly', { ply: 0 });
  await desk.play(...line);
}

const drag = (desk, from, to, place) =>
  desk.game('tree', 'moveSubtree', { id: lineId(from), target: lineId(to), place });

test('a shape opens at its first leaf, and its leaves come in order', async ({ desk }) => {
  await desk.send('newGame', { kind: 'tree', values: { shape: '2 x 1 x 2' } });
  for (const text of ['1', '2', '3', '4']) {
    await desk.game('tree', 'type', { field: 'payoff', text });
    expect(await desk.send('goToLeaf', { by: 1 })).toBe(text !== '4');
  }
  expect(textOf(desk)).toBe('[[[1, 2]], [[3, 4]]]');
  await desk.send('newGame', { kind: 'tree', values: { shape: '100, 100' } });
  expect(desk.notice).toBe('A tree to fill in may have at most 1,000 leaves.');
});

test.for([
  [
    '[[1, 2], # left\n [3, # three\n  4]]',
    ['2', '1'],
    ['1', '1'],
    'before',
    /^\[\[3, # three\n ?1, 2\], # left\n \[4\]\]$/,
  ],
  ['[[1, 2], [3, 4]]', ['2'], ['1'], 'below', /^\[\[1, 2, \[3, 4\]\]\]$/],
  ['[[1, 2], [3, 4]]', ['1'], ['2'], 'after', /^\[\[3, 4\], \[1, 2\]\]$/],
  [
    'a:\n    x: 1 # one\n    y: 2\n# why\nb:\n    x: 3 # three',
    ['b'],
    ['a', 'y'],
    'before',
    /^player 1\na:\n {4}x: 1 # one\n# why\n {4}b:\n {8}x: 3 # three\n {4}y: 2$/,
  ],
  [
    'a: chance\n  x (1/4): 1\n  y (3/4): 2\nb:\n  x: 3\n  z: 4',
    ['b', 'x'],
    ['a'],
    'below',
    /x \(1\/6\): 1\n.*\n {2}"x \(3\)" \(1\/3\): 3/,
  ],
])(
  'a subtree of %j is moved with its comments and notes',
  async ([text, from, to, place, after], { desk }) => {
    await typeTree(desk, text);
    await select(desk, ...from);
    await desk.note('mine');
    await drag(desk, from, to, place);
    expect(textOf(desk)).toMatch(after);
    expect(desk.shown.panel.note).toBe('mine');
    await desk.send('undo');
    expect(textOf(desk)).toBe(text);
  },
);

test('a subtree cannot be moved into itself', async ({ desk }) => {
  await typeTree(desk, '[[1, [2, 3]], 4]');
  await drag(desk, ['1'], ['1', '2'], 'below');
  expect(desk.notice).toBe('A subtree cannot be moved into itself.');
});

test('a copied subtree is pasted into the tree, or as the same game', async ({ desk }) => {
  desk.host.copyText.mockImplementation((text) => desk.host.readClipboard.mockResolvedValue(text));
  await typeTree(desk, '# mine\n[[1, [2, 3]], 4]');
  await select(desk, '2');
  await desk.game('tree', 'copy');
  await select(desk, '1', '1');
  await desk.game('tree', 'paste');
  await select(desk, '1');
  await desk.game('tree', 'copy');
  expect(await desk.host.readClipboard()).toBe('min [4, [2, 3]]');
  await desk.game('tree', 'paste');
  expect(textOf(desk)).toBe('# mine\n[[4, [2, 3], [4, [2, 3]]], 4]');
  await desk.send('paste');
  await desk.solved();
  expect([desk.shown.head.title, desk.shown.head.verdict]).toEqual(['Pasted game', 'Value 3']);
  desk.host.readClipboard.mockResolvedValue('2 1');
  expect(await desk.game('tree', 'paste')).toBe(false);
});

test('with values hidden, trees that differ only in their leaves look alike', async ({ desk }) => {
  await desk.send('setStartsHidden', { startsHidden: true });
  const wide = Array.from({ length: 14 }, (_, index) => [7701 + index, 7750]);
  async function seen(tree) {
    await desk.open('sheet.txt', `max ${JSON.stringify(tree)}`);
    await desk.send('followBestPlay');
    const { head, figure, panel, position, selection } = desk.shown;
    expect(head).toMatchObject({ hidesValues: true, canEdit: true });
    const exports = [];
    for (const format of ['svg', 'json']) {
      await desk.export(`tree.${format}`, 'tree', format);
      exports.push(desk.read(`tree.${format}`));
    }
    const all = [head.verdict, figure, panel, position, selection.id, exports];
    return JSON.stringify(all).replace(/\b77\d\d\b|"serial":\d+/g, '');
  }
  expect(await seen(wide)).toBe(await seen(wide.toReversed()));
  await desk.export('key.svg', 'tree', 'svg', { values: true });
  expect(desk.read('key.svg')).toContain('Value 7714');
});

test('hidden values stay so through edits, undo and saving', async ({ desk }) => {
  await desk.send('setStartsHidden', { startsHidden: true });
  await typeTree(desk, '[[1, 2], [3, 4]]');
  await desk.send('undo');
  expect(desk.shown.head.verdict).toBeUndefined();
  await desk.send('redo');
  await desk.save('sheet.riposte');
  await desk.send('setStartsHidden', { startsHidden: false });
  await desk.example('Figure 1');
  await desk.open('sheet.riposte');
  expect(desk.shown.panel.hiding).toBe(true);
  await desk.send('hideValues', { isHidden: false });
  expect(desk.shown.head.verdict).toBe('Value 3');
});
