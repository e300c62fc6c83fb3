// Whatever the user types is work, in every field and mode.
import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { expect, vi } from 'vitest';
import { riposte } from '../cli-run';
import { test, type Desk } from './desk';

let strokes = 0;
const stroke = () => `stroke ${++strokes}`;

const mode = (desk: Desk, name: string) => desk.send('setMode', { mode: name });

async function searching(desk: Desk) {
  await mode(desk, 'search');
  if (!desk.shown.panel.exercise) await desk.send('setSearch', { isExercise: true });
  await desk.send('select', { id: 'r' });
}

async function proving(desk: Desk) {
  await mode(desk, 'prove');
  await desk.send('setProofMethod', { method: 'cases' });
  await desk.send('restartProof', { exercise: true });
}

async function exploring(desk: Desk, ...line: string[]) {
  await mode(desk, 'explore');
  await desk.send('goToPly', { ply: 0 });
  await desk.play(...line);
}

const gameText = (desk: Desk) => desk.shown.unfinished.game?.text ?? desk.shown.editor.view.text;
const searchField = (name) => ({
  go: searching,
  type: (desk, n) => desk.send('enterWorking', { id: 'r', entry: { [name]: `${n}` }, stroke: stroke() }),
  read: (desk) => desk.shown.panel.exercise.entry[name],
});
const textField = (textFor) => ({
  go: exploring,
  type: (desk, n) => desk.send('typeGame', { text: textFor(n), stroke: stroke() }),
  read: gameText,
});
const labField = (name) => ({
  go: (desk) => mode(desk, 'lab'),
  type: (desk, n) => desk.send('enterInLab', { change: { [name]: `kings < ${n}` }, stroke: stroke() }),
  read: (desk) => desk.shown.panel.work[name],
});

const TITLE = {
  go: () => undefined,
  type: (desk, n) => desk.send('setTitle', { title: `Title ${n}`, stroke: stroke() }),
  read: (desk) => desk.shown.head.title,
};
const NOTE = {
  go: exploring,
  type: (desk, n) => desk.send('setNote', { id: 'r', text: `Note ${n} `.repeat(n), stroke: stroke() }),
  read: (desk) => desk.shown.panel.note,
};
const PROOF_FIELDS = [
  {
    go: proving,
    type: (desk, n) => desk.send('setUnfinished', { field: 'proof 1', text: `${n}`, stroke: stroke() }),
    read: (desk) => desk.shown.unfinished['proof 1']?.text,
  },
  {
    go: proving,
    async type(desk) {
      const before = desk.shown.panel.progress.text;
      while (
        desk.shown.panel.progress.text === before &&
        (desk.shown.panel.canNext || desk.shown.panel.question)
      )
        await desk.send(desk.shown.panel.question ? 'askForHelp' : 'proofNext');
    },
    read: (desk) => desk.shown.panel.progress.text,
    isSeveralSteps: true,
  },
];

/** Each game, with the fields that it has. */
const GAMES = {
  tree: {
    open: (desk) => desk.open('tree.txt', '[[3, 5], [2, 9]]'),
    fields: [
      TITLE,
      NOTE,
      ...['value', 'alpha', 'beta'].map(searchField),
      ...PROOF_FIELDS,
      textField((n) => `[[3, 5], [2, ${n}]]`),
      textField((n) => `[[3, 5], [2, ${n}`),
    ],
  },
  rules: {
    open: (desk) => desk.open('take.rules', 'start n = 5\nmove take k in 1..2: n = n - k'),
    fields: [
      TITLE,
      NOTE,
      searchField('value'),
      ...PROOF_FIELDS,
      textField((n) => `start n = 5\nmove take k in 1..2 where n < ${n}: n = n - k`),
      textField((n) => `start n = 5\nmove take k in 1..2 where m < ${n}: n = n - k`),
      textField((n) => `start n = 5\nmove take k in 1..2 where ${n} / (n - 2) != 0: n = n - k`),
    ],
  },
  token: {
    open: (desk) => desk.example('Figure 1'),
    fields: [
      TITLE,
      NOTE,
      searchField('value'),
      ...PROOF_FIELDS,
      {
        go: exploring,
        type: (desk, n) =>
          desk.game('token', 'typeReward', { row: 0, column: 1, text: `${n}`, stroke: stroke() }),
        read: (desk) => desk.game('token', 'rewards', { row: 0, column: 1, rows: 1, columns: 1 }),
      },
      {
        go: exploring,
        type: (desk, n) => desk.game('token', 'renameVertex', { vertex: 3, name: `Town ${n}` }),
        read: (desk) => desk.session.workspace.game.spec.names,
      },
    ],
  },
  thrones: {
    open: (desk) => desk.example('Three kings'),
    fields: [TITLE, NOTE, ...['hypothesis', 'conclusion', 'by', 'against', 'condition'].map(labField)],
  },
};

/** The text of every field, as the window would show it. */
async function readAll(desk: Desk, fields) {
  const texts = [];
  for (const { go, read } of fields) {
    await go(desk);
    texts.push(await read(desk));
  }
  return texts;
}

const MODES = ['explore', 'prove', 'play', 'search', 'lab'];

test.for(Object.keys(GAMES).flatMap((game) => MODES.map((last) => [game, last])))(
  'what is typed about a game (%s) is saved from %s, recovered, and undone step by step',
  async ([game, last], { desk }) => {
    const { open, fields } = GAMES[game];
    const seed = MODES.indexOf(last);
    const [order] = fc.sample(fc.shuffledSubarray(fields, { minLength: fields.length }), {
      seed,
      numRuns: 1,
    });
    await open(desk);
    const states = [await readAll(desk, fields)];
    const contents = [desk.session.workspace.content];
    expect(desk.shown.head.isDirty).toBe(false);

    for (const [index, field] of order.entries()) {
      await field.go(desk);
      await field.type(desk, 400 + index);
      await desk.solved();
      expect(desk.shown.head.isDirty).toBe(true);
      states.push(await readAll(desk, fields));
      contents.push(desk.session.workspace.content);
      expect(states.at(-1)[fields.indexOf(field)]).not.toEqual(states.at(-2)[fields.indexOf(field)]);
    }

    for (let step = order.length - 1; step >= 0; step--) {
      do await desk.send('undo');
      while (order[step].isSeveralSteps && desk.session.workspace.content !== contents[step]);
      await desk.solved();
      expect(await readAll(desk, fields)).toEqual(states[step]);
    }
    expect(desk.shown.head.isDirty).toBe(false);
    while (desk.shown.head.canRedo) await desk.send('redo');
    await desk.solved();
    expect(await readAll(desk, fields)).toEqual(states.at(-1));

    await mode(desk, last);
    desk.host.askAboutChanges.mockResolvedValueOnce('cancel');
    expect(await desk.session.close()).toBe(false);
    await desk.session.recovery.queue;
    await desk.start().recover();
    await desk.solved();
    expect(await readAll(desk, fields)).toEqual(states.at(-1));

    await mode(desk, last);
    await desk.save('work.riposte');
    await desk.example('Nim');
    await desk.open('work.riposte');
    expect(await readAll(desk, fields)).toEqual(states.at(-1));
    expect(desk.shown.head.isDirty).toBe(false);
    await vi.waitFor(() => expect(existsSync(desk.path('recovery.riposte'))).toBe(false));
  },
);

test('working in Search stays with its nodes through an edit, and through watching', async ({ desk }) => {
  await desk.open('tree.txt', '[[3, 5], [2, 9]]');
  await searching(desk);
  const second = desk.session.workspace.stage.root.child('2').id;
  await desk.send('enterWorking', { id: second, entry: { value: '<= 2' } });
  await desk.send('setSearch', { isExercise: false });
  await exploring(desk, '2', '2');
  await desk.game('tree', 'type', { field: 'payoff', text: '8' });
  await exploring(desk, '2');
  await desk.game('tree', 'shiftMove', { by: -1 });
  await desk.solved();
  await searching(desk);
  await desk.send('select', { id: desk.session.workspace.stage.root.child('1').id });
  expect(desk.shown.panel.exercise.entry).toEqual({ value: '<= 2' });
});

test('undo shows the entry that it takes back, and leaves the tree alone', async ({ desk }) => {
  await desk.open('tree.txt', '[[3, 5], [2, 9]]');
  await desk.send('typeGame', { text: '[[3, 5], [2, 8]]' });
  await searching(desk);
  for (const value of ['1', '12'])
    await desk.send('enterWorking', { id: 'r', entry: { value }, stroke: 'a' });
  await desk.send('enterWorking', { id: 'r', entry: { value: '3' }, stroke: 'b' });
  await mode(desk, 'explore');
  await desk.send('undo');
  expect(desk.shown.panel.exercise.entry).toEqual({ value: '12' });
  await desk.send('undo');
  expect([desk.shown.panel.exercise.entry, gameText(desk)]).toEqual([{}, '[[3, 5], [2, 8]]']);
});

test('a text with a mistake is saved as it is, and is never solved as the tree before it', async ({
  desk,
}) => {
  await desk.open('tree.txt', '[[3, 5], [2, 9]]');
  await desk.send('typeGame', { text: '[[3, 5], [2, x]]' });
  await desk.save('typo.riposte');
  expect(desk.notice).toMatch(
    /^Saved as typo.riposte, with the game’s text as it stands. That cannot be solved/,
  );
  expect(riposte(['solve', desk.path('typo.riposte')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has a mistake. Line 1'),
  });
  await desk.game('tree', 'addMove');
  expect([desk.notice, gameText(desk)]).toEqual([expect.stringContaining('Mend it'), '[[3, 5], [2, x]]']);
  await desk.send('discardText');
  expect(gameText(desk)).toBe('[[3, 5], [2, 9]]');
});

test('a mode is offered only where it applies', async ({ desk }) => {
  const offered = () => desk.shown.head.modes.map(({ name }) => name);
  expect(offered()).toEqual(['explore', 'prove', 'play', 'search']);
  await desk.example('Three kings');
  expect(offered()).toContain('lab');
  await desk.open('tree.txt', '[(1, 2), (3, 4)]');
  await mode(desk, 'prove');
  expect([offered(), desk.shown.head.mode]).toEqual([['explore', 'play', 'search', 'equilibria'], 'explore']);
});
