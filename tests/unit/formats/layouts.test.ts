import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { matrixOf, read, specOf } from './games';

const TOKEN = { moves: '2' };
const TOWNS = ['Ely', 'Hull', 'Leeds', 'York'];
const KM = [
  [0, 21, 8, 40],
  [19, 0, 15, 5],
  [3, 12, 0, 9],
  [35, 4, 17, 0],
];
const DISTANCES = KM.map((row) => row.join(' ')).join(' / ');

const lines = (...rows) => rows.flat().join('\n');
const rowsOf = (write) => KM.map((row, i) => write(row, i, TOWNS[i]));
const arcsOf = (write) =>
  TOWNS.flatMap((from, i) => TOWNS.flatMap((to, j) => (i === j ? [] : write(from, to, KM[i][j]))));
const NAMED = [`,${TOWNS}`, ...rowsOf((row, _, town) => `${town},${row}`)];

const PLAYERS = ['Ida', 'Jon', 'Kim', 'Lev'];
const WINS = [
  [0, 1, 1, 0],
  [0, 0, 1, 1],
  [0, 0, 0, 1],
  [1, 0, 0, 0],
];
const RESULTS = WINS.map((row) => row.join(' ')).join(' / ');
const matches = (write) =>
  PLAYERS.flatMap((a, i) => PLAYERS.flatMap((b, j) => (i < j ? write(a, b, WINS[i][j] === 1) : [])));
const decided = (write) => matches((a, b, won) => (won ? write(a, b) : write(b, a)));
const cross = (win, loss, self) =>
  WINS.map((row, i) => row.map((won, j) => (i === j ? self : won ? win : loss)));
const sum = (row) => row.reduce((a, b) => a + b);

/** The matrix with its vertices in alphabetical order, since a list gives them in order of first mention. */
function sorted(spec) {
  const { names } = spec.tournament ?? spec;
  const rows = matrixOf(spec)
    .split(' / ')
    .map((row) => row.split(' '));
  const order = [...names.keys()].sort((a, b) => names[a].localeCompare(names[b]));
  return order.map((i) => order.map((j) => rows[i][j]).join(' ')).join(' / ');
}

describe('distances', () => {
  test.each([
    [
      'ends before starts',
      lines(
        'to_id,from_id,km',
        arcsOf((a, b, km) => `${b},${a},${km}`),
      ),
      undefined,
    ],
    [
      'camel case',
      lines(
        'destCity,originCity,km',
        arcsOf((a, b, km) => `${b},${a},${km}`),
      ),
      undefined,
    ],
    [
      'a corner that reverses',
      lines(
        `To \\ From,${TOWNS}`,
        rowsOf((_, i, town) => `${town},${KM.map((row) => row[i])}`),
      ),
      /from its column to its row/,
    ],
    ['a corner with arrows', lines(`To → From ↓,${TOWNS}`, NAMED.slice(1)), undefined],
    [
      'a large diagonal',
      lines(rowsOf((row, i) => row.with(i, 9999).join(' '))),
      /diagonal, which holds "9999"/,
    ],
    ['a noisy diagonal', lines(rowsOf((row, i) => row.with(i, `${i + 1}e-9`).join())), /diagonal/],
    [
      'the index of R',
      lines(
        '"","V1","V2","V3","V4"',
        rowsOf((row, i) => `"${i + 1}",${row}`),
      ),
      /Left out: column A/,
    ],
    [
      'the index of pandas',
      lines(
        `,${TOWNS}`,
        rowsOf((row, i) => `${i},${row}`),
      ),
      /Left out: column A/,
    ],
    [
      'an index before names',
      lines(
        `,town,${TOWNS}`,
        rowsOf((row, i, town) => `${i},${town},${row}`),
      ),
      /column A/,
    ],
    [
      'coordinates',
      lines(
        `,lat,lon,${TOWNS}`,
        rowsOf((row, i, town) => `${town},5${i}.5,4.5,${row}`),
      ),
      /"lat" and "lon"/,
    ],
    [
      'sums in any language',
      lines(
        `,${TOWNS},Yhteensä`,
        rowsOf((row, _, town) => `${town},${row},${sum(row)}`),
      ),
      /Yhteensä/,
    ],
    [
      'totals both ways',
      lines(
        `,${TOWNS},Total`,
        rowsOf((row, _, town) => `${town},${row},${sum(row)}`),
        'Total,57,37,40,54,188',
      ),
      /line 6 .* "Total"/,
    ],
    [
      'a list with totals',
      lines(
        'from,to,reward',
        arcsOf((...cells) => cells.join()),
        'Total,,188',
      ),
      /line 14/,
    ],
    [
      'a list with dates',
      lines(
        'date,from,to,km',
        arcsOf((...cells) => `2025-03-01,${cells}`),
      ),
      /"date"/,
    ],
    [
      'a list with its diagonal',
      lines(
        'from,to,km',
        'Ely,Ely,-1',
        arcsOf((...cells) => cells.join()),
      ),
      /itself/,
    ],
    [
      'a count',
      lines(
        '4',
        rowsOf((row) => row.join(' ')),
      ),
      /line 1/,
    ],
    [
      'a corner that only mentions "to"',
      lines(`Time to travel,${TOWNS}`, NAMED.slice(1)),
      /row to its column/,
    ],
    [
      '"To" beside the names',
      lines(
        ',,From',
        `,,${TOWNS}`,
        rowsOf((_, i, town) => `${i ? '' : 'To'},${town},${KM.map((row) => row[i])}`),
      ),
      /column to its row/,
    ],
    [
      '"To" in the names',
      lines(
        `,${TOWNS.map((town) => `From ${town}`)}`,
        rowsOf((_, i, town) => `To ${town},${KM.map((row) => row[i])}`),
      ),
      /column to its row/,
    ],
    [
      'the margins of pandas',
      lines(
        `,${TOWNS},All`,
        rowsOf((row, _, town) => `${town},${row},${sum(row)}`),
        'All,57,37,40,54,188',
      ),
      /line 6 .* "All"/,
    ],
    [
      'an index with no heading',
      lines(
        'from to km',
        arcsOf((...cells) => cells.join(' ')).map((arc, i) => `${i} ${arc}`),
      ),
      /column A/,
    ],
    [
      'numbers beside a margin',
      lines(arcsOf((a, b, km) => `,${TOWNS.indexOf(a)},${TOWNS.indexOf(b)},${km}`)),
      /from column B to column C/,
    ],
    [
      'a short Markdown rule',
      lines(
        '| From | To | Km |',
        '|-|:-:|-|',
        arcsOf((...cells) => `| ${cells.join(' | ')} |`),
      ),
      undefined,
    ],
    [
      'a list with a source',
      lines(
        'from,to,km',
        arcsOf((...cells) => cells.join()),
        'Source: AA,,',
      ),
      /line 14/,
    ],
    [
      '"to" in the heading of rewards',
      lines(
        'Origin,Km to go,Destination',
        arcsOf((a, b, km) => `${a},${km},${b}`),
      ),
      undefined,
    ],
    [
      '"round" in the heading of rewards',
      lines(
        'from,to,round trip',
        arcsOf((...cells) => cells.join()),
      ),
      undefined,
    ],
    [
      'arrows with units',
      lines(
        'Our roads',
        arcsOf((a, b, km) => `${a} -> ${b}: ${km} km`),
      ),
      /^Left out: line 1/,
    ],
    ['Python', JSON.stringify(KM), /A1:D4/],
    ['NumPy', `[${lines(rowsOf((row) => ` [${row.join('. ')}.]`))}]`, /A1:D4/],
    ['NumPy with its type', `array(${JSON.stringify(KM)}, dtype=int64)`, /A1:D4/],
    ['Sage', lines(rowsOf((row) => `[ ${row.join('  ')}]`)), /A1:D4/],
    [
      'MATLAB',
      lines(
        'W =',
        '',
        rowsOf((row) => row.join('  ')),
      ),
      /line 1/,
    ],
    [
      'units',
      lines(
        `,${TOWNS}`,
        rowsOf((row, _, town) => `${town},${row.map((km) => `${km} km`)}`),
      ),
      /unit "km"/,
    ],
    [
      'DOT with layout weights',
      `digraph {${lines(arcsOf((a, b, km) => `${a} -> ${b} [label="${km} km", weight=1]`))}}`,
      /from labels/,
    ],
  ])('%s', async (_, text, note) => {
    expect(sorted(await specOf(text, TOKEN))).toBe(DISTANCES);
    const { notes } = await read(text, TOKEN);
    if (note) expect(notes.join(' ')).toMatch(note);
    else expect(notes).toEqual([]);
  });

  test.each([
    ',a,b,c\na,0,,\nb,9,0,\nc,4,7,0',
    ',a,b,c\na,,9,4\nb,,,7\nc',
    '0\n9 0\n4 7 0',
    'a,b,9\na,c,4\nb,c,7',
  ])('half of a table is symmetric: %j', async (text) => {
    expect(matrixOf(await specOf(text, TOKEN))).toBe('0 9 4 / 9 0 7 / 4 7 0');
    expect((await read(text, TOKEN)).notes.join()).toMatch('both ways');
  });

  test('1.200 beside 700 is read as it stands, with a warning', async () => {
    expect(await read('0\t1.200\n700\t0', TOKEN)).toMatchObject({
      kind: 'game',
      notes: expect.arrayContaining([expect.stringMatching(/"1\.200".*1200.*--decimal/)]),
    });
  });

  test('names that differ in case are pointed out', async () => {
    expect((await read('from,to,km\nELY,Hull,1\nHull,Ely,2', TOKEN)).notes.join()).toMatch(
      '"ELY" (line 2) and "Ely" (line 3)',
    );
  });

  test.each([
    ['windows-1251', ['Тула', 'Казань', 'Самара']],
    ['windows-1252', ['Málaga', 'Genève', 'Köln']],
    ['windows-1252', ['Chloé', 'Émile', 'Noël']],
  ])('names in %s', async (encoding, names) => {
    const text = lines(
      `;${names.join(';')}`,
      names.map((name, i) => `${name};${KM[i].slice(0, 3).join(';')}`),
    );
    expect(await read(iconv.encode(text, encoding), TOKEN)).toMatchObject({
      spec: { names },
      preview: { encoding },
    });
  });
});

describe('results', () => {
  const named = (rows) =>
    lines(
      `,${PLAYERS}`,
      rows.map((row, i) => `${PLAYERS[i]},${row}`),
    );
  test.each([
    [
      'losers first',
      lines(
        'loser_name,winner_name',
        decided((a, b) => `${b},${a}`),
      ),
    ],
    [
      'winners with their ages',
      lines(
        'winner_age,winner_name,loser_age,loser_name',
        decided((a, b) => `20,${a},21,${b}`),
      ),
    ],
    [
      'rounds',
      lines(
        'round,winner,loser,score',
        decided((a, b) => `1,${a},${b},3-1`),
      ),
    ],
    ['beat', lines(decided((a, b) => `${a} beat ${b}`))],
    ['lost to', lines(decided((a, b) => `${b},lost to,${a}`))],
    [
      'chess',
      lines(
        'white,black,result',
        matches((a, b, won) => `${a},${b},${won ? '1-0' : '0-1'}`),
      ),
    ],
    [
      'a column of winners',
      lines(
        'team1,team2,winner',
        matches((a, b, won) => `${a},${b},${won ? a : b}`),
      ),
    ],
    [
      'two scores',
      lines(
        'date,home,away,home_score,away_score',
        matches((a, b, won) => `3 May,${a},${b},${won ? '3,1' : '0,2'}`),
      ),
    ],
    [
      'two scores, away first',
      lines(
        'home,away,away_goals,home_goals',
        matches((a, b, won) => `${a},${b},${won ? '1,3' : '2,0'}`),
      ),
    ],
    [
      'away wins',
      lines(
        'home,away,away_win',
        matches((a, b, won) => `${a},${b},${won ? 0 : 1}`),
      ),
    ],
    [
      'home losses',
      lines(
        'home,away,home_lost',
        matches((a, b, won) => `${a},${b},${!won}`),
      ),
    ],
    [
      'unknown headings',
      lines(
        'Koti,Vieras,Tulos',
        matches((a, b, won) => `${a},${b},${won ? '2:1' : '0:1'}`),
      ),
    ],
    [
      'plural headings',
      lines(
        'losers,winners',
        decided((a, b) => `${b},${a}`),
      ),
    ],
    [
      'lost and won',
      lines(
        'Lost,Won',
        decided((a, b) => `${b},${a}`),
      ),
    ],
    [
      'a column of losers',
      lines(
        'p1,p2,loser',
        matches((a, b, won) => `${a},${b},${won ? b : a}`),
      ),
    ],
    [
      'winners first',
      lines(
        'winner,p1,p2',
        matches((a, b, won) => `${won ? a : b},${a},${b}`),
      ),
    ],
    [
      'winners by side',
      lines(
        'p0,p1,winner',
        matches((a, b, won) => `${a},${b},${won ? 0 : 1}`),
      ),
    ],
    [
      'goals against',
      lines(
        'team,opponent,goals against,goals for',
        matches((a, b, won) => `${a},${b},${won ? '1,3' : '2,0'}`),
      ),
    ],
    [
      'start and end dates',
      lines(
        'start date,end date,white,black,result',
        matches((a, b, won) => `1 May,2 May,${a},${b},${won ? '1-0' : '0-1'}`),
      ),
    ],
    [
      'a line for the round',
      lines(
        'home,away,away_win',
        'Round 1,,',
        matches((a, b, won) => `${a},${b},${won ? 0 : 1}`),
      ),
    ],
    [
      'titles before names',
      lines(
        'No,Title,Name,01,02,03,04',
        cross(1, 0, '*').map((row, i) => `${i + 1},GM,${PLAYERS[i]},${row}`),
      ),
    ],
    [
      'a code fence',
      lines(
        '```csv',
        'round,winner,loser',
        decided((a, b) => `1,${a},${b}`),
        '```',
      ),
    ],
    [
      'opponents first',
      lines(
        'opponent,team,result',
        matches((a, b, won) => `${b},${a},${won ? 'W' : 'L'}`),
      ),
    ],
    ['3 and blank', named(cross(3, '', ''))],
    ['3 and 0', named(cross(3, 0, 'x'))],
    ['+1 and −1', named(cross('+1', '−1', 0))],
    ['words', named(cross('win', 'lose', 'draw'))],
    ['scores from both sides', named(cross('3-1', '1-3', ''))],
    [
      'ratings and tie-breaks',
      lines(
        'No,Name,Rtg,1,2,3,4,Pts,SB',
        cross(1, 0, '*').map((row, i) => `${i + 1},${PLAYERS[i]},2100,${row},${sum(WINS[i])},1`),
      ),
    ],
    [
      'spaced, with whole names',
      lines(
        ' # Name Elo 1 2 3 4 Pts',
        cross(1, 0, '*').map(
          (row, i) => ` ${i + 1} ${PLAYERS[i]} Berg 20${i}0 ${row.join(' ')} ${sum(WINS[i])}.0`,
        ),
      ),
    ],
    ['strict DOT', `strict digraph { ${decided((a, b) => `${a} -> ${b}; ${a} -> ${b}`).join('; ')} }`],
  ])('%s', async (_, text) => expect(sorted(await specOf(text))).toBe(RESULTS));

  test('a numbered cross table keeps its names', async () => {
    expect(await specOf('No,Name,1,2\n1,Ida,*,1\n2,Jon,0,*')).toMatchObject({
      tournament: { names: ['Ida', 'Jon'] },
    });
  });

  test('"n m" above arcs is asked about, since it is a token game too', async () => {
    const text = lines(
      '4 6',
      decided((a, b) => `${PLAYERS.indexOf(a) + 1} ${PLAYERS.indexOf(b) + 1}`),
    );
    expect(await read(text)).toMatchObject({ lacks: 'format' });
    expect(matrixOf(await specOf(text, { format: 'arcs' }))).toBe(RESULTS);
    expect(await specOf(text, { format: 'assignment' })).toMatchObject({ moves: 6n });
  });

  test.each([
    [
      lines(
        'home,away',
        matches((a, b) => `${a},${b}`),
      ),
      /no column says who won/,
    ],
    [
      lines(
        'home,away,winner',
        matches((a, b) => `${a},${b},${b === 'Lev' && a === 'Ida' ? '' : a}`),
      ),
      /"Ida" and "Lev" have no winner/,
    ],
    [
      named(cross(3, 0, ''))
        .replace('Ida,,3', 'Ida,,1')
        .replace('Jon,0', 'Jon,1'),
      /"1" is a draw/,
    ],
    [
      lines(
        'Home,Away,HG,AG',
        matches((a, b, won) => `${a},${b},${won ? '2,0' : '0,1'}`),
      ),
      /"HG" and "AG" could each/,
    ],
    [
      lines(
        'A,B,Result',
        matches((a, b) => `${a},${b},`),
      ),
      /have no winner/,
    ],
  ])('refuses %j', (text, message) => expect(specOf(text)).rejects.toThrow(message));
});

test.each([
  [lines('Distance', NAMED, '', 'Time', NAMED), /two tables or more: one at B3:E6, and another from line 10/],
  [lines(NAMED.map((row) => `${row},,${row}`)), /two tables/],
  [
    lines(
      rowsOf((row) => row.join()),
      '',
      rowsOf((row) => row.join()),
    ),
    /8 rows of values, in 4 columns/,
  ],
  [lines(NAMED.slice(0, -1)), /"York" looks like a vertex, but has no row/],
  [
    lines(
      'from,to,km,minutes',
      arcsOf((...cells) => `${cells},9`),
    ),
    /"km" and "minutes" could each hold the rewards/,
  ],
  [',a,b\na,0:00,0:45\nb,0:40,0:00', /"0:45" is a time/],
  [',a,b\na,,2 km\nb,3 mi,', /"3 mi" is not a number/],
  ['from,to,km\na,b,1,5\nb,a,2\n', /Line 2 has 4 cells/],
  [',a,b,c\na,0,9,inf\nb,inf,0,7\nc,4,inf,0', /the reward is missing/],
  ['graph [\n node [\n id 0\n ]\n]', /GML/],
  ['\\begin{tabular}{rr}\n0 & 1 \\\\\n2 & 0 \\\\\n\\end{tabular}', /LaTeX.*CSV/],
  ["a b {'km': 1}\nb a {'km': 2}", /NetworkX/],
  ['+BP_', /digraph6/],
  ['digraph { a -> b, c }', /cannot read this DOT at ","\. If Graphviz accepts it/],
])('a refusal names its cause: %#', (text, message) => expect(specOf(text, TOKEN)).rejects.toThrow(message));

describe('the user corrects the layout', () => {
  test('by the encoding, which is named whenever it is a code page', async () => {
    const bytes = iconv.encode(';Łódź;Brno\nŁódź;0;1\nBrno;2;0', 'windows-1250');
    expect((await read(bytes, TOKEN)).notes[0]).toMatch('Windows-125');
    expect(await specOf(bytes, { ...TOKEN, encoding: 'windows-1250' })).toMatchObject({
      names: ['Łódź', 'Brno'],
    });
  });

  test('by the block of values', async () => {
    const text = lines(
      NAMED.map((row) => row.replace(/\d+/g, '1')),
      '',
      NAMED,
    );
    for (const block of ['B8:E11', 'b8'])
      expect(await specOf(text, { ...TOKEN, block })).toEqual(await specOf(lines(NAMED), TOKEN));
    await expect(specOf(text, { ...TOKEN, block: 'B8:D11' })).rejects.toThrow('4 rows and 3 columns');
  });

  test('by the direction', async () => {
    expect(matrixOf(await specOf('0,1\n2,0', { ...TOKEN, 'arcs-from': 'columns' }))).toBe('0 2 / 1 0');
  });

  test('by columns, with headings or numbers', async () => {
    const text = lines(
      'b,a,minutes,km',
      arcsOf((a, b, km) => `${b},${a},9,${km}`),
    );
    for (const columns of ['a,b,KM', '2,1,4'])
      expect(sorted(await specOf(text, { ...TOKEN, columns }))).toBe(DISTANCES);
    await expect(specOf(text, { ...TOKEN, columns: 'a,b,miles' })).rejects.toThrow('no column "miles"');
  });

  test('by the sheet of a workbook', async () => {
    const bytes = await writeWorkbook([
      { sheet: 'About', data: [['Our tables']] },
      { sheet: 'Km', data: [[null, ...TOWNS], ...rowsOf((row, _, town) => [town, ...row])] },
      { sheet: 'Tolls', data: [[], [null, 0, 0.1 + 0.2], [null, 2, 0]] },
    ]).toBuffer();
    expect(matrixOf(await specOf(bytes, TOKEN))).toBe(DISTANCES);
    expect((await read(bytes, TOKEN)).notes[0]).toBe('The sheet "Km" is read, and not "About" and "Tolls".');
    for (const sheet of ['Tolls', '3'])
      expect(matrixOf(await specOf(bytes, { ...TOKEN, sheet }))).toBe('0 0.3 / 2 0');
    expect((await read(bytes, { ...TOKEN, sheet: 'Tolls' })).notes.join()).toMatch('B2:C3');
    await expect(specOf(bytes, { sheet: 'Fares' })).rejects.toThrow(
      'The sheets are "About", "Km" and "Tolls"',
    );
  });
});
