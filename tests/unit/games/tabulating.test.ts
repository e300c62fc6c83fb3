import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../../src-main/base/work';
import { axesFrom, pointsOf, sizesAt } from '../../../src-main/core/size-table';
import { periodNote } from '../../../src-main/figures/size-table';
import {
  describeCell,
  namedGame,
  solveStart,
  tabulate,
  withSizes,
  type GameSpec,
} from '../../../src-main/games/registry';
import { reportPattern } from '../../../src-main/games/rules/pattern/report';
import { rulesSpec } from '../../../src-main/games/rules/spec';
import { measure, membersOf } from '../../../src-main/games/thrones/lab/tally';

function game(name: string): GameSpec {
  if (name.startsWith('misère ')) return { ...game(name.slice(7)), misere: true };
  if (name.includes('\n')) return rulesSpec(name);
  return name.endsWith('.rules')
    ? rulesSpec(readFileSync(`tests/fixtures/rules/${name}`, 'utf8'))
    : namedGame(name);
}

const tableOf = (name: string, over: string) =>
  tabulate({ spec: game(name), axes: axesFrom(over) }, UNWATCHED);

describe('a table by size', () => {
  test.each([
    ['queen.rules', 'y=2..6,x=0..5'],
    ['misère king.rules', 'x=0..4,y=0..4'],
    ['no-repeat.rules', 'n=0..9,last=0..4'],
    ['grab.rules', 'n=0..8'],
    ['lasker.rules', 'n=0..9'],
    ['misère lasker.rules', 'n=0..7'],
    ['cram.rules', 'w=1..3,h=1..2'],
    ['nim:3,4,5', 'c=0..4,a=1..3'],
    ['octal:0.137/4', 'n=3..12'],
    ['misère subtraction', 'n=0..12'],
    ['let most = 3\nstart n = 9\nmove take k in 1..most: n = n - k', 'n=0..6,most=1..3'],
    ['let most = 3\nstart n = 9\nmove take k in 1..most: n = n - k', 'most=1..3,n=0..6'],
    ['start n = 2\nalways n <= 6\nmove down: n = n - 1\nmove stay where n > 3: n = n', 'n=0..3'],
  ])('agrees with solving each cell: %s over %s', async (name, over) => {
    const { axes, values } = await tableOf(name, over);
    for (const [index, point] of pointsOf(axes).entries()) {
      const sized = () => withSizes(game(name), sizesAt(axes, point));
      if (values[index]) expect(values[index]).toEqual((await solveStart(sized(), 'value', UNWATCHED)).value);
      else expect(sized).toThrow('The start breaks');
    }
  });

  test('has draws and no Grundy values where play can go on for ever', async () => {
    const { values } = await tableOf(
      'start n = 2\nmove down: n = n - 1\nmove stay where n > 1: n = n',
      'n=0..3',
    );
    expect(values.map((value) => value?.result)).toEqual([2, 1, 'draw', 'draw']);
    expect(values.map((value) => value?.grundy)).toEqual(values.map(() => undefined));
  });

  test('has no position where the game has ended', async () => {
    const { values } = await tableOf('start n = 5\nmove take: n = n - 1\nlose if n = 0', 'n=0..2');
    expect(values.map((value) => value && value.result)).toEqual([null, 2, 1]);
  });

  test('calls a period proved only where a theorem says so', async () => {
    const late = 'start n = 5\nmove one: n = n - 1\nmove two where n > 500: n = n - 2';
    expect(periodNote(await tableOf(late, 'n=0..40'), 'grundy')?.heading).toBe(
      'Period 2, seen but not proved.',
    );
    expect(periodNote(await tableOf('kayles', 'n=0..9'), 'grundy')?.heading).toBe(
      'Period 12 from n = 71, proved.',
    );
  });

  test.each([
    ['kayles', 'm=0..3', 'no size called'],
    ['kayles', 'n=5..3', 'is empty'],
    ['kayles', 'n=0..20000', 'below 16,384'],
    ['coins', 'n=0..3', 'no size'],
    ['queen.rules', 'x=0..999,y=0..999', '250,000 cells'],
    ['hex', 'columns=1..40,rows=1..40', 'at most 1,000'],
  ])('of %s over %s is refused', (name, over, message) =>
    expect(tableOf(name, over)).rejects.toThrow(message),
  );

  test('shows no cell for a move that changes a size that is held', async () => {
    const cell = { spec: game('nim:0,0,1'), axes: axesFrom('a=0..2,b=0..2'), point: [1, 0] };
    expect((await describeCell(cell, UNWATCHED)).moves).toMatchObject([
      { leaves: '(0, 0, 1)', cells: [0], value: '1', isBest: false },
      { leaves: '(1, 0, 0)', cells: [], value: '1', isBest: false },
    ]);
  });
});

test.each([
  ['kayles', 'n mod 5 = 0', /^Fails at n = 5\. .* knocks down pin 3, and wins/],
  ['kayles', 'n = 0 or n = 10^20', /^Fails at n = 10{20}\./],
  [
    'octal:0.07/3',
    'n mod 34 in {5, 9, 21, 25, 29} or n in {0, 1, 15, 35}',
    /^Proved for every n\. .* Guy and Smith/,
  ],
  ['nim:3,4,5', 'c xor a = b', /^Proved for every position\. This is Bouton’s theorem/],
  ['nim:3,4,5', 'a xor b xor c = 0 or a = 2', /^Fails at/],
  ['nim:3,4,5', 'a xor b xor b = 0', /^Fails at/],
  ['misère nim:3,4,5', 'a xor b xor c = 0', /^Fails at/],
  ['lasker.rules', 'n = 0', /^Checked up to 500, not proved/],
  ['king.rules', 'x mod 2 = 0', /^Fails at x = 0, y = 1\. .* “down”, leaving .* losing too/],
  ['misère subtraction:1,2/9', 'n mod 3 = 0', /^Fails at n = 0\. .* has no move there, and so wins/],
])('the verdict on %s for %s', async (name, losing, words) => {
  const { heading, text } = await reportPattern({ spec: game(name), losing }, UNWATCHED);
  expect(`${heading} ${text}`).toMatch(words);
});

test('Measure counts moves where an expression names one', async () => {
  const population = { sizes: [6], rules: 'kings', against: '', condition: '' } as const;
  const moves = await measure({ ...population, by: 'wins(move)' }, UNWATCHED);
  const tournaments = await measure({ ...population, by: 'count(move: wins(move))' }, UNWATCHED);
  const winning = tournaments.rows.reduce(
    (sum, row, index) => sum + Number(row) * tournaments.counts[index][0],
    0,
  );
  expect([moves.countsMoves, tournaments.countsMoves]).toEqual([true, false]);
  expect(moves.counts[moves.rows.indexOf('true')]).toEqual([winning]);
  const request = { ...population, by: 'wins(move)', row: 'true', offset: 0, limit: Infinity };
  expect(await membersOf(request, UNWATCHED)).toHaveLength(winning);
});
