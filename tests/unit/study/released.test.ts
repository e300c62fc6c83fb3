import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readable } from '../../../src-main/base/maths/text';
import { lineId } from '../../../src-main/core/tree/node';
import { test, type Desk } from '../session/desk';

const FOLDER = 'tests/fixtures/released/files';
const STUDIES = readdirSync(FOLDER).filter((name) => name.endsWith('.riposte'));

const open = (desk: Desk, name: string, folder = FOLDER) =>
  desk.open(name, readFileSync(`${folder}/${name}`));

async function turn(desk: Desk, command: string, input = {}) {
  await desk.send(command, input);
  await desk.solved();
}

test.for(STUDIES)('%s opens unchanged, and shows the same once it is saved anew', async (name, { desk }) => {
  const stored = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
  const seen = async () => {
    await turn(desk, 'resumeLesson');
    const { head, panel, selection, lesson } = desk.shown;
    return [head.title, head.mode, head.verdict, head.isDirty, panel, selection.crumbs, lesson];
  };
  await open(desk, name);
  const before = await seen();
  expect([desk.notice, before[0], before[3]]).toEqual([undefined, stored.title, false]);
  const notes = desk.session.workspace.game.notes.map((note) => ({ ...note, text: readable(note.text) }));
  if (!stored.lesson) expect(notes).toEqual(stored.notes);
  await desk.save('again.riposte');
  expect(JSON.parse(desk.read('again.riposte')).version).toBe(3);
  await desk.open('again.riposte');
  expect(await seen()).toEqual(before);
});

test('the working of a released search comes back', async ({ desk }) => {
  await open(desk, 'mid-search-exercise.riposte');
  await desk.send('select', { id: '1gv7m0d1d7dcll' });
  expect(desk.shown.panel.exercise.entry).toEqual({ value: '18', alpha: '18', beta: 'inf' });
});

test('released conjectures are in the Lab, whatever the study’s game', async ({ desk }) => {
  await open(desk, 'kept-conjectures.riposte');
  await desk.send('setMode', { mode: 'lab' });
  const { conjectures } = JSON.parse(desk.read('kept-conjectures.riposte'));
  expect(desk.shown.panel.work.conjectures).toEqual(conjectures);
  await desk.send('switchLab');
  expect(desk.shown.panel).toMatchObject({ kind: 'pattern', hasOtherPage: true });
});

test('a student goes on from their step in a released lesson', async ({ desk }) => {
  await open(desk, 'student-half-finished.riposte');
  expect(desk.shown.lesson).toMatchObject({ page: 0, savedPage: 3 });
  await turn(desk, 'resumeLesson');
  expect(desk.shown.lesson).toMatchObject({ page: 3, hasStrayed: false });
});

test('two equal games of a lesson keep their own notes', async ({ desk }) => {
  await open(desk, 'twin-games-lesson.riposte', 'tests/fixtures/faults/window');
  for (const copy of ['a.riposte', 'b.riposte']) {
    const notes = [];
    for (const page of [0, 1, 2]) {
      await turn(desk, 'turnLesson', { page });
      notes.push(desk.shown.panel.note);
    }
    expect(notes).toEqual(['FIRST hex note', 'kayles note', 'SECOND hex note']);
    await desk.save(copy);
    await desk.open(copy);
  }
});

test('a damaged place is named, and the open study stays', async ({ desk }) => {
  await desk.open(
    'a.riposte',
    readFileSync(`${FOLDER}/token-lemma.riposte`, 'utf8').replace(/"step":\d+/, '"step":-1'),
  );
  expect(desk.notice).toContain('damaged at places.prove.step');
  expect(desk.shown.head.title).toBe('Figure 1');
});

test('working under a move whose name looks like a formula comes back', async ({ desk }) => {
  const stored = JSON.parse(readFileSync(`${FOLDER}/mid-search-exercise.riposte`, 'utf8'));
  const entry = { value: '1' };
  // The ids that the release gave to the two moves.
  const ids = ['15uvx6ldpj7z4', '0zp3rfwq862rw'];
  stored.game.text = '"$x$": [1, 2]\n"$5": [3, 4]';
  stored.search.entries = Object.fromEntries(ids.map((id) => [id, entry]));
  await desk.open('dollars.riposte', JSON.stringify(stored));
  for (const id of ids) {
    await desk.send('select', { id });
    expect([desk.shown.selection.id, desk.shown.panel.exercise.entry]).toEqual([id, entry]);
  }
});

test('a formula and the same letters as plain text are different moves', () => {
  expect(lineId(['$x$'])).not.toBe(lineId(['\\$x\\$']));
});
