import { describe, expect } from 'vitest';
import { seededRandom } from '../../../src-main/base/random';
import { UNWATCHED } from '../../../src-main/base/work';
import { PLAIN_ALPHA_BETA } from '../../../src-main/core/search/algorithms/all';
import { stepsOf } from '../../../src-main/core/search/run';
import { Searcher } from '../../../src-main/core/search/searcher';
import { bestPlay } from '../../../src-main/core/tree/node';
import { flatten, wholeOutline } from '../../../src-main/core/tree/outline';
import { VIEWS } from '../../../src-main/core/tree/views';
import {
  certificateText,
  checkCertificate,
  readGame,
  solve,
  sumOf,
  writeGame,
} from '../../../src-main/games/registry';
import { rulesSpec } from '../../../src-main/games/rules/spec';
import { judgeAnswer } from '../../../src-main/proofs/judging';
import { proofsOf } from '../../../src-main/proofs/proof';
import { riposte } from '../cli-run';
import { rootOf } from '../games/specs';
import { test } from '../session/desk';
import { bruteForce, randomRules, SAMPLES } from './samples';

const ROUND = 'start at = 0\nmove on: at = (at + 1) mod 3';
/** Player 1 wins by taking 2, and can also wait for ever. */
const WAITING = 'start n = 2\nmove wait where n > 0: n = n, again\nmove take k in 1..2: n = n - k';
/** Whoever takes loses, so both wait. */
const STANDOFF = 'start n = 2\nmove wait where n > 0: n = n\nmove take: n = n - 1';

const certificateOf = async (spec) =>
  JSON.parse([...certificateText(await solve(spec, UNWATCHED), UNWATCHED)].join(''));
const check = (certificate) => checkCertificate(JSON.stringify(certificate), UNWATCHED);

test('random rules that repeat agree with brute force, make progress, and are proved', async () => {
  const random = seededRandom(2);
  const results = new Set();
  for (let run = 0; run < 200; run++) {
    const game = randomRules(random, true);
    const payoffOf = bruteForce(game);
    const spec = rulesSpec(game.text);
    const root = await rootOf(spec);
    const pairs = new Map([[root.key, [game.start, root]]]);
    for (const [state, node] of pairs.values()) {
      expect(node.value.payoffs[0], game.text).toBe(payoffOf(state));
      if (node.length) expect(node.child(node.reply).length ?? 0).toBe(node.length - 1);
      for (const { move, state: next } of game.options(state))
        if (!pairs.has(node.child(move).key)) pairs.set(node.child(move).key, [next, node.child(move)]);
    }
    if (!root.rules.canRepeat) continue;
    results.add(root.value.result);
    expect(root.value.grundy).toBeUndefined();
    expect(check(await certificateOf(spec)), game.text).toMatchObject({
      valid: true,
      result: root.value.result,
    });
    for (const proof of proofsOf(root)) expect(proof.fitsIn(100_000)).toBe(true);
  }
  expect(results).toEqual(new Set([1, 2, 'draw']));
}, 60_000);

test('misère play turns the ends round, and leaves endless play a draw', async () => {
  expect((await rootOf({ ...rulesSpec(ROUND), misere: true })).value.result).toBe('draw');
  const root = await rootOf({ ...rulesSpec(WAITING.replace('n > 0', 'n = 2')), misere: true });
  expect([root.value.result, root.reply]).toEqual([1, 'take:1']);
});

test('a payoff or a sum refuses a cycle', async () => {
  await expect(solve(rulesSpec(`${STANDOFF}\npayoff n`), UNWATCHED)).rejects.toThrow(
    'From the start, playing wait, wait brings back the same position',
  );
  expect(riposte('search', `${STANDOFF}\npayoff n`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching('must end'),
  });
  await expect(solve(sumOf([rulesSpec(ROUND)], [1]), UNWATCHED)).rejects.toThrow('cannot be part of a sum');
});

test('a misère sum with a part that repeats can be a draw, and then no move wins', () => {
  const text = 'start n = 2\nmove take: n = n - 1\nmove back where n = 1: n = 2';
  const { stdout } = riposte('solve --nim 1 --misere --json', text);
  expect(JSON.parse(stdout)).toMatchObject({ winner: 'draw', winningMoves: [], bestMoves: ['heap1:0'] });
});

test('every view, and best play, stops at a repeat', async () => {
  const root = await rootOf(rulesSpec(ROUND));
  for (const view of VIEWS)
    expect(flatten(wholeOutline(root, view, 100)).map(({ sameAs }) => sameAs?.depth)).toEqual([
      ...Array(6).fill(undefined),
      0,
    ]);
  expect(bestPlay(root, 100).depth).toBe(6);
});

test.each([ROUND, WAITING, STANDOFF])(
  'a search takes a repeat for a draw, and gets the true value',
  async (text) => {
    const root = await rootOf(rulesSpec(text));
    const searcher = new Searcher(root.solved, PLAIN_ALPHA_BETA);
    const steps = [...stepsOf(searcher)];
    expect(steps.at(-1).visit.value).toEqual(root.value.payoffs);
    expect(steps.map((step) => searcher.explain(step).heading).join()).toMatch('repeats');
  },
);

test('an exercise does not take waiting for a winning move', async () => {
  const [proof] = proofsOf(await rootOf(rulesSpec(WAITING)));
  const [, opening] = proof.steps(proof.sections[0]);
  expect(judgeAnswer(opening, opening.node.child('wait')).text).toMatch('brings it no nearer');
  expect(judgeAnswer(opening, opening.node.child('take:2')).works).toBe(true);
});

describe('a forged certificate', () => {
  const step = (player, secures, line, cases) => ({ player, secures, line, cases });

  test('cannot leave out a step or a case of a draw', async () => {
    const good = await certificateOf(rulesSpec(STANDOFF));
    expect(check(good)).toMatchObject({ valid: true, result: 'draw' });
    for (const [index, each] of good.steps.entries()) {
      expect(check({ ...good, steps: good.steps.toSpliced(index, 1) }).valid).toBe(false);
      const steps = good.steps.with(index, { ...each, cases: each.cases.slice(1) });
      expect(check({ ...good, steps }).valid).toBe(false);
    }
  });

  test('cannot win by going round', async () => {
    const good = await certificateOf(rulesSpec(STANDOFF));
    const steps = good.steps.map((each) => ({ ...each, secures: '1' }));
    expect(check({ ...good, winner: 1, steps }).reason).toMatch('No earlier step');
  });

  test('cannot draw a lost game by a step that never comes, or that claims less', async () => {
    const good = await certificateOf(rulesSpec(WAITING));
    const waits = step(1, '0', [], [['wait']]);
    const answers = step(2, '0', [], [['wait'], ['take:1'], ['take:2']]);
    expect(check({ ...good, winner: 'draw', steps: [waits, answers] }).reason).toMatch('secures only -1');

    const lost = await certificateOf(rulesSpec('start n = 2\nmove take: n = n - 1'));
    const hopes = [step(1, '0', [], [['take']]), step(2, '0', [], [['take', 'take']])];
    for (const steps of [hopes, [...hopes, step(1, '-1', ['take'], [['take']])]])
      expect(check({ ...lost, winner: 'draw', steps }).reason).toMatch('to stay within');
  });
});

test('Play ends in a draw on repetition, and says who let a win go', async ({ desk }) => {
  await desk.open('waiting.rules', WAITING);
  await desk.send('newMatch', { from: 'start' });
  await desk.play('wait');
  expect(desk.shown.panel).toMatchObject({
    isOver: true,
    status: expect.stringMatching('is a draw'),
    review: { text: expect.stringMatching('^Player 1 had a win') },
  });
});

test.for([STANDOFF, SAMPLES.morris.replace('board 3 by 3', 'board 3 by 3: "XOX", "...", "OXO"')])(
  'every mode and export takes a game that repeats',
  async (text, { desk }) => {
    await desk.open('game.rules', text);
    expect(desk.shown.head).toMatchObject({
      canJoinSum: false,
      rules: expect.stringMatching('Endless play'),
    });
    for (const { name } of desk.shown.head.modes) {
      await desk.send('setMode', { mode: name });
      expect(desk.shown.head.mode).toBe(name);
    }
    await desk.send('setMode', { mode: 'explore' });
    for (const format of ['svg', 'dot', 'json']) {
      await desk.export(`tree.${format}`, 'tree', format);
      expect(desk.read(`tree.${format}`)).toMatch(text === STANDOFF ? /back to|repeats/ : /./);
    }
  },
);

describe('a graph with a cycle', () => {
  const DOT = 'digraph { s -> a; a -> b; b -> a; a -> c; c -> d; b -> e; e -> f; b -> b [label="stay put"] }';

  test('is refused without --cycles, or with payoffs', () => {
    expect(riposte('solve', DOT)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching('give --cycles'),
    });
    const paid = riposte('solve --cycles', 'digraph { a -> b -> a; b -> c; c [label=1] }');
    expect(paid).toMatchObject({ status: 2, stderr: expect.stringMatching('no payoffs') });
  });

  test('is read from DOT, a list or a matrix, and from any start', () => {
    for (const text of [DOT, 'from,to\na,b\nb,c\nc,a\n', ',a,b,c\na,0,1,0\nb,0,0,1\nc,1,0,0\n'])
      expect(riposte('solve --cycles', text).stdout).toBe('draw\n');
    expect(riposte('solve --cycles', 'from,to\na,b\nB,a\nc,B\nd,B\n').stderr).toMatch('never reaches "B"');
    expect(riposte('solve --cycles --start c', DOT)).toMatchObject({ stdout: '1\n', stderr: '' });
  });

  test('is allowed in the preview, and survives a study and its own DOT', async ({ desk }) => {
    await desk.open('loop.dot', DOT);
    expect(desk.shown.importing.asked).toEqual(['cycles']);
    await desk.send('answerImport', { cycles: 'true', start: 'b' });
    await desk.send('acceptImport');
    await desk.solved();
    const { spec } = desk.session.workspace.game;
    expect(desk.shown.head.verdict).toBe('A draw');
    await desk.save('loop.riposte');
    await desk.open('loop.riposte');
    expect(desk.session.workspace.game.spec).toEqual(spec);
    const bytes = new TextEncoder().encode(writeGame({ spec, format: 'dot' }));
    expect((await readGame({ bytes, options: {} }, UNWATCHED)).spec).toEqual(spec);
    expect(check(await certificateOf(spec))).toMatchObject({ valid: true, result: 'draw' });
  });
});
