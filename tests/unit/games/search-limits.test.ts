import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare } from '../../../src-main/base/exact';
import { seededRandom } from '../../../src-main/base/random';
import { opponentsFor, SEARCHING } from '../../../src-main/core/opponents';
import { PLAIN_ALPHA_BETA } from '../../../src-main/core/search/algorithms/all';
import { firstDiscrepancy } from '../../../src-main/core/search/marking';
import { stepsOf } from '../../../src-main/core/search/run';
import { Searcher } from '../../../src-main/core/search/searcher';
import { leafAt, pathOf } from '../../../src-main/core/search/steps';
import { alphaText, betaText, boundText } from '../../../src-main/core/search/words';
import { follow, TreeNode } from '../../../src-main/core/tree/node';
import { stepScene } from '../../../src-main/figures/search/scene';
import { openSolution, unsolved } from '../../../src-main/games/registry';
import { randomTree } from '../../../src-main/games/tree/generate';
import { edited, nameMove, setEstimate } from '../../../src-main/games/tree/edits';
import { treeFormats } from '../../../src-main/games/tree/formats/formats';
import { treeJson } from '../../../src-main/games/tree/formats/json';
import { riposte, scratchFolder } from '../cli-run';
import { specOf } from '../formats/games';
import { EVERY_KIND, rootOf, SLIP } from './specs';
import { nestedLists, treeOf, trees } from './trees';

const searcherFor = (root, settings = {}) => new Searcher(root.solved, { ...PLAIN_ALPHA_BETA, ...settings });
const run = (root, settings?) => [...stepsOf(searcherFor(root, settings))];
const lineOf = (step) =>
  pathOf(step)
    .slice(1)
    .map(({ move }) => move);
const leavesOf = (steps) => steps.filter(leafAt).map((step) => [...lineOf(step), leafAt(step).move]);
const anyTies = fc.constantFrom('cut', 'keep');
const chanceTrees = trees({ hasChance: true });
const WIDE = '-4..100000000000000000001';
const boundsFor = (spec) => (spec.payoffs.every((payoff) => compare(payoff, 4) <= 0) ? '-4..4' : WIDE);

test('a limit past the last leaf changes nothing', () =>
  fc.assert(
    fc.asyncProperty(nestedLists, anyTies, async (list, ties) => {
      const root = await rootOf(treeOf(list));
      expect(run(root, { ties, depth: 9 })).toEqual(run(root, { ties }));
    }),
    { seed: 1, numRuns: 100 },
  ));

test('no cut changes the root’s value, every bound is true, and both conventions look at the same leaves', () =>
  fc.assert(
    fc.asyncProperty(chanceTrees, anyTies, async (spec, ties) => {
      const root = await rootOf(spec);
      const runs = [false, true].map((failHard) => {
        const searcher = searcherFor(root, { ties, failHard, between: boundsFor(spec) });
        const steps = [...stepsOf(searcher)];
        expect(compare(steps.at(-1).visit.value[0], root.value.payoffs[0])).toBe(0);
        for (const step of steps) {
          expect(Object.values(searcher.explain(step)).join()).not.toMatch(/undefined|NaN|Infinity/);
          if (step.visit.state === 'open') continue;
          const { value, isFloor, isCeiling } = step.visit;
          const sign = compare(follow(root, lineOf(step)).value.payoffs[0], value[0]);
          expect([isFloor && sign < 0, isCeiling && sign > 0, isFloor || isCeiling]).toEqual([
            false,
            false,
            true,
          ]);
        }
        return leavesOf(steps);
      });
      expect(runs[1]).toEqual(runs[0]);
    }),
    { seed: 2, numRuns: 400 },
  ));

function answers(root, settings) {
  const searcher = searcherFor(root, settings);
  const entries = {};
  for (const step of run(root, settings).filter(({ visit }) => visit.state !== 'open')) {
    const node = follow(root, lineOf(step));
    const { visit } = step;
    entries[node.id] = { value: boundText(visit, searcher), alpha: alphaText(visit), beta: betaText(visit) };
    for (const move of visit.moves.slice(visit.taken)) entries[node.child(move).id] = { isCut: true };
  }
  return entries;
}

test('an exercise takes either convention, with chance too', () =>
  fc.assert(
    fc.asyncProperty(chanceTrees, fc.boolean(), async (spec, failHard) => {
      const root = await rootOf(spec);
      const between = boundsFor(spec);
      const entries = answers(root, { between, failHard });
      expect(firstDiscrepancy(root, searcherFor(root, { between }), entries)).toBeUndefined();
    }),
    { seed: 3, numRuns: 100 },
  ));

test('an exercise refuses a change of convention half way', async () => {
  const root = await rootOf(treeOf([5, [2, 9], [1, 9]]));
  const { id } = root.child('3');
  const entries = { ...answers(root, { failHard: true }), [id]: answers(root, {})[id] };
  expect(firstDiscrepancy(root, searcherFor(root), entries).text).toContain(
    'it should be ≤ 5. Up to here your working is fail-hard',
  );
});

test('a cut at a chance node shows its arithmetic', async () => {
  const root = await rootOf(await specOf('safe: 8\nrisk: chance\n  rain (1/2): 2\n  sun (1/2): 9'));
  const searcher = searcherFor(root, { between: '0..10' });
  const { heading, text } = searcher.explain([...stepsOf(searcher)].find(({ kind }) => kind === 'cut'));
  expect(heading).toBe('Cut: at most 6 ≤ α = 8');
  expect(text).toContain('1 + 1/2 × 10 = 6');
  expect(() => searcherFor(root, { between: '0..8' })).toThrow('A leaf is worth 9');
});

test('a round may first try the best move of the one before', async () => {
  const root = await rootOf(await specOf('a: ~1 [1, 2]\nb: ~5 [6, 7]'));
  const leaves = (deepen) => leavesOf(run(root, { depth: 2, deepen })).map((line) => line.join(''));
  expect(leaves('afresh')).toEqual(['a', 'b', 'a1', 'a2', 'b1', 'b2']);
  expect(leaves('reorder')).toEqual(['a', 'b', 'b1', 'b2', 'a1']);
});

test('every estimate that a game offers can be searched with, unsolved', () => {
  const roots = EVERY_KIND.map(([, specs]) => new TreeNode(openSolution(unsolved(specs.at(-1)))));
  const offers = roots.flatMap((root) =>
    (root.solved.game.estimates?.offered ?? []).map(({ text }) => ({ root, text })),
  );
  expect(offers.length).toBeGreaterThan(12);
  for (const { root, text } of offers) {
    const searcher = searcherFor(root, { depth: 2, estimate: text });
    expect(searcher.explain([...stepsOf(searcher)].at(-1)).text).not.toMatch(SLIP);
  }
});

test('an opponent that looks ahead takes a win, whatever the estimates say', async () => {
  const start = await rootOf({ kind: 'tic-tac-toe', values: { size: '3x3' } });
  const opponent = opponentsFor(start.solved.game).find(({ name }) => name === SEARCHING);
  const choose = (line, depth) => opponent.choose(follow(start, line), seededRandom(1), { depth });
  expect(choose([], 2)).toBe('b2');
  expect(choose(['a1', 'a2', 'b1', 'c2'], 1)).toBe('c1');
  expect(choose(['a1', 'c3', 'b1'], 2)).toBe('c1');
});

test('Connect Four at full size can be searched, and plays as its written rules do', async () => {
  const unsolvedRoot = (spec) => new TreeNode(openSolution(unsolved(spec)));
  const classic = unsolvedRoot({ kind: 'connect-four', values: { size: '7x6' } });
  const text = `board 7 by 6
move drop c in cells where board[c] = 0 and (row(c) = 1 or board[cell(col(c), row(c) - 1)] != 0): board[c] = me
win if some l in lines(4): all c in l: board[c] = me
draw if no c in cells: board[c] = 0`;
  const random = seededRandom(5);
  for (let game = 0; game < 40; game++) {
    let own = classic;
    let written = unsolvedRoot({ kind: 'rules', text });
    while (!written.isOver) {
      expect(own.moves).toEqual(written.moves.map((move) => move[5]).sort());
      const move = written.moves[random(written.moves.length)];
      own = own.child(move[5]);
      written = written.child(move);
    }
    expect([own.isOver, own.finalValue.result]).toEqual([true, written.finalValue.result]);
  }
  expect(run(classic, { depth: 1 }).at(-1).visit).toMatchObject({ choice: 'd', value: [7, -7] });
});

test('deep in a search, the root and the moves from it are on show', async () => {
  const root = await rootOf(randomTree(8, 2, 1));
  const { outline, working } = stepScene(
    root,
    run(root).find(({ depth }) => depth === 7),
    searcherFor(root),
  );
  expect(outline.node).toBe(root);
  expect(working.at(outline.children[0].node).via).toBe('1 › 1 › 1 › 1 › 1 › 1');
});

describe('a tree’s estimates and infinite payoffs', () => {
  const TEXT = 'a: ~-1/2 # a guess\n  c: inf\n  d: max ~inf\n    x: -inf\n    y: 2\nb: 1';

  test('come back from each format that holds them', async () => {
    const spec = await specOf(TEXT);
    const { estimates, payoffs } = spec;
    const writers = treeFormats.writers(spec).filter(({ id }) => id === 'outline' || id === 'dot');
    expect(estimates.size).toBe(2);
    for (const { lines } of writers)
      expect(await specOf([...lines()].join('\n'))).toMatchObject({ estimates, payoffs });
    expect(treeJson.read(treeJson.write({ ...spec, text: undefined }))).toMatchObject({ estimates, payoffs });
    expect(treeFormats.writers(spec).find(({ id }) => id === 'efg').lines).toThrow('infinite payoff');
  });

  test('stay through edits', async () => {
    const spec = await specOf(TEXT);
    expect(edited(spec, ['a'], nameMove('e')).game.text).toBe(TEXT.replace('a:', 'e:'));
    expect(edited(spec, ['a'], setEstimate('7')).game.text).toBe(TEXT.replace('~-1/2', '~7'));
    expect(edited(treeOf([[1, 2], 3]), ['1'], setEstimate('~7')).game.estimates.size).toBe(1);
  });

  test.each(['[[7, inf], [-inf, 9]]', '[[inf, inf], [-inf, 9]]'])('are proved and checked in %s', (text) => {
    const cwd = scratchFolder();
    expect(riposte('prove -o proof.json', text, cwd).status).toBe(0);
    expect(riposte('check proof.json', '', cwd)).toMatchObject({ status: 0, stderr: '' });
  });

  test('are averaged only where that has a meaning', async () => {
    expect((await rootOf(await specOf('a: chance\n  x (1/2): inf\n  y: 3\nb: 1'))).valueText).toBe('+∞');
    await expect(rootOf(await specOf('a: chance\n  x (1/2): inf\n  y: -inf\nb: 1'))).rejects.toThrow(
      'has no meaning',
    );
  });
});
