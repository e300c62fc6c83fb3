import { expect } from 'vitest';
import { riposte } from '../cli-run';
import { test, type Desk } from './desk';

const TAKE = 'start n = 20\nmove take k in {1, 3, 4}: n = n - k\n';

async function openLab(desk: Desk, text = TAKE) {
  await desk.open('take.rules', text);
  await desk.send('setMode', { mode: 'lab' });
}

test('a game with no size has no Lab', async ({ desk }) => {
  await desk.send('newGame', { kind: 'coins', values: {} });
  expect(desk.shown.head.modes.map(({ name }) => name)).not.toContain('lab');
});

test('a formula is undone, saved, and kept through an edit of its game', async ({ desk }) => {
  await openLab(desk);
  await desk.send('typeFormula', { losing: 'n mod 7 = 0' });
  expect(await desk.send('provePattern', { find: true })).toMatchObject({
    verdict: 'proved',
    hasSteps: true,
  });
  await desk.send('undo');
  expect(desk.shown.panel).toMatchObject({ formula: { losing: 'n mod 7 = 0', wasProved: false } });
  await desk.send('redo');
  await desk.send('selectCell', { point: [9] });
  await desk.send('openCell');
  expect(desk.shown.head).toMatchObject({ mode: 'explore', summary: 'Your rules · n = 9' });

  await desk.save('take.riposte');
  await desk.open('take.riposte');
  await desk.send('setMode', { mode: 'lab' });
  expect(desk.shown.panel).toMatchObject({ formula: { losing: 'n mod 7 in {0, 2}', wasProved: true } });
  await desk.send('provePattern', { find: false });
  expect(desk.shown.head.isDirty).toBe(false);
});

test('a formula is laid over the table, or its mistake is shown', async ({ desk }) => {
  await openLab(desk);
  await desk.send('setRange', { name: 'n', end: 'to', text: '10' });
  expect(await desk.send('layFormula', { losing: 'n mod 5 = 0' })).toEqual({ cells: [0, 5, 10] });
  expect(await desk.send('layFormula', { losing: 'm = 0' })).toMatchObject({ mistake: { start: 0, end: 1 } });
});

test('a range that is too large is refused, and a renamed counter is followed', async ({ desk }) => {
  await openLab(desk);
  await desk.send('setRange', { name: 'n', end: 'to', text: '30' });
  await desk.send('setRange', { name: 'n', end: 'to', text: '30000' });
  expect(desk.notice).toContain('too large to draw');
  expect(desk.shown.panel).toMatchObject({ axes: [{ name: 'n', to: 30 }] });
  await desk.send('typeGame', { text: 'start m = 5\nmove take: m = m - 1' });
  await desk.solved();
  expect(desk.shown.panel).toMatchObject({ axes: [{ name: 'm' }], point: [5] });
});

test.for(['csv', 'svg'])('the window and the command line export the same %s', async (format, { desk }) => {
  await openLab(desk);
  await desk.send('setRange', { name: 'n', end: 'to', text: '30' });
  await desk.send('wrapTable', { text: '9' });
  await desk.export(`window.${format}`, 'sizes', format);
  riposte(
    ['table', 'take.rules', '--over', 'n=0..30', '--wrap', '9', '-o', `line.${format}`],
    '',
    desk.folder,
  );
  expect(desk.read(`window.${format}`)).toBe(desk.read(`line.${format}`));
  expect(desk.read(`line.${format}`)).toContain(format === 'csv' ? '\n4,1,N,2\n' : 'Period 7, proved.');
});
