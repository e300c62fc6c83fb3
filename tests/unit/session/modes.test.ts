import { expect } from 'vitest';
import { test } from './desk';

const crumbs = (desk) => desk.shown.selection.crumbs.map(({ label }) => label);

test('refuses a command that it does not know, or input of the wrong shape', async ({ desk }) => {
  expect(() => desk.send('constructor')).toThrow('Unknown command');
  expect(() => desk.send('setView', { view: 'sideways' })).toThrow('Invalid');
  await desk.game('thrones', 'flipArc', { from: 0, to: 1 });
  expect([desk.notice, desk.shown.head.isDirty]).toEqual(['The open game has no such setting.', false]);
});

test('undo brings back the game, the notes and the place in the proof together', async ({ desk }) => {
  await desk.play('v2');
  await desk.note('Here');
  await desk.send('setMode', { mode: 'prove' });
  for (let step = 0; step < 3; step++) await desk.send('proofNext');
  const { heading } = desk.shown.panel;
  await desk.game('token', 'renameVertex', { vertex: 1, name: 'Ely' });
  await desk.solved();
  expect(desk.session.workspace.study.notes).toEqual([{ line: ['Ely'], text: 'Here' }]);
  expect(desk.shown.panel.heading).toBe('The plan');
  await desk.send('undo');
  await desk.solved();
  expect(desk.session.workspace.study).toMatchObject({
    notes: [{ line: ['v2'] }],
    view: { selected: ['v2'] },
  });
  expect(desk.shown.panel.heading).toBe(heading);
});

test('each mode keeps its own place', async ({ desk }) => {
  await desk.play('v3', 'v4');
  await desk.send('setMode', { mode: 'play' });
  await desk.play('v2');
  expect(crumbs(desk)).toEqual(['Start', 'v₂', 'v₄']);
  await desk.send('takeBack');
  expect(crumbs(desk)).toEqual(['Start']);
  await desk.send('setMode', { mode: 'explore' });
  expect(crumbs(desk)).toEqual(['Start', 'v₃', 'v₄']);
});

test('a part of a sum is edited as though it were the whole game', async ({ desk }) => {
  await desk.example('Two tournaments and a heap');
  await desk.play('B:v1');
  await desk.game('thrones', 'renameVertex', { vertex: 0, name: 'Ada' }, 1);
  await desk.solved();
  expect(crumbs(desk)).toEqual(['Start', 'B: Ada']);
  await desk.game('sum', 'addPart', { kind: 'token', values: {} });
  expect(desk.notice).toMatch('cannot be part of a sum');
});

test('misère play is a setting that can be saved, proved and undone', async ({ desk }) => {
  await desk.example('Three kings');
  await desk.send('changeSettings', { settings: { misere: 'true' } });
  await desk.solved();
  expect(desk.shown.head).toMatchObject({ verdict: 'Player 2 wins', isMisere: true, canJoinSum: false });
  await desk.save('misere.riposte');
  expect(JSON.parse(desk.read('misere.riposte'))).toMatchObject({ version: 2, game: { misere: true } });
  await desk.export('proof.json', 'proof', 'certificate');
  await desk.send('undo');
  await desk.solved();
  expect(desk.shown.head.verdict).toBe('Player 1 wins · Grundy value 1');
  await desk.open('proof.json');
  expect(desk.notice).toMatch(/^The certificate holds: Player 2 wins/);
});
