import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { compareTable } from '../../../src-main/proofs/compare-table';
import { inductionOf, tableLines } from '../../../src-main/proofs/table';
import { FIGURE_1, riposte, scratchFolder } from '../cli-run';
import { specOf } from '../formats/games';
import { figure1, rootOf } from '../games/specs';

const ROWS = [
  [0, 0, 0, 0],
  [10, 12, 8, 13],
  [-2, -1, -4, 1],
  [11, 11, 9, 14],
  [-1, -2, -3, 2],
];
const induction = inductionOf(await rootOf(await figure1()));
const written = (rows, separator = ',') => rows.map((row) => row.join(separator)).join('\n');
const transposed = ROWS[0].map((_, column) => ROWS.map((row) => row[column]));

it('prints rows 0 to 2m under the names', () => {
  const lines = ['k,v1,v2,v3,v4', ...ROWS.map((row, k) => [k, ...row].join())];
  expect(riposte('table', FIGURE_1).stdout).toBe(`${lines.join('\n')}\n`);
});

it.each([
  ['with commas', written(ROWS)],
  ['with spaces', written(ROWS, '  ')],
  ['without row 0', written(ROWS.slice(1), '\t')],
  ['as Riposte writes it', [...tableLines(induction)].join('\r\n')],
  ['as Python prints it', ROWS.map((row) => `[${row.join(', ')}]`).join('\n')],
  ['with a row for each round', written([ROWS[0], ROWS[2], ROWS[4]])],
  [
    'with only the rounds, numbered',
    written([
      [1, ...ROWS[2]],
      [2, ...ROWS[4]],
    ]),
  ],
  ['as one list', JSON.stringify(ROWS)],
])('agrees with the table %s', (_, text) => {
  expect(compareTable(induction, text).agrees).toBe(true);
});

it.each([
  ['reversed', ROWS.toReversed()],
  ['transposed', transposed],
  ['values have the other sign', ROWS.map((row) => row.map((value) => -value))],
  ['odd rows have the other sign', ROWS.map((row, k) => row.map((value) => (k % 2 ? -value : value)))],
  ['stops at k = 2', ROWS.slice(0, 3)],
])('says “%s”', (words, rows) => {
  expect(compareTable(induction, written(rows))).toEqual({
    agrees: false,
    text: expect.stringContaining(words),
  });
});

it('knows a row for each round, and blames no layout for cells that match by luck', async () => {
  const [game, rounds] = ['t12.txt', 't12-ok-rounds.txt'].map((name) =>
    readFileSync(`tests/fixtures/${name}`, 'utf8'),
  );
  const large = inductionOf(await rootOf(await specOf(game)));
  expect(compareTable(large, rounds)).toEqual({
    agrees: true,
    text: 'Your table has a row for each round, so k goes up in twos. Every cell of your table agrees.',
  });
  expect(compareTable(large, rounds.replace('12 -5', '12 -6')).cell).toEqual({ row: 4n, column: 1 });
  const lucky = [[-1, -2, 7, 7], [11, 11, 7, 7], [7, 7, 7, 7], [10, 12, 7, 7], ROWS[0]];
  expect(compareTable(induction, written(lucky)).text).toMatch(/^The first cell that differs/);
});

it('names the first cell that differs with its working, and ends with status 1', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'mine.csv'), written(ROWS.with(2, [-2, 5, -4, 7])));
  const { status, stdout } = riposte('table --compare mine.csv', FIGURE_1, cwd);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /V\(2, v₂\): yours has 5, and it should be −1[^]*max\{9 − 10, 7 − 8, 12 − 13\} = −1/,
  );
});

it('says what shape it expected, and that Thrones has no table', () => {
  expect(() => compareTable(induction, '1 2 3\n4 5 6')).toThrow('5 rows of 4 numbers');
  expect(riposte('table', '101')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Only the token game'),
  });
});
