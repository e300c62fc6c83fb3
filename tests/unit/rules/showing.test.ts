import { expect, test } from 'vitest';
import { WINDOW_PALETTE } from '../../../src-main/figures/drawing/palette';
import { formatOf, openGame } from '../../../src-main/games/registry';
import { rulesSpec } from '../../../src-main/games/rules/spec';
import { positionsOf, SAMPLES } from './samples';

function gameAfter(text: string, line: string[] = []) {
  const game = openGame(rulesSpec(SAMPLES[text] ?? text));
  const position = line.reduce((before, move) => game.rules.play(before, move), game.rules.start);
  return { ...game, position };
}

const targetsAt = ({ picture }, position) =>
  picture([position], { palette: WINDOW_PALETTE, size: 'pane' }).targets ?? [];

test.each(Object.keys(SAMPLES))(
  'in %s, every move can be clicked, and no two clicks share a place',
  (name) => {
    const game = gameAfter(name);
    for (const position of positionsOf(game.rules, 150)) {
      const targets = targetsAt(game, position);
      expect(new Set(targets.flatMap(({ move }) => move ?? []))).toEqual(new Set(game.rules.moves(position)));
      const places = targets.flatMap(({ area, after }) => (area ? `${after} ${area.x} ${area.y}` : []));
      expect(new Set(places).size).toBe(places.length);
      const picks = targets.map((target) => target.picks);
      expect(targets.filter(({ after }) => after && !picks.includes(after))).toEqual([]);
    }
  },
);

test.each([
  ['queen', 'left:2', ['click']],
  ['queen', 'diagonal:2', ['button']],
  ['race-to-100', 'add:7', ['click']],
  ['no-repeat', 'take:3', ['click']],
  ['bishops', 'place:b2', ['click']],
  ['cram', 'flat:a1', ['a1, click', 'b1, click']],
  ['toads-and-frogs', 'step:c1', ['c1, click']],
  ['wild', 'o:b2', ['b2, button']],
  ['start n = 10^18\nmove take k in {1, 500}: n = n - k', 'take:1', ['click']],
  ['start n = 10^18\nmove take k in {1, 500}: n = n - k', 'take:500', ['button']],
])('in %s, %s is made by %s', (name, move, ways) => {
  const game = gameAfter(name);
  const targets = targetsAt(game, game.position).filter((target) => target.move === move);
  expect(targets.map(({ after, area }) => (after ? `${after}, ` : '') + (area ? 'click' : 'button'))).toEqual(
    ways,
  );
});

test.each([
  ['take-1-3-4', [], 'take:3', 'takes 3, leaving n = 17'],
  ['squares', [], 'take:3', 'takes 9 (k = 3), leaving n = 20'],
  ['race-to-100', [], 'add:3', 'adds 3, making total = 3'],
  ['queen', [], 'left:2', 'plays “left 2”, leaving (x, y) = (7, 6)'],
  ['lasker', [], 'split:3', 'splits 7 into 4 and 3'],
  ['lasker', ['split:3'], 'take:1@4', 'takes 1 from a heap of 4, leaving heaps of 3 and 3'],
  ['morris', ['place:a1'], 'place:b2', 'places an O on b2'],
  [
    'morris',
    ['place:a1', 'place:b2', 'place:c1', 'place:b3', 'place:a3', 'place:c2'],
    'slide:a1:b1',
    'slides from a1 to b1',
  ],
  ['toads-and-frogs', [], 'step:c1', 'steps from c1 to d1'],
  ['cram', [], 'flat:a1', 'plays “flat a1”, filling a1 and b1'],
])('in %s after %s, a player who makes %s %s', (name, line, move, clause) => {
  const { wording, position } = gameAfter(name, line);
  expect(wording.moveClause(position, move)).toBe(clause);
});

const isRules = async (text: string) => (await formatOf(new TextEncoder().encode(text))) === 'rules';

test.each([
  ...Object.values(SAMPLES),
  'strat n = 20\nmove take k in 1..3: n = n - k',
  'Start n = 20\nMove take: n = n - 1',
  'start n = 20\nmvoe take k in 1..3: n = n - k',
  'start n 20\nmove take: n = n - 1',
  'baord 3 by 3\nmove place c in cells: board[c] = me',
  'start n = 20',
])('rules are known for rules, even with a slip: %s', async (text) => {
  expect(await isRules(text)).toBe(true);
});

test.each([
  'board games by player\n0,5\n3,0',
  'let n = 2\n0 5\n3 0',
  'start,end,km\nEly,Hull,5\nHull,Ely,3',
  'move left: v=4\nmove right: v=7',
  'start\n  move left: 3\n  move in front: 5',
  'start -> board\nboard -> move\nmove -> start',
])('a table or a tree is not: %s', async (text) => {
  expect(await isRules(text)).toBe(false);
});
