import { Worker } from 'node:worker_threads';
import { expect, vi } from 'vitest';
import { spotsOf } from '../../../src-main/figures/tree/spots';
import { test } from './desk';

test('a review does not take an unknown value for an unchanged one', async ({ desk }) => {
  // v1 loses only to v21, among vertices that otherwise stand in a circle and beat the next 19.
  const beats = (i, j) => (i === 0 ? j !== 20 : j - i <= 19);
  const triangle = Array.from({ length: 40 }, (_, i) =>
    Array.from({ length: 39 - i }, (_, k) => Number(beats(i, i + k + 1))).join(''),
  ).join('');
  await desk.open('forty.txt', triangle);
  await desk.send('newMatch', { from: 'start' });
  await desk.send('configureMatch', { side: 'both', opponent: 'Perfect', chance: 70, showValues: false });
  expect(desk.session.workspace.stage.root.value.result).toBe(1);
  await desk.play('v1');
  while (!desk.shown.panel.isOver) await desk.play(desk.shown.panel.moves.rows[0].move);
  const { review, status } = desk.shown.panel;
  expect(review.text).not.toContain('kept it');
  expect(`${status} ${review.text}`).toMatch(/out of reach/);
});

test('a certificate’s verdict is not shown over another game', async ({ desk }) => {
  await desk.export('proof.json', 'certificate', 'certificate');
  await desk.example('Three kings');
  await desk.note('Unsaved');
  desk.host.askAboutChanges.mockResolvedValueOnce('cancel');
  await desk.open('proof.json');
  expect([desk.shown.head.title, desk.notice]).toEqual(['Three kings', undefined]);
  await desk.open('proof.json');
  expect(desk.notice).toMatch(/^The certificate holds/);
});

test('survives the death of the solver thread', async ({ desk }) => {
  desk.usesThreads = true;
  vi.spyOn(Worker.prototype, 'postMessage').mockImplementationOnce(function () {
    void this.terminate();
  });
  await desk.game('token', 'setMoves', { text: '4' });
  await desk.solved();
  expect(desk.notice).toContain('The solver thread stopped unexpectedly');
  desk.host.logFault.mockClear();
  await desk.send('solveAgain');
  await desk.solved();
  expect(desk.shown.head.verdict).toBe('Player 1 wins by 1');
});

test('a crowd of cases comes a page at a time', async ({ desk }) => {
  await desk.example('Nim');
  await desk.game('sum', 'removePart', { part: 2 });
  for (const heap of [0, 1]) await desk.game('sum', 'setHeap', { heap, text: '1000' });
  await desk.send('setMode', { mode: 'prove' });
  await desk.send('setProofMethod', { method: 'cases' });
  const before = spotsOf(desk.shown.figure).length;
  await desk.send('showMore', { id: desk.session.workspace.stage.root.id });
  expect(spotsOf(desk.shown.figure).length).toBeGreaterThan(before);
  expect(spotsOf(desk.shown.figure).length).toBeLessThan(200);
});

test('a game that has been replaced is let go', async ({ desk }) => {
  desk.usesThreads = true;
  const solution = new WeakRef(desk.session.workspace.stage.solution);
  for (const title of ['Nim', 'Three kings']) await desk.example(title);
  const { collectGarbage } = await import('../../../src-main/platform/node/garbage');
  await vi.waitFor(() => {
    collectGarbage();
    expect(solution.deref() === undefined).toBe(true);
  });
});

test('other commands are answered while a deep tree unfolds', async ({ desk }) => {
  await desk.send('newGame', { kind: 'token', values: { vertices: '2000', moves: '100' } });
  await desk.solved();
  const unfolding = desk.send('setDepth', { text: '100' });
  await desk.send('setTitle', { title: 'Meanwhile' });
  expect(desk.notice).toBeUndefined();
  await unfolding;
  expect(desk.notice).toMatch(/too many moves to weigh/);
});
