// Rules become the game only once they have been solved.
import { expect, vi } from 'vitest';
import { rulesFrom } from '../../../src-main/games/rules/rules';
import { riposte } from '../cli-run';
import { test, type Desk } from './desk';

const take = (n) => `start n = ${n}\nmove take k in {1, 3, 4}: n = n - k`;
const ENDLESS = 'start n = 0\nmove up: n = n + 1';
const OFF_THE_BOARD = `board 3 by 1: "X.."
move step c in cells where board[c] = 1: board[c] = 0, board[cell(col(c) + 1, 1)] = 1`;
/** Seconds of work. */
const SLOW = 'start a = 900, b = 900\nmove x k in 1..a: a = a - k\nmove y k in 1..b: b = b - k';

const type = (desk: Desk, text, more = {}) => desk.send('typeGame', { text, ...more });
const textOnShow = (desk: Desk) => desk.shown.editor.view.text;
const underlined = ({ text, span }) => text.slice(span.start, span.end);

test('a text is solved once, and its keystrokes undo as one', async ({ desk }) => {
  await desk.open('take.rules', take(20));
  const jobs = vi.spyOn(desk.session.tasks, 'run');
  for (const n of [2, 21]) {
    await type(desk, take(n), { stroke: 'a' });
    await desk.solved();
  }
  expect(jobs.mock.calls.filter(([, name]) => name === 'solve')).toHaveLength(2);
  expect([textOnShow(desk), desk.shown.head.result, desk.shown.unfinished]).toEqual([take(21), 2, {}]);
  await desk.send('undo');
  expect([textOnShow(desk), desk.shown.head.isDirty]).toEqual([take(20), false]);
  await desk.send('redo');
  await desk.solved();
  expect(textOnShow(desk)).toBe(take(21));
});

test.for([
  [take(20).replace('n - k', 'm - k'), /^Line 2: “m” is not a known name/, 'm'],
  [OFF_THE_BOARD, /^Line 2: Column 4, row 1 is off the board.*step.a1.*step.b1/, 'cell(col(c) + 1, 1)'],
  [ENDLESS, /up.*up/, undefined],
])('the last good game stays while the text fails: %s', async ([text, fault, part], { desk }) => {
  desk.usesThreads = true;
  await desk.open('take.rules', take(20));
  await type(desk, text);
  await desk.solved();
  await desk.save('kept.riposte');
  await desk.example('Nim');
  await desk.open('kept.riposte');
  const typed = desk.shown.unfinished.game;
  expect(typed).toMatchObject({ text, fault: expect.stringMatching(fault) });
  expect(typed.span && underlined(typed)).toBe(part);
  expect([textOnShow(desk), desk.shown.head.result]).toEqual([take(20), 1]);
  expect(riposte(['solve', desk.path('kept.riposte')])).toMatchObject({
    stdout: expect.not.stringMatching(/\w/),
    stderr: expect.stringContaining(typed.fault),
  });
});

test('a text that is still being solved is saved, recovered, cancelled and replaced', async ({ desk }) => {
  desk.usesThreads = true;
  await desk.open('take.rules', take(20));
  await type(desk, SLOW);
  await desk.play('take:3');
  expect(desk.shown.editor.view).toMatchObject({ text: take(20), lastMove: 'take:3' });

  await desk.session.recovery.queue;
  desk.session.tasks.cancelAll();
  await vi.waitFor(() => expect(desk.shown.head.isTrying).toBe(false));
  await desk.start().recover();
  expect([desk.shown.unfinished.game, desk.shown.head.isTrying]).toEqual([{ text: SLOW }, true]);

  await desk.save('slow.riposte');
  expect(JSON.parse(desk.read('slow.riposte')).unfinished).toEqual({ game: { text: SLOW } });
  await type(desk, take(21));
  await desk.solved();
  expect([textOnShow(desk), desk.shown.progress]).toEqual([take(21), null]);
});

test('a study that was saved before its text was solved is solved as typed', async ({ desk }) => {
  await desk.open('take.rules', take(20));
  await desk.save('early.riposte');
  const early = { ...JSON.parse(desk.read('early.riposte')), unfinished: { game: { text: take(21) } } };
  await desk.example('Nim');
  await desk.open('early.riposte', JSON.stringify(early));
  expect([textOnShow(desk), desk.shown.head.isDirty]).toEqual([take(21), false]);
  desk.write('take.rules', take(21));
  const solved = (name) => riposte(['solve', desk.path(name)]).stdout;
  expect(solved('early.riposte')).toBe(solved('take.rules'));
});

test('a part of a sum is typed like a whole game, and must stay impartial', async ({ desk }) => {
  await desk.open('take.rules', take(20));
  await desk.game('sum', 'addHeap');
  await type(desk, take(1), { part: 0 });
  await desk.solved();
  expect(desk.shown.editor.view.xor).toBe(0);
  await type(desk, `${take(5)}, again`, { part: 0 });
  expect(desk.shown.unfinished['part 0'].fault).toContain('cannot be part of a sum');
  await desk.game('sum', 'removePart', { part: 0 });
  expect(desk.notice).toContain('Mend it');
});

test('a move that is not legal is traced to the part that forbids it', async ({ desk }) => {
  const text = 'start n = 9, last = 0\nmove take k in 1..3 where k != last: n = n - k, last = k';
  await desk.open('take.rules', text);
  await desk.play('take:3');
  expect(underlined({ text, ...(await desk.game('rules', 'whyNot', { move: 'take 3' })) })).toBe('k != last');
  expect(await desk.game('rules', 'whyNot', { move: 'take 2' })).toEqual({});
});

test('a file with a mistake is refused with its line', async ({ desk }) => {
  await desk.open('typo.rules', take(20).replace('move', 'mvoe'));
  expect(desk.notice).toMatch(/Line 2: .*“move”/);
});

test('rules that are slow at every position are drawn from a few of them', async ({ desk }) => {
  desk.usesThreads = true;
  const text = 'start n = 3000\nmove take k in 1..3 where count(j in 1..200000: j > n) > 0: n = n - k';
  const looks = vi.spyOn(rulesFrom(text).machine, 'look');
  // Each look at a position takes a tenth of a second, whatever the machine.
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => 100 * looks.mock.calls.length);
  desk.write('slow.rules', text);
  await desk.session.perform(() => desk.session.importer.open({ path: desk.path('slow.rules') }));
  const { editor } = desk.shown;
  clock.mockRestore();
  expect(editor.view.text).toBe(text);
  expect(looks.mock.calls.length).toBeLessThan(60);
});
