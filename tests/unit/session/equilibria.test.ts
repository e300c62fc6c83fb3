import { expect } from 'vitest';
import { seededRandom } from '../../../src-main/base/random';
import { outcomesAt } from '../../../src-main/games/tree/equilibria';
import { rootOf } from '../../../src-main/games/tree/spec';
import { nodesOf } from '../../../src-main/figures/tree/spots';
import { payoffsText } from '../../../src-main/core/words';
import { riposte } from '../cli-run';
import { test } from './desk';

const ENTRY = 'Out: (0, 2)\nIn:\n  Fight: (-1, -1)\n  Share: (1, 1)';
const BAKERY = 'away: (0, 9)\nopen:\n  cut:\n    hold: (-3, 1)\n    close: (-2, 3)\n  share: (3, 4)';

async function open(desk, text) {
  await desk.open('game.txt', text);
  await desk.send('setMode', { mode: 'equilibria' });
}

const edgesOf = ({ shown }) =>
  Object.fromEntries(
    nodesOf(shown.figure).flatMap(({ edge }) => (edge ? [[edge.label.text, edge.kind]] : [])),
  );

/** The first player has this many moves, and the second has two replies to each. */
const fan = (moves) => JSON.stringify(Array.from({ length: moves }, (_, move) => [move, 20 - move]));

test('a chosen cell is lit in the tree, with who would deviate and where', async ({ desk }) => {
  await open(desk, ENTRY);
  expect(desk.shown.panel.found).toMatchObject({
    verdict: '(In, Share) is subgame perfect.',
    summary: 'There are 2 Nash equilibria in pure strategies, of which 1 is subgame perfect.',
  });
  expect(edgesOf(desk)).toEqual({ Out: 'plain', In: 'lit', Fight: 'plain', Share: 'lit' });

  await desk.send('chooseProfile', { profile: [0, 0] });
  expect(desk.shown.panel.found.verdict).toBe(
    '(Out, Fight) is a Nash equilibrium, but is not subgame perfect: in the subgame after In, Player 2 gets 1 by “Share”, and only −1 by “Fight”.',
  );
  expect(edgesOf(desk)).toEqual({ Out: 'lit', In: 'plain', Fight: 'chosen', Share: 'deviation' });
  expect(desk.shown.figure.frames).toHaveLength(1);
  expect(desk.shown.figure.root.card.text).toBe('(0, 2)');

  await desk.send('select', {
    id: nodesOf(desk.shown.figure).find(({ edge }) => edge?.label.text === 'In').id,
  });
  expect(desk.shown.panel.found.verdict).toBe(
    '(In, Fight) is not a Nash equilibrium: Player 1 gets 0 by “Out”, and only −1 by “In”.',
  );
  expect(desk.shown.head.isDirty).toBe(false);
});

test('the reduced form merges strategies, and blames no move that it leaves open', async ({ desk }) => {
  await open(desk, BAKERY);
  await desk.send('setReduced', { isReduced: true });
  expect(desk.shown.panel.table.rows.map(({ name }) => name)).toEqual(['away/*', 'open/hold', 'open/close']);
  await desk.send('chooseProfile', { profile: [0, 0] });
  expect(desk.shown.panel.found.verdict).toContain(
    'With (away/close, cut), in the subgame after open, Player 2 gets 4',
  );
});

test('strategies are struck out in turn, and the exports follow', async ({ desk }) => {
  await open(desk, ENTRY);
  await desk.send('strikeOut', { struck: 1 });
  expect(desk.shown.panel.table.columns.map(({ isStruck }) => isStruck)).toEqual([true, false]);
  expect(desk.shown.panel.found.dominance.texts[0]).toContain('“Fight” is weakly dominated by “Share”');
  await desk.send('strikeOut', { struck: 2 });
  for (const format of ['csv', 'tex', 'svg']) {
    await desk.export(`form.${format}`, 'equilibria', format);
    riposte(`equilibria game.txt --strike weak -o command.${format}`, '', desk.folder);
    expect(desk.read(`command.${format}`)).toBe(desk.read(`form.${format}`));
  }
  expect(desk.read('form.csv').split('\n').slice(1)).toEqual([
    'Out,Fight,0,2,yes,no',
    'Out,Share,0,2,no,no',
    'In,Fight,-1,-1,no,no',
    'In,Share,1,1,yes,yes',
    '',
  ]);
  expect(desk.read('form.tex')).toContain(String.raw`\perfect{\underline{1}, \underline{1}}`);
  expect(desk.read('form.tex')).toContain(String.raw`\struck{Fight}`);
  expect(desk.read('form.svg')).toContain('(In, Share) is subgame perfect.');
});

test('a large table is made by a job and shown by pages, and a larger one is refused', async ({ desk }) => {
  await open(desk, fan(10));
  expect(desk.shown.panel.isWaiting).toBe(true);
  await desk.send('findEquilibria');
  await desk.send('chooseProfile', { profile: [0, 40] });
  expect(desk.shown.panel.table.pages).toEqual([
    { label: 'Player 2’s strategies: 33–64 of 1,024', previous: [0, 0], next: [0, 64] },
  ]);
  await open(desk, fan(13));
  expect(desk.shown.panel.obstacle).toContain(
    '106,496 profiles of pure strategies, and the limit is 100,000',
  );
  expect(desk.shown.head.verdict).toBeDefined();
});

test('the exercise gives nothing away, marks both answers, and keeps them as work', async ({ desk }) => {
  const check = async () => {
    await desk.send('checkEquilibria');
    return desk.shown.panel.exercise.marked.text;
  };
  const claim = async (profile, stability) => {
    await desk.send('chooseProfile', { profile });
    await desk.send('claimProfile', { stability });
  };
  await open(desk, BAKERY);
  await desk.send('setEquilibriaExercise', { isExercise: true });
  expect([desk.shown.panel.table, desk.shown.panel.found, desk.shown.head.verdict]).toEqual(
    Array(3).fill(undefined),
  );
  expect(new Set(Object.values(edgesOf(desk)))).toEqual(new Set(['plain']));
  await desk.send('enterStrategies', { player: 1, text: 'cut, Share' });
  for (const [text, mark] of [
    ['away\nopen/hold', 'even one that is never reached'],
    ['away/hold\n(away, hold)', 'listed twice'],
    ['away/hold', 'there are more'],
    ['away/hold; away close\nopen, hold\nOPEN/close', 'Right'],
  ]) {
    await desk.send('enterStrategies', { player: 0, text });
    expect(await check()).toContain(mark);
  }
  expect(JSON.stringify([desk.shown.panel, desk.shown.figure])).not.toMatch(
    /"isBestReply":true|perfect|nash|deviation/,
  );

  await claim([1, 0], 'perfect');
  expect(await check()).toContain('but is not subgame perfect');
  for (const profile of [
    [0, 0],
    [1, 0],
    [2, 1],
  ])
    await claim(profile, 'nash');
  expect(await check()).toContain('still unmarked');
  await claim([3, 1], 'nash');
  expect(await check()).toContain('more of them are subgame perfect');
  await claim([3, 1], 'perfect');
  expect(await check()).toContain('Right');

  await desk.send('undo');
  await desk.save('answers.riposte');
  await desk.example('Figure 1');
  await desk.open('answers.riposte');
  expect(desk.shown.panel.chosen).toMatchObject({ name: '(open/close, share)', stability: 'nash' });
});

test('backward induction agrees with the subgame-perfect list', async ({ desk }) => {
  const random = seededRandom(1);
  const grow = (depth) =>
    depth === 3 || (depth > 0 && random(4) === 0)
      ? `(${random(3)}, ${random(4)})`
      : `[${grow(depth + 1)}, ${grow(depth + 1)}]`;
  for (let run = 0; run < 40; run++) {
    await open(desk, grow(0));
    const { spec } = desk.session.workspace.game;
    for (const isReduced of [false, true]) {
      await desk.send('setReduced', { isReduced });
      const { report } = desk.session.workspace.active;
      const perfect = report.findings.equilibria.filter(({ flaw }) => !flaw);
      const outcomes = new Set(perfect.map(({ profile }) => payoffsText(report.table.payoffsOf(profile))));
      expect(outcomes).toEqual(new Set(outcomesAt(spec, rootOf(spec)).map(payoffsText)));
      expect(outcomes).toContain(payoffsText(desk.session.workspace.stage.root.value.payoffs));
    }
  }
});
