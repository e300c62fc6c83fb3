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

test('m', async () => {
  const bad = {};
  let n = 0,
    ex = [];
  for (const [spec, style] of fc.sample(fc.tuple(games, styles), { seed: 6, numRuns: 3000 })) {
    const text = dressed(matrixOf(spec), style);
    const options = {
      moves: spec.kind === 'token' ? '1' : undefined,
      decimal: style.decimalCommas ? 'comma' : 'point',
    };
    const go = (o) => specOf(text, o).then(matrixOf, (e) => 'E ' + e.message);
    const f = await go(options);
    if (f === matrixOf(spec)) continue;
    const g = await go({
      ...options,
      separator: { ',': 'comma', ', ': 'comma', ';': 'semicolon', '\t': 'tab', ' ': 'space' }[
        style.separator
      ],
    });
    const key =
      (f.startsWith('E ') ? 'refused' : 'MISREAD') +
      (g === matrixOf(spec) ? ' sep' : ' OTHER') +
      ' n=' +
      Math.min(3, matrixOf(spec).split('/').length) +
      JSON.stringify(style.separator) +
      (style.title ? 'title' : '');
    (bad[key] ??= []).push(
      JSON.stringify(text).slice(0, 150) + ' => ' + (g === matrixOf(spec) ? f : g).slice(0, 90),
    );
  }
  require('fs').writeFileSync(
    '/tmp/m.txt',
    Object.keys(bad)
      .sort()
      .map(
        (k) => k + ' ' + bad[k].length + '\n   ' + bad[k].slice(0, k.includes('OTHER') ? 4 : 1).join('\n   '),
      )
      .join('\n'),
  );
}, 60000);
