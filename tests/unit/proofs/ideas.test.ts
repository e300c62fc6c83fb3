import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src-main/base/random';
import { UNWATCHED } from '../../../src-main/base/work';
import { opponentOf } from '../../../src-main/core/rules';
import { follow, TreeNode } from '../../../src-main/core/tree/node';
import { PALETTES } from '../../../src-main/figures/drawing/palette';
import { namedGame, withSettings } from '../../../src-main/games/creating';
import { openSolution, solve, sumOf, unsolved } from '../../../src-main/games/registry';
import { rulesSpec, withValues } from '../../../src-main/games/rules/spec';
import { TOKEN_EXAMPLES } from '../../../src-main/games/token/examples';
import { handoutPages } from '../../../src-main/proofs/handout/pages';
import { writtenHandout } from '../../../src-main/proofs/written/pages';
import { positionsOf, randomRules, SAMPLES } from '../rules/samples';
import { test as sessionTest } from '../session/desk';

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
const boards = (most: number): string[] =>
  upTo(5).flatMap((columns) =>
    upTo(5).flatMap((rows) => (columns * rows <= most ? `${columns}x${rows}` : [])),
  );
const sample = (name: string, values = {}) => withValues(rulesSpec(SAMPLES[name]), values);
const inARow = (size: string, length: number, more = '') =>
  rulesSpec(`board ${size}
move mark c in cells where board[c] = 0${more}: board[c] = me
win if some line in lines(${length}): all c in line: board[c] = me
draw if no c in cells: board[c] = 0`);
const solvedGame = async (spec) => openSolution(await solve(spec, UNWATCHED));
const ideasOf = (spec) => openSolution(unsolved(spec)).ideas;

/** A random game of placing marks, whose rules are symmetric, and whose moves may block or free each other. */
function randomBoard(random) {
  const pick = (items) => items[random(items.length)];
  const near = pick([
    'd in neighbours(c)',
    'd in cells where row(d) = row(c)',
    'd in cells where col(d) = col(c)',
  ]);
  const second = pick([
    '',
    'move turn c in cells where board[c] = 1: board[c] = 2',
    'move lift c in cells where board[c] = 1: board[c] = 0',
    'move spread c in cells where board[c] = 0: board[c] = 2, board[d] = 2 for d in neighbours(c)',
  ]);
  return rulesSpec(`board ${2 + random(3)} by ${1 + random(2)}
move place c in cells where board[c] = 0 and (no ${near}: board[d] = ${1 + random(2)}): board[c] = 1
${second}`);
}

const random = seededRandom(25);
const heaps = (): string =>
  upTo(2 + random(3))
    .map(() => random(6))
    .join();
const FAMILIES = {
  Kayles: upTo(11).map((pins) => namedGame(`kayles:${pins}`)),
  'Kayles after a move': ['2', '3-4', '5'].map((move) => ({ ...namedGame('kayles:9'), opening: [move] })),
  'octal games': ['0.137', '0.07', '0.6', '4.3', '0.52'].flatMap((code) =>
    upTo(9).map((n) => namedGame(`octal:${code}/${n}`)),
  ),
  subtraction: ['1,3,4', '2,4,7', '3', '2,5'].flatMap((amounts) =>
    [0, 7, 23, 30].map((n) => namedGame(`subtraction:${amounts}/${n}`)),
  ),
  Nim: upTo(25).map(() => namedGame(`nim:${heaps()}`)),
  'misère Nim': upTo(25).map(() => ({ ...namedGame(`nim:${heaps()}`), misere: true })),
  sums: [
    [4, 4],
    [4, 5],
    [3, 3, 2],
  ].map((rows) =>
    sumOf(
      rows.map((pins) => namedGame(`kayles:${pins}`)),
      [2, 2],
    ),
  ),
  Chomp: boards(20).map((size) => namedGame(`chomp:${size}`)),
  Hex: boards(12).map((size) => namedGame(`hex:${size}`)),
  'k in a row': [
    ...boards(10).map((size) => namedGame(`tic-tac-toe:${size}`)),
    inARow('4 by 2', 4),
    inARow('3 by 2', 2),
  ],
  Cram: boards(12).map((size) => sample('cram', { w: size[0], h: size[2] })),
  bishops: upTo(4).map((n) => sample('bishops', { n: String(n) })),
  coins: upTo(20).map(() =>
    namedGame(
      `coins:${upTo(1 + random(8))
        .map(() => random(5))
        .join()}`,
    ),
  ),
  Thrones: upTo(15).map((seed) => namedGame(`thrones:5/Random/${seed}`)),
  'long token games': upTo(15).map((seed) =>
    namedGame(`token:${2 + (seed % 4)}/${60 + seed}/Random/${seed}`),
  ),
  'random boards': upTo(60).map(() => randomBoard(random)),
  counters: [
    ...upTo(30).map(() => rulesSpec(randomRules(random, true).text)),
    sample('two-row-chomp'),
    sample('queen', { x: '4', y: '4' }),
    rulesSpec('start a = 4, b = 6\nmove x k in 1..3: a = a - k\nmove y k in 1..3: b = b - k'),
  ],
};

test.each(Object.entries(FAMILIES))('every idea agrees with the solver: %s', async (_, specs) => {
  let found = 0;
  for (const spec of specs) {
    const solved = await solvedGame(spec);
    const { rules } = solved;
    const { result } = solved.value(rules.start);
    for (const { proves, why, write } of solved.ideas) {
      found++;
      if (typeof proves === 'object')
        expect(result, JSON.stringify(spec)).not.toBe(opponentOf(proves.neverLoses));
      else expect(result, JSON.stringify(solved.game.wording.summary)).toBe(proves);
      for (const { example } of write(PALETTES.colour).steps)
        for (const { moves } of example?.lines ?? []) follow(new TreeNode(solved), moves);
      for (const position of positionsOf(rules, 150))
        for (const move of rules.moves(position).filter((each) => why?.(position, each))) {
          const after = solved.value(rules.play(position, move)).result;
          if (spec.kind === 'token') expect(solved.options(position)).toContainEqual({ move, optimal: true });
          else if (proves === 'draw') expect(after).not.toBe(opponentOf(rules.mover(position)));
          else expect(after).toBe(rules.mover(position));
        }
    }
  }
  expect(found).toBeGreaterThan(1);
});

test.each([
  ['Kayles 9', namedGame('kayles:9'), 'Mirroring', /knocks down pin 5/],
  ['Kayles 30', namedGame('kayles:30'), 'Mirroring', /pins 15 and 16/],
  ['Hex 3', namedGame('hex:3'), 'Pairing', /on b2, .* Each pair is a bridge/],
  ['Chomp 5 × 4', namedGame('chomp:5x4'), 'Stealing', /bites at e4/],
  ['Chomp 24 × 16', namedGame('chomp:24x16'), 'Stealing', /bites at x16/],
  ['Hex 5', namedGame('hex:5'), 'Pairing', /a stone on c3/],
  ['Chomp 20 × 20', namedGame('chomp:20'), 'Mirroring', /bites at b2/],
  ['Nim', namedGame('nim:3,4,5'), 'Binary columns', /heap 1 from 3 down to 1/],
  ['1, 3 or 4', namedGame('subtraction:1,3,4/100'), 'A period', /bmod 7.*0 or 2/],
  ['Dawson’s chess', namedGame('octal:0.137/100'), 'A period', /period 34, from a row of 52 on/],
  ['bishops', sample('bishops', { n: '8' }), 'Mirroring', /unchanged by a left–right reflection/],
  ['Cram', sample('cram'), 'Mirroring', /b2 and c2.* a half turn/],
  ['five in a row', inARow('5 by 5', 5), 'Pairing', /is a draw/],
  ['coins', namedGame('coins'), 'Odd or even', /wins, by at least 3/],
])('%s has its idea without being solved, on one page', (_, spec, name, words) => {
  const solved = openSolution(unsolved(spec));
  const proof = solved.ideas[0].write(PALETTES.colour);
  const options = { title: 'Game', method: 'idea', palette: 'colour', notes: [] } as const;
  expect(solved.ideas[0].name).toBe(name);
  expect(JSON.stringify(proof.steps)).toMatch(words);
  expect(handoutPages(writtenHandout(new TreeNode(solved), proof, options), 'a4')).toHaveLength(1);
});

test.each([
  ['Cram on an odd square', sample('cram', { w: '3', h: '3' })],
  ['misère Kayles', { ...namedGame('kayles:9'), misere: true }],
  ['an odd row of coins', namedGame('coins:1,9,1')],
  ['wild tic-tac-toe', sample('wild')],
  ['marks that must not touch', inARow('3 by 3', 3, ' and (no d in neighbours(c): board[d] = me)')],
  [
    'a mirror that goes on for ever',
    rulesSpec('board 2 by 1\nmove flip c in cells: board[c] = 1 - board[c]'),
  ],
])('%s has no idea', (_, spec) => expect(ideasOf(spec)).toEqual([]));

test('Figure 1’s graph settles into a cycle on which Player 1 gains 1 a round', async () => {
  const spec = withSettings(TOKEN_EXAMPLES[0].game(), { moves: '1000000' });
  const [claim, ...steps] = (await solvedGame(spec)).ideas[0].write(PALETTES.colour).steps;
  expect(claim.blocks[0].text).toMatch(
    /^Player 1 wins\. .* round v. → v. → v. until .* Player 1 gains 1 on each lap\.$/,
  );
  expect(JSON.stringify(steps.at(-1))).toContain('= 999997');
});

describe('a learner’s strategy', () => {
  test('bishops need a mirror, and a half turn is beaten on a diagonal', () => {
    const [{ exercise }] = ideasOf(sample('bishops'));
    expect(exercise.judge({ mirror: 'a left–right reflection' }).works).toBe(true);
    expect(exercise.judge({ mirror: 'a half turn' })).toMatchObject({ works: false, line: ['place:a1'] });
  });

  test('only the middle pin opens a mirror in Kayles', () => {
    const [{ exercise }] = ideasOf(namedGame('kayles:31'));
    const works = (opening) => exercise.judge({ opening, mirror: 'a left–right reflection' }).works;
    expect([undefined, '1', '15-16', '16'].map(works)).toEqual([false, false, false, true]);
  });

  test('pairs at Hex work only after a winning opening, and a line that beats them is a real win', async () => {
    const solved = await solvedGame(namedGame('hex:3'));
    const root = new TreeNode(solved);
    const verdicts = upTo(400).map(() => {
      const [opening, ...cells] = root.moves
        .map((move) => ({ move, rank: random(1000) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ move }) => move);
      const pairs = upTo(4).map((pair) => [cells[2 * pair - 2], cells[2 * pair - 1]] as const);
      const { works, line } = solved.ideas[0].exercise.judge({ opening, pairs });
      if (works) expect(root.child(opening).value.result).toBe(1);
      else expect([follow(root, line).isOver, follow(root, line).value.result]).toEqual([true, 2]);
      return works;
    });
    expect(new Set(verdicts).size).toBe(2);
  });
});

sessionTest('Prove opens on the idea, and the learner’s pairs are work', async ({ desk }) => {
  await desk.example('Hex');
  await desk.send('setMode', { mode: 'prove' });
  expect(desk.shown.panel).toMatchObject({ kind: 'written', choice: { method: 'idea' } });
  await desk.send('restartProof', { exercise: true });
  await desk.play('b2');
  await desk.send('pairCells', { first: 'a3', second: 'b3' });
  expect(desk.shown.panel.verdict.text).toMatch(/The chain .*b1, c1 holds none of your pairs/);
  expect(desk.session.workspace.active.selected.isOver).toBe(true);
  await desk.send('pairCells', { first: 'b1', second: 'c1' });
  await desk.save('hex.riposte');
  await desk.send('undo');
  await desk.solved();
  expect(desk.shown.panel.verdict.works).toBe(false);
  desk.host.askAboutChanges.mockResolvedValue('discard');
  await desk.open('hex.riposte');
  expect(desk.shown.panel.verdict.works).toBe(true);
  await desk.send('setProofMethod', { method: 'cases' });
  expect(desk.shown.panel.kind).toBe('cases');
});

sessionTest('hints, reviews and Explore give the idea', async ({ desk }) => {
  await desk.example('Kayles');
  expect(desk.shown.panel.remarks[0].text).toMatch(/^Player 1 knocks down pins 6 and 7\. .* its image\.$/);
  await desk.send('setMode', { mode: 'play' });
  await desk.send('configureMatch', { ...desk.shown.panel.settings, side: 'both' });
  await desk.send('hint');
  expect(desk.shown.panel.hint).toMatch(/^Try 6–7\. .* a left–right reflection/);
  await desk.play('6-7', '1', '3');
  await desk.send('review');
  expect(desk.shown.panel.review.text).toMatch(
    /Playing 12 would have won\. It leaves a position that is unchanged/,
  );
});
