import { existsSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { test, type Desk } from './desk';

async function step(desk: Desk, command: string, input = {}) {
  await desk.send(command, input);
  await desk.solved();
}

const write = (desk: Desk, text: string) => desk.send('writeStep', { page: desk.shown.lesson.page, text });

/** A move question on Figure 1, a value question on a tournament, and a proof of that. */
async function record(desk: Desk) {
  await desk.example('Figure 1');
  await desk.send('editLesson', { isEditing: true });
  await write(desk, 'Move');
  await desk.send('askInStep', { page: 0, question: 'move' });
  await desk.example('Three kings');
  await desk.send('addStep');
  await write(desk, 'Value $g(T)$');
  await desk.send('askInStep', { page: 1, question: 'value' });
  await desk.send('setMode', { mode: 'prove' });
  await desk.send('addStep');
  await write(desk, 'Proof');
}

test('a lesson of several games is saved in its new order, and leads whoever opens it', async ({ desk }) => {
  await record(desk);
  expect(desk.host.askAboutChanges).not.toHaveBeenCalled();
  await desk.send('shiftStep', { by: -1 });
  await desk.save('a.riposte');
  const { version, lesson } = JSON.parse(desk.read('a.riposte'));
  expect([version, lesson.games.length]).toEqual([2, 2]);

  await desk.open('a.riposte');
  expect(desk.shown.lesson).toMatchObject({
    page: 0,
    steps: ['Move', 'Proof', 'Value $g(T)$'],
    isAsking: true,
    isEditing: false,
  });
  expect(JSON.stringify([desk.shown.head, desk.shown.panel])).not.toMatch(/wins by|costs/);
  await desk.play('v3');
  expect(desk.shown.lesson).toMatchObject({
    isAsking: true,
    reply: { text: 'No: v₃ costs 3. Try another move.' },
  });
  await desk.play('v2');
  expect(desk.shown.lesson).toMatchObject({ isAsking: false, reply: { text: 'Yes: v₂ is the best move.' } });
  await step(desk, 'turnLesson', { page: 1 });
  expect(desk.shown.panel.kind).toBe('cases');
  await step(desk, 'turnLesson', { page: 2 });
  for (const [text, isRight] of [
    ['0', false],
    ['1', true],
  ]) {
    await desk.send('answerLesson', { text });
    expect(desk.shown.lesson.reply.isRight).toBe(isRight);
  }
  expect(desk.session.workspace.history.isDirty).toBe(false);
  await desk.save('b.riposte');
  expect(JSON.parse(desk.read('b.riposte')).lesson).toEqual({ ...lesson, page: 2 });
});

test('without its last step, a study is one that the first release reads', async ({ desk }) => {
  await desk.send('editLesson', { isEditing: true });
  await desk.send('removeStep');
  await desk.save('a.riposte');
  expect(JSON.parse(desk.read('a.riposte'))).toMatchObject({ version: 1 });
  expect(desk.read('a.riposte')).not.toContain('lesson');
});

test('a step in Play starts from the position that was reached', async ({ desk }) => {
  await desk.send('setMode', { mode: 'play' });
  await desk.play('v3');
  const { line } = desk.session.workspace.match.selected;
  await desk.send('editLesson', { isEditing: true });
  await step(desk, 'editLesson', { isEditing: false });
  expect(line).toHaveLength(2);
  expect(desk.session.workspace.match.selected.line).toEqual(line);
});

test('a step with a question cannot leave Explore', async ({ desk }) => {
  await record(desk);
  await step(desk, 'turnLesson', { page: 0 });
  await desk.send('setMode', { mode: 'prove' });
  await desk.send('retakeStep');
  expect(desk.notice).toBe('Only a step in Explore can ask a question.');
  expect(desk.session.workspace.content.lesson[0].mode).toBe('explore');
});

test('a saved game that no step has opens on show', async ({ desk }) => {
  await record(desk);
  await desk.example('Nim');
  await desk.save('a.riposte');
  await desk.open('a.riposte');
  expect(desk.session.workspace.content.game.kind).toBe('sum');
  expect(desk.shown.lesson).toMatchObject({ page: 0, hasStrayed: true });
  await step(desk, 'turnLesson', { page: 0 });
  expect(desk.shown.lesson).toMatchObject({ hasStrayed: false, isAsking: true });
});

test('a student goes on from where they saved, with their working', async ({ desk }) => {
  await desk.example('Three by three');
  await desk.send('editLesson', { isEditing: true });
  await desk.send('setMode', { mode: 'search' });
  await desk.send('addStep');
  await desk.save('teacher.riposte');
  await desk.open('teacher.riposte');
  expect(desk.shown.lesson).toMatchObject({ page: 0, savedPage: undefined });

  await step(desk, 'turnLesson', { page: 1 });
  const working = { ...desk.session.workspace.shown.search, entries: { '': { value: '7' } } };
  desk.session.workspace.restartSearch(working);
  await desk.save('student.riposte');
  await desk.open('student.riposte');
  expect(desk.shown.lesson).toMatchObject({ page: 0, savedPage: 1 });
  await step(desk, 'resumeLesson');
  expect(desk.shown.lesson).toMatchObject({ page: 1, savedPage: undefined });
  expect(desk.session.workspace.shown.search).toEqual(working);
});

test('each game of a lesson keeps its own notes, through an edit and a save', async ({ desk }) => {
  const notes = () => desk.session.workspace.content.notes;
  await desk.example('Tic-tac-toe');
  await desk.send('editLesson', { isEditing: true });
  await desk.play(desk.session.workspace.stage.root.moves[0]);
  await desk.note('A corner');
  const onBoard = notes();
  await desk.example('Figure 1');
  expect(notes()).toEqual([]);
  await desk.note('Four vertices');
  await desk.send('addStep');

  await step(desk, 'turnLesson', { page: 0 });
  await desk.play(...onBoard[0].line);
  await step(desk, 'startHere');
  expect(notes()).toEqual([{ line: [], text: 'A corner' }]);
  await step(desk, 'turnLesson', { page: 1 });
  await desk.save('a.riposte');
  await desk.open('a.riposte');
  expect(notes()).toEqual(onBoard);
  await step(desk, 'turnLesson', { page: 1 });
  expect(notes()).toEqual([{ line: [], text: 'Four vertices' }]);
});

test('undoing a question closes it, and redoing it asks again', async ({ desk }) => {
  await desk.send('editLesson', { isEditing: true });
  await desk.send('askInStep', { page: 0, question: 'value' });
  await step(desk, 'editLesson', { isEditing: false });
  await step(desk, 'undo');
  expect(desk.shown.panel.kind).toBe('explore');
  await step(desk, 'redo');
  expect(desk.shown.panel.kind).toBe('question');
});

test('undo turns to the step whose game it brings back', async ({ desk }) => {
  await record(desk);
  await step(desk, 'turnLesson', { page: 0 });
  await write(desk, 'Changed');
  await step(desk, 'turnLesson', { page: 2 });
  await step(desk, 'undo');
  expect(desk.shown.lesson).toMatchObject({ page: 0, text: 'Move', hasStrayed: false });
});

test('one undo brings back the only step of a game', async ({ desk }) => {
  await record(desk);
  await step(desk, 'turnLesson', { page: 0 });
  await step(desk, 'removeStep');
  expect(desk.shown.lesson).toMatchObject({ page: 0, text: 'Value $g(T)$', hasStrayed: false });
  await step(desk, 'undo');
  expect(desk.shown.lesson).toMatchObject({ steps: ['Move', 'Value $g(T)$', 'Proof'], hasStrayed: false });
});

test('an answer that only mentions the right one is not taken for it', async ({ desk }) => {
  await desk.example('Tic-tac-toe');
  await desk.send('editLesson', { isEditing: true });
  await desk.send('askInStep', { page: 0, question: 'value' });
  await step(desk, 'editLesson', { isEditing: false });
  await desk.send('answerLesson', { text: 'not a draw' });
  expect(desk.notice).toBe('Answer 1, 2 or draw.');
  await desk.send('answerLesson', { text: 'A draw.' });
  expect(desk.shown.lesson.reply.isRight).toBe(true);
});

test('a kept conjecture goes along to the Lab’s tournaments, and stays unsaved', async ({ desk }) => {
  const claim = { hypothesis: '', conclusion: 'kings < 5', rules: 'any', misere: true };
  await desk.game('thrones', 'keepConjecture', { ...claim, isKept: true });
  for (const triangle of ['101', '111']) {
    await desk.game('thrones', 'openTournament', { title: 'T', triangle, rules: 'kings', line: [] });
    await desk.solved();
  }
  expect(desk.host.askAboutChanges).not.toHaveBeenCalled();
  expect(desk.session.workspace.content.conjectures).toEqual([claim]);
  await desk.example('Nim');
  expect(desk.host.askAboutChanges).toHaveBeenCalledOnce();
});

test('a crash loses nothing of a lesson', async ({ desk }) => {
  await record(desk);
  const { lesson } = desk.session.workspace.content;
  await vi.waitFor(
    () =>
      expect(existsSync(desk.path('recovery.riposte')) && desk.read('recovery.riposte')).toContain('"Proof"'),
    20_000,
  );
  await desk.start().recover();
  expect(desk.session.workspace.content.lesson).toEqual(lesson);
  expect(desk.shown.lesson).toMatchObject({ page: 2, hasStrayed: false });
  expect(desk.session.workspace.history.isDirty).toBe(true);
});

test('a step without a game is called damage', async ({ desk }) => {
  await record(desk);
  await desk.save('a.riposte');
  await desk.open('b.riposte', desk.read('a.riposte').replace('{"game":1', '{"game":2'));
  expect(desk.notice).toContain('step 2 of its lesson has no game');
});
