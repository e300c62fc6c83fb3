import { describe, expect, test } from 'vitest';
import { readReward } from '../../../src-main/formats/cell';
import { readRewardBlock } from '../../../src-main/games/token/formats/rewards';
import { tournamentAt } from '../../../src-main/games/thrones/formats/catalogue';
import { toTriangle } from '../../../src-main/games/thrones/formats/triangle';
import { matrixOf, read, specOf } from './games';

const REWARDS = '0 10 -5 / 9 0 7.5 / 2 8 0';
const CYCLE = '0 1 0 / 0 0 1 / 1 0 0';
const CSV = ',a,b,c\na,,10,-5\nb,9,,7.5\nc,2,8,\n';
const TOKEN = { moves: '2' };

describe('the assignment format', () => {
  test.each([
    '3\n2\n10\n-5\n9\n7.5\n2\n8\n',
    '\ufeff3\r\n2\r\n\r\n 10 \r\n-5\r\n9\r\n7.50\r\n2\r\n8',
    '3 2\n10 -5\n9 7.5\n2 8\n',
    '3 2 10 -5 9 7.5 2 8',
    '3\n2\n+10\n−5\n9\n7,5\n2e0\n8\n',

    '# homework\n3\n2\n10, -5, 9\n7.5, 2, 8\n',
    'Second test case\n3,\n2,\n10,\n-5,\n9,\n"7,5",\n2,\n8,\n',
  ])('reads %j', async (text) => {
    const spec = await specOf(text);
    expect(matrixOf(spec)).toBe(REWARDS);
    expect(spec).toMatchObject({ moves: 2n, start: 0 });
  });

  test.each([10, 11, 100, 101])(
    'is not mistaken for triangles when n = %i and all else is 0 or 1',
    async (n) => {
      expect(await specOf(`${n}\n100\n${'1\n0\n'.repeat((n * (n - 1)) / 2)}`)).toMatchObject({
        kind: 'token',
        moves: 100n,
      });
    },
  );

  test('keeps digits that a double would lose', async () => {
    expect(matrixOf(await specOf('2\n1\n9007199254740993\n0.1\n'))).toBe('0 9007199254740993 / 0.1 0');
    expect(matrixOf(await specOf('2\n1\n900719925474099\n0.001\n'))).toBe('0 900719925474099 / 0.001 0');
  });

  test('takes m and the start from the options', async () => {
    expect(await specOf('2 1 5 3', { moves: '7', start: 'v2' })).toMatchObject({ moves: 7n, start: 1 });
    await expect(read('2 1 5 3', { start: 'v3' })).rejects.toThrow('no vertex "v3"');
  });
});

describe('a table of rewards', () => {
  test.each([
    CSV,
    '0 10 -5\n9 0 7.5\n2 8 0',
    '0 10 -5\n9 0 7,5\n2 8 0',
    '-,10,-5\n9,-,7.5\n2,8,-',
    ',10,-5\n9,,7.5\n2,8,',
    'x\t10\t−5\r\n9\tx\t7,5\r\n2\t8\tx\r\n',
    'sep=;\nOur rewards;;;\n;;;\n;a;b;c;\na;*;10;-5;\nb;9;*;7,5;\n\nc;2;8;*;\n',
    'Rewards, first try\n"","a","b","c"\n"a","0","10","-5"\n"b","9","0","7,5"\n"c","2","8","0"',
    'from,c,a,b\na,-5,,10\nb,7.5,9,\nc,,2,8',
    'b,,a,c,Notes\n10,a,,-5,good\n,b,9,7.5,\n8,c,2,,poor',
    ',a,b,c\na,,10,-5\nb,9,,7.5\nc,2,8,\nTotal,11,18,2.5',
    'c,b,a,\n-5,10,0,a\n7.5,0,9,b\n0,8,2,c',
    'a,b,c\n0,10,-5\n9,0,7.5\n2,8,0',
    'a,0,10,-5\nb,9,0,7.5\nc,2,8,0',
    'The rewards of game 2\n  a b c\na 0 10 -5\nb 9 0 7.5\nc 2 8 0',
    '  a  b  c\na   10 -5\nb 9    7.5\nc 2  8',
    ',0,1,2\n0,0,10,-5\n1,9,0,7.5\n2,2,8,0',
    '0,1,2\n0,10,-5\n9,0,7.5\n2,8,0',
    ',,a,b,c\n,a,,10,-5\n,b,9,,7.5\n,c,2,8,\n\nMade up',
    '|   | a | b | c |\n|---|---|---|---|\n| a | – | 10 | -5 |\n| b | 9 | – | 7.5 |\n| c | 2 | 8 | – |',
    '0.0e+00 1.0e+01 -5.0e+00\n9.0e+00 0.0e+00 7.5e+00\n2.0e+00 8.0e+00 0.0e+00',
    'a,b,10\na,c,-5\nb,a,9\nb,c,7.5\nc,a,2\nc,b,8',
    'Von;Nach;Wert\na;b;10\na;c;-5\nb;a;9\nb;c;7,5\nc;a;2\nc;b;8',
    'weight,target,source\n10,b,a\n-5,c,a\n9,a,b\n7.5,c,b\n2,a,c\n8,b,c',
    '2 1 9\n1 2 10\n1 3 -5\n2 3 7.5\n3 1 2\n3 2 8',
    'a -> b: 10\na -> c: -5\nb -> a: 9\nb -> c: 7.5\nc -> a: 2\nc -> b: 8',
    '// made by hand\ndigraph { a -> b [label=10]; a -> c [weight=-5]; edge [label="9"]; b -> a; b -> c [label=7.5]; c -> a [label=2]; c -> b [label=8] }',
  ])('reads %j', async (text) => expect(matrixOf(await specOf(text, TOKEN))).toBe(REWARDS));

  test('reads every common encoding', async () => {
    const text = ',Šibenik,Orléans\nŠibenik,–,1\nOrléans,2,–\n';
    const windows = text.replaceAll('Š', '\x8a').replaceAll('–', '\x96');
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [
      Buffer.from(text),
      utf16,
      Buffer.from(utf16).swap16(),
      Buffer.from(windows, 'latin1'),
    ]) {
      expect(await specOf(bytes, TOKEN)).toMatchObject({ names: ['Šibenik', 'Orléans'] });
    }
  });

  test('asks for m, and shows how it understood the table', async () => {
    expect(await read(CSV)).toMatchObject({
      kind: 'question',
      lacks: 'moves',
      preview: {
        graph: {
          vertices: 3,
          names: ['a', 'b', 'c'],
          cells: [
            ['', '10', '-5'],
            ['9', '', '7.5'],
            ['2', '8', ''],
          ],
        },
      },
    });
  });

  test('asks about 1,500 unless another cell or an option settles it', async () => {
    const table = (other: string) => `0;1,500\n${other};0`;
    expect(await read(table('2'), TOKEN)).toMatchObject({
      lacks: 'decimal',
      message: expect.stringContaining('Line 1, column 2'),
    });
    expect(await read('0;1.500\n2;0', TOKEN)).toMatchObject({ lacks: 'decimal' });
    expect(matrixOf(await specOf(table('2,5'), TOKEN))).toBe('0 1.5 / 2.5 0');
    expect(matrixOf(await specOf(table('2.5'), TOKEN))).toBe('0 1500 / 2.5 0');
    expect(matrixOf(await specOf(table('2'), { ...TOKEN, decimal: 'comma' }))).toBe('0 1.5 / 2 0');
  });

  test.each([
    [CSV.replace('7.5', ''), /Line 3, column 4 \(b → c\): the reward is missing/],
    [CSV.replace('7.5', 'seven'), /Line 3, column 4 .*"seven" is not a number/],
    [CSV.replace('7.5', '1e999999999'), /limit of 100 digits/],
    [CSV.replace('c,2', 'a,2'), /Line 4, column 1: the name "a" is repeated/],
    [CSV.replace(',a,b,c\n', ',a,d,b\n'), /Line 1, column 3: no row is named "d"/],
    [CSV.replace('c,2,8,\n', ''), /"c" looks like a vertex, but has no row/],
    [CSV.replace('b,9', '"b,9'), /Line 3: a quotation mark/],
    ['0 1 2\n3 0\n4 5 0', /Line 2: .* 3 cells in each; found 2/],
    ['0;1,5\n2.5;0', /different decimal marks/],
    [',1,2\n1,,5\n2,3,', /could be names or rewards/],
    ['a,b,1\nb,a,2\na,b,3', /Line 3: the arc a → b was already given on line 1/],
    ['a,b,1\nb,a,2\na,c,3', /b → c: the reward is missing/],
  ])('refuses %j', (text, message) => expect(specOf(text, TOKEN)).rejects.toThrow(message));
});

describe('a tournament', () => {
  test.each([
    '101',
    '&BP_\n',
    '>>digraph6<<&BP_\r\n',
    '0 1 0\n0 0 1\n1 0 0',
    ',a,b,c\na,,W,L\nb,L,,W\nc,W,L,',
    ',a,b,c\na,x,1,0\nb,,x,1\nc,,,x',
    ',a,b,c\na,,1,\nb,,,1\nc,1,,',
    'Player,1,2,3,Total\nAda,*,1,0,1\nBo,0,*,1,1\nCy,1,0,*,1',
    '#,Player,1,2,3,Pts\n1,Ada,*,1,0,1\n2,Bo,0,*,1,1\n3,Cy,1,0,*,1',
    'digraph { a -> b [weight=0]; b -> c [label="3-1"]; c -> a [weight=5] }',
    ',ADA,BOB,CYR\nAdam,,1,0\nBobby,0,,1\nCyril,1,0,',
    ',1,2,3\n1,,1,0\n2,0,,1\n3,1,0,',
    'a b\nb c\nc a',
    '1 2\n2 3\n3 1',
    '0,1\n1,2\n2,0',
    'loser,winner\nb,a\nc,b\na,c',
    'Ada L beats Bo\nBo beats Cy\nCy beats Ada L',
    'strict digraph "g" { node [shape=box]; a -> b -> c; subgraph { c -> {a} } }',
  ])('reads %j', async (text) => expect(matrixOf(await specOf(text))).toBe(CYCLE));

  test('comes as a catalogue when there are many', async () => {
    const reading = await read('101\r\n\r\n111000\r\n1');
    if (reading.kind !== 'catalogue') throw new Error(reading.kind);
    expect(reading.catalogue.count).toBe(3);
    expect([0, 1, 2].map((index) => toTriangle(tournamentAt(reading.catalogue, index)))).toEqual([
      '101',
      '111000',
      '1',
    ]);
  });

  test('asks whether lines are triangles or a matrix only where both make sense', async () => {
    expect(await read('010\n001\n100\n')).toMatchObject({ kind: 'question', lacks: 'format' });
    expect(matrixOf(await specOf('010\n001\n100\n', { format: 'matrix' }))).toBe(CYCLE);
    expect(await read('010\n001\n100\n', { format: 'triangle' })).toMatchObject({ kind: 'catalogue' });
    expect(await read('110\n001\n100\n')).toMatchObject({ kind: 'catalogue' });
    expect(await specOf('0111\n0011\n0001\n0000\n')).toMatchObject({ kind: 'thrones' });
  });

  test.each([
    [',a,b\na,,½\nb,½,', /Line 2, column 3 \(a → b\): "½" is a draw/],
    [',a,b\na,,2–1\nb,0–0,', /Line 2, column 3 .*"2–1" is a match score/],
    ['0 1 1\n1 0 1\n0 0 0', /"v1" and "v2" beat each other/],
    ['a b\nb c\nc a\nc d', /"a" and "d" have no winner/],
    ['a b\nc d', /"a" and "c" have no winner/],
    ['digraph {\n a -> }', /Line 2: Riposte cannot read this DOT/],
    ['&BX_', /v1 and v3 beat each other/],
    ['&BP', /3 vertices need 4 characters/],
    ['101\n1x1', /Line 2: .*character 2 is "x"/],
    ['101\n1011', /Line 2: 4 digits are no upper triangle/],
  ])('refuses %j', (text, message) => expect(specOf(text)).rejects.toThrow(message));
});

test.each([
  ['', /empty/],
  ['4\n2\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n', /Line 13: 4 vertices need 12 rewards; found 11/],
  ['2\n1\n5\n3\n4\n', /Line 5: 2 vertices need 2 rewards; found 3/],
  ['2\n1\n0 5\n3 0\n', /found 4\. Leave out the diagonal/],
  [',a,b\na,,£5\nb,$2,\n', /column 2.*"\$2" is not a number/],
  ['2\n1\n5\nabc\n', /Line 4: "abc" is not a number/],
  ['2\n-1\n5\n3\n', /Line 2: the number of moves/],
  ['1\n5\n', /Line 1: the number of vertices/],
  ['2\n1000000000000000001\n5\n3\n', /at most 10\^18/],
  ['1000000000\n1\n5\n', /at most 2000/],
  ['999999999 1 5', /at most 2000/],
  ['&~~?~~~~~', /at most 200 vertices/],
  ['0'.repeat((201 * 200) / 2), /at most 200 vertices/],
  ['PK\x03\x04', /workbook/],
  ['Dear reader', /not the start of any game format/],
])('bad file %# gets a message with the cause', (text, message) =>
  expect(specOf(text)).rejects.toThrow(message),
);

test("Riposte's own files are told apart", async () => {
  expect(await read('{"format": "riposte-study"}')).toMatchObject({ kind: 'study' });
  expect(await read('{\n "format": "riposte-certificate"}')).toEqual({ kind: 'certificate' });
});

test('typed and pasted rewards', () => {
  expect(readReward(' −2,50 ')).toEqual({ digits: -25n, scale: 1 });
  expect(readReward('1.500')).toEqual({ digits: 15n, scale: 1 });
  for (const text of ['1,500', '', '1.2.3', 'x'])
    expect(() => readReward(text)).toThrow(/could be|needed|not a number/);
  expect(readRewardBlock('–\t1,500\r\n0,5\t\r\n')).toEqual([
    [undefined, { digits: 15n, scale: 1 }],
    [{ digits: 5n, scale: 1 }, undefined],
  ]);
  expect(() => readRewardBlock('1\t2\n3\tfour')).toThrow('row 2, column 2');
});

test('a league table loses its tallies, but a vertex without a row is a mistake', async () => {
  const league =
    'Team,Lions,Tigers,Bears,P,W,L,Pts\nLions,,W,L,2,1,1,3\nTigers,L,,W,2,1,1,3\nBears,W,L,,2,1,1,3\n';
  expect(matrixOf(await specOf(league))).toBe(CYCLE);
  await expect(specOf(',A,B,C,D\nA,,1,0,1\nB,0,,1,1\nC,1,0,,1\n')).rejects.toThrow('4 columns, and 3 rows');
});
