import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matrixOf, specOf, tokenGames, tournaments } from './games';

const NAMES = ['Ada', 'Bo', 'Łucja', '東京', 'San José', 'Éa'];

const styles = fc.record({
  separator: fc.constantFrom(',', ';', '\t', ', ', ' '),
  diagonal: fc.constantFrom('', '0', '-', '–', 'x', 'X', '*', '0.0'),
  names: fc.constantFrom('none', 'header', 'rows', 'both', 'reversed'),
  corner: fc.constantFrom('', 'From/To'),
  title: fc.constantFrom('', 'Results', 'Club results for the autumn of 2024 (final)'),
  quoted: fc.boolean(),
  trailing: fc.boolean(),
  emptyRows: fc.boolean(),
  decimalCommas: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
});

/** Lays a matrix out as someone might. */
function dressed(matrix: string, style) {
  const { separator, names } = style;
  const body = matrix.split(' / ').map((row) => row.split(' '));
  const columns = names === 'reversed' ? [...body.keys()].reverse() : [...body.keys()];
  const named = names !== 'none' && names !== 'header';
  const diagonal = separator === ' ' ? style.diagonal || '-' : style.diagonal;
  const rows = body.map((row, i) => [
    ...(named ? [NAMES[i]] : []),
    ...columns.map((j) => (i === j ? diagonal : row[j])),
  ]);
  if (names !== 'none' && names !== 'rows')
    rows.unshift([...(named ? [style.corner] : []), ...columns.map((j) => NAMES[j])]);
  const write = (cell: string) => {
    const text = style.decimalCommas ? cell.replace('.', ',') : cell;
    return style.quoted || text.includes(separator[0]) ? `"${text}"` : text;
  };
  const lines = rows.map((row) => row.map(write).join(separator) + (style.trailing ? separator : ''));
  if (style.emptyRows) lines.splice(1, 0, '', separator.repeat(body.length));
  return [style.title, ...lines].join(style.lineEnd);
}

const games = fc.oneof(
  tokenGames(),
  tournaments(6)
    .filter(({ names }) => names.length > 1)
    .map((tournament) => ({ kind: 'thrones', rules: 'kings', tournament }) as const),
);

test('a matrix reads the same however it is laid out', async () => {
  await fc.assert(
    fc.asyncProperty(games, styles, async (spec, style) => {
      const text = dressed(matrixOf(spec), style);
      const found = await specOf(text, {
        moves: spec.kind === 'token' ? '1' : undefined,
        decimal: style.decimalCommas ? 'comma' : 'point',
      });
      expect(matrixOf(found), text).toBe(matrixOf(spec));
    }),
    { seed: 6, numRuns: 3000 },
  );
});

test.each([
  ['a title', 'Club ladder\nwinner,loser\nAda,Bo\nBo,Cy\nCy,Ada'],
  ['a title and a note', 'Club ladder\nwinner,loser\nAda,Bo\nBo,Cy\nCy,Ada\nSource: club'],
  ['a comma in the title', 'Results, 2024\nwinner;loser\nAda;Bo\nBo;Cy\nCy;Ada'],
  ['commas in the names', 'Ladder\nwinner\tloser\nAda, A.\tBo, B.\nBo, B.\tCy, C.\nCy, C.\tAda, A.'],
  ['a semicolon in one remark', 'winner,loser,remark\nAda,Bo,close; long\nBo,Cy,short\nCy,Ada,rain'],
])('a list of matches is split at its separator, with %s', async (_, text) => {
  expect(matrixOf(await specOf(text))).toBe('0 1 0 / 0 0 1 / 1 0 0');
});
