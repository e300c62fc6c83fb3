import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src-main/base/errors';
import { exactText } from '../../../src-main/base/exact';
import { UNWATCHED } from '../../../src-main/base/work';
import { bestPlay } from '../../../src-main/core/tree/node';
import { wholeScene } from '../../../src-main/figures/tree/whole-scene';
import {
  certificateText,
  checkCertificate,
  gameFromJson,
  gameToJson,
  reportOf,
  rulesOf,
  solve,
  solveStart,
  writeGame,
  writersFor,
} from '../../../src-main/games/registry';
import {
  addMove,
  deleteMove,
  edited,
  nameMove,
  setMover,
  setOdds,
  setPayoff,
  shiftMove,
} from '../../../src-main/games/tree/edits';
import { read, specOf } from '../formats/games';
import { DATA_FORMATS, treeText } from '../figures/tree-text';
import { figure1, rootOf, sample, thrones } from './specs';
import { nestedLists, treeOf, trees } from './trees';

const report = async (text, options?) => {
  const spec = await specOf(text, options);
  return reportOf(spec, await solveStart(spec, 'moves', UNWATCHED));
};

/** All that the rules say of a game, as nested arrays. */
function unfolded(spec, withNames = true) {
  const rules = rulesOf(spec);
  const visit = (position) => {
    const [moves, mover] = [rules.moves(position), rules.mover(position)];
    if (moves.length === 0) return rules.payoffs(position).map(exactText);
    return {
      mover,
      moves: moves.map((move) => [
        withNames && move,
        mover === 'chance' && exactText(rules.odds(position, move)),
        visit(rules.play(position, move)),
      ]),
    };
  };
  return visit(rules.start);
}

const ANY_TREE = fc.oneof(
  nestedLists.map(treeOf),
  trees(),
  trees({ payoffs: 0 }),
  trees({ hasChance: true }),
  trees({ hasChance: true, payoffs: 2 }),
);

const EFG = `EFG 2 R "Toss" { "Ann" "Ben" }
"A note
on two lines"
p "" 2 1 "" { "" "" } 1 "fee" { -1 1 }
t "" 2 "" { 1/2, -1/2 }
c "" 1 "" { "up" .25 "up" 3/4 } 0
t "" 2
t "" 3 "big" { 8 -8 }
`;

describe('reading', () => {
  test.each([
    ['[[4, 9], [7, 6, 8], 5]', { value: '6', bestMoves: ['2'] }],
    ['# homework\ntree = [\n  [−1, +2.5,],  # left\n  [1/3, 1e2]\n]', { value: '1/3' }],
    ['[9007199254740993, 9007199254740992]', { value: '9007199254740993', bestMoves: ['1'] }],
    ['[(0, 9), [(-2, 3), (3, 4)]]', { payoffs: ['3', '4'], outcomes: [['3', '4']] }],
    [
      '[[(0, 0), (2, 0)], [(0, 0), (1, 1)]]',
      {
        outcomes: [
          ['1', '1'],
          ['2', '0'],
        ],
      },
    ],
    ['[(1, 4), (3, 2)]', { value: '3', payoffs: ['3', '2'] }],
    ['MIN\n- a: 3\n- b: [1, 2]', { value: '2', bestMoves: ['b'] }],
    ['a: player 1\n\tx: 1\n\ty: 2\nb: 0', { value: '2' }],
    ['safe: 2\nbet:\n  win (25%): 10\n  lose: 0 # the rest', { value: '2.5', bestMoves: ['bet'] }],
    ['a: @N\n  x: 1\n  y: 5\nb:\n  on: see N', { value: '5', bestMoves: ['b'] }],
    [
      'digraph { r -> a [label=up]; r -> b; a -> y; a -> z; b -> z; y [label=1]; z [label=4] }',
      { value: '4', bestMoves: ['b'] },
    ],
    ['s,a\ns,t\na,t\na,u', { winner: 1, grundy: 2, bestMoves: ['t'] }],
    ['MIN\n[[1, 2],\n [3, 4]]', { value: '2' }],
    ['a: chance [1,2,6]\nb: min [4,[1,9]]', { value: '4', bestMoves: ['b'] }],
    ['a (min):\n  x: 1\n  y: 2\nb (max):\n  x: 0\n  y: 7', { value: '7', bestMoves: ['b'] }],
    ['a: 3,-1\nb: 2, 5', { payoffs: ['3', '-1'] }],
    ['keep (8, 2):\n  yes: (8, 2)\n  no: (0, 0)\nsplit (5, 5): (5, 5)', { bestMoves: ['keep (8, 2)'] }],
    ['safe: 3\nbet: nature\n  0.9: 10\n  0.1: -8', { value: '8.2' }],
    ['safe: 3\nbet: chance\n  win 90%: 10\n  lose 10%: -8', { value: '8.2' }],
    ['safe: 3\nbet:\n  win (p=0.9): 10\n  lose: -8', { value: '8.2' }],
    ['chance\nrate 5%: 1\nrate 10%: 3', { value: '2' }],
    ['digraph { r [label=MIN]; r -> {a b}; a [label=1]; b [label=4] }', { value: '1' }],
    [
      'digraph { c [label=chance]; c -> a [label=0.9]; c -> b [label=0.1]; a [label=10]; b [label=-8] }',
      { value: '8.2' },
    ],
    ['digraph { c -> a [prob=0.9]; c -> b; a [label=10]; b [label=-8] }', { value: '8.2' }],
    [EFG, { payoffs: ['-0.5', '0.5'], bestMoves: ['1'] }],
  ])('%j', async (text, expected) => expect(await report(text)).toMatchObject(expected));

  test('a row of leaves needs its branching', async () => {
    expect(await read('8 5 6 9 1 2 0 -1')).toMatchObject({ lacks: 'branching' });
    expect(await report('3 5 6 9 1 2 0 -1', { branching: '2' })).toMatchObject({ value: '5' });
    await expect(read('1 2 3 4 5', { branching: '2' })).rejects.toThrow('2, 4 and 8 leaves');
  });

  test('a square list is a matrix beside a number of moves, and is asked about if it could be a tournament', async () => {
    expect(await specOf('[[0, 5], [3, 0]]', { moves: '1' })).toMatchObject({ kind: 'token' });
    expect(await read('[[0, 5], [3, 0]]')).toMatchObject({
      spec: { kind: 'tree' },
      notes: [expect.stringMatching('matrix')],
    });
    expect(await read('[[0, 1], [0, 0]]')).toMatchObject({ lacks: 'format' });
    expect(await specOf('[[0, 1], [0, 0]]', { format: 'matrix' })).toMatchObject({ kind: 'thrones' });
  });

  test.each([
    ['[[1, 2],\n [3, 4', /Line 2, column 2: this bracket is never closed/],
    ['[[1, 2]], [3]]', /column 9: "," comes after the bracket/],
    ['[[1, x], 2]', /column 6: "x" is not a number/],
    ['[[1,, 2], 3]', /missing before this comma/],
    ['[[], 1]', /brackets are empty/],
    ['[(1, 2, 3), 4]', /column 13: this leaf has 1 payoff, and the game has 3 players/],
    ['a: 3,1\nb: 2,5', /Line 1: .* Write \(3, 1\) or 3.1/],
    ['digraph { r -> {a b}; a [label="1,2"]; b [label="5,0"] }', /a pair of payoffs or a decimal/],
    ['chance\n0.33: 1\n0.33: 2\n0.33: 3', /add up to 0.99/],
    ['offer (5): 1\noffer (2): 2', /Line 1: .* double quotes/],
    ['a: see N\nb: @N 1\nc: @N 2', /Line 1: both line 2 and line 3/],
    ['a: player 1\n  b: end', /Line 1: in a game without payoffs/],

    ['a: 1\nb:\nc: 2', /Line 2: this needs a payoff/],
    ['a: 1\n  b: 2', /Line 2: .* below line 1/],
    ['a:\n    b: 1\n  c: 2', /Line 3: .* does not line up/],
    ['a: 1\nb: lots\nc: 2', /Line 2: "lots" is not a payoff/],
    ['a: 1\nb: player 3\n  c: 2', /Line 2: there is no Player 3/],
    ['a (1/2): 1\nb (1/3): 2', /Line 1: .* add up to 5\/6/],
    ['a: @A\n  b: see A\n  c: 1', /Line 1: .* cycle/],
    ['digraph { r -> a -> b -> a; r -> c; c [label=1] }', /cycle.*a → b → a/],
    ['digraph { r -> c; x -> y -> x; c [label=1] }', /cycle/],
    ['digraph { r -> a; r -> b\n a [label=1] }', /Line 1: "b" ends the game, and has no payoff/],
    [EFG.replace('"Ben"', '"Ben" "Cat"'), /2 payoffs, and the game has 3 players/],
    [EFG.replace(/c "" 1.*/, 'p "" 2 1 "" { "x" "y" } 0'), /Line 4: .* need the same moves/],
    [EFG.replace(/t "" 3.*/, ''), /ends where a node/],
    ['['.repeat(30_000), /at most 20,000 levels/],
  ])('refuses %#', (text, message) => expect(specOf(text)).rejects.toThrow(message));

  test.each(DATA_FORMATS)('what Riposte exports as %s is the same game', async (format) => {
    const texts = [
      '[[1, 2], [3, [4, -5]]]',
      'MIN [[1, 2], [3, 4]]',
      'safe: 3\nbet:\n  win (0.9): max [10, 1]\n  lose: -8',
    ];
    for (const spec of [
      await figure1(),
      thrones('1011100110'),
      ...(await Promise.all(texts.map((text) => specOf(text)))),
    ]) {
      const root = await rootOf(spec);
      const scene = wholeScene(root, 'all');
      const back = await rootOf(await specOf(await treeText(scene, format)));
      expect([back.value.payoffs, back.moves.length]).toEqual([root.value.payoffs, root.moves.length]);
    }
  });

  test.each(['list', 'outline', 'efg', 'dot', 'tree-json'])(
    'a damaged %s gives a game or a message',
    async (format) => {
      const sources = sample(format === 'list' ? nestedLists.map(treeOf) : ANY_TREE, 20).map((spec) =>
        format === 'tree-json'
          ? '{"children": [{"name": "a", "value": "1"}, {"mover": 2, "children": [{"payoffs": ["1", "2"]}]}]}'
          : writeGame({ spec, format }),
      );
      const damage = fc.array(
        fc.tuple(
          fc.nat(),
          fc.nat(4),
          fc.string({ unit: fc.constantFrom(...'[](){}",:#@/-.e019 \n\tptc\\'), maxLength: 3 }),
        ),
        { minLength: 1, maxLength: 4 },
      );
      await fc.assert(
        fc.asyncProperty(fc.constantFrom(...sources), damage, async (source, cuts) => {
          const text = cuts.reduce(
            (all, [at, length, added]) =>
              all.slice(0, at % (all.length + 1)) + added + all.slice((at % (all.length + 1)) + length),
            source,
          );
          const reading = await read(text, { format }).catch(
            (error) => void expect(error).toBeInstanceOf(InputError),
          );
          if (reading?.kind === 'game') expect((await rootOf(reading.spec)).value.payoffs).toHaveLength(2);
        }),
        { seed: 3, numRuns: 600 },
      );
    },
  );
});

test('every writer’s output, and a study, reads back as the same game', () =>
  fc.assert(
    fc.asyncProperty(ANY_TREE, async (spec) => {
      expect(unfolded(gameFromJson(JSON.parse(JSON.stringify(gameToJson(spec)))))).toEqual(unfolded(spec));
      for (const { id } of writersFor(spec)) {
        const text = writeGame({ spec, format: id });
        const back = await specOf(text).catch((error) =>
          /tournament’s matrix/.test(error.message)
            ? specOf(text, { format: id })
            : Promise.reject(new Error(`${error.message}\n${text}`)),
        );
        expect(unfolded(back, id !== 'list'), text).toEqual(unfolded(spec, id !== 'list'));
      }
    }),
    { seed: 5, numRuns: 400 },
  ));

test('a tree of 10,000 levels is solved, saved, written and certified', async () => {
  const spec = await specOf(`${'[1, '.repeat(10_000)}2${']'.repeat(10_000)}`);
  const root = await rootOf(gameFromJson(gameToJson(spec)));
  expect([root.exact, bestPlay(root, 5).depth]).toEqual(['1', 1]);
  for (const { id } of writersFor(spec))
    expect((await specOf(writeGame({ spec, format: id }))).movers).toHaveLength(20_001);
  expect(
    checkCertificate([...certificateText(await solve(spec, UNWATCHED), UNWATCHED)].join(''), UNWATCHED).valid,
  ).toBe(true);
});

test('with payoff pairs, the outcome, both strategies and the ties are told', async () => {
  const { solved, position } = await rootOf(
    await specOf('keep:\n  no: (0, 0)\n  yes: (2, 0)\nsplit:\n  no: (0, 0)\n  yes: (1, 1)'),
  );
  expect(solved.explain(position).map(({ text }) => text)).toEqual([
    'Play goes: split, yes. The payoffs are (1, 1). Ties went to the earlier move. Broken otherwise, they can give (2, 0).',
    'Here: split.',
    'After keep: no. After split: yes.',
  ]);
});

describe('editing', () => {
  const after = (spec, line, change) =>
    writeGame({ spec: edited(spec, line, change).game, format: 'outline' }).trimEnd();
  const spec = treeOf([[1, 2], 3]);

  test.each([
    [['2'], addMove, '1:\n  1: 1\n  2: 2\n2:\n  1: 3'],
    [['1'], deleteMove, '1: 3'],
    [['2'], shiftMove(-1), '1: 3\n2:\n  1: 1\n  2: 2'],
    [['1', '2'], nameMove(' up '), '1:\n  1: 1\n  up: 2\n2: 3'],
    [['2'], setPayoff('3, 1'), '1:\n  1: (1, -1)\n  2: (2, -2)\n2: (3, 1)'],
    [['1'], setMover('chance'), '1: chance\n  1 (0.5): 1\n  2 (0.5): 2\n2: 3'],
  ])('%# at %j', (line, change, expected) => expect(after(spec, line, change)).toBe(expected));

  test('odds that are typed leave the rest to the later moves', () => {
    const chance = edited(treeOf([1, 2, 3]), [], setMover('chance')).game;
    expect(after(chance, ['1'], setOdds('1/2'))).toBe('chance\n1 (1/2): 1\n2 (1/4): 2\n3 (1/4): 3');
    expect(() => edited(chance, ['1'], setOdds('2'))).toThrow('add up to 2');
  });

  test('odds that are typed for the last move leave the first alone', async () => {
    const chance = await specOf('a (0.5): 1\nb (0.3): 2\nc (0.2): 3');
    expect(after(chance, ['c'], deleteMove)).toMatch(/a \(0\.625\).*\nb \(0\.375\)/);
    expect(after(chance, [], addMove)).toMatch(/a \(0\.375\).*\(0\.25\): 3$/s);
    expect(after(chance, ['c'], setOdds('20%'))).toBe('chance\na (0.5): 1\nb (0.3): 2\nc (0.2): 3');
    expect(after(chance, ['c'], setOdds('0.1'))).toBe('chance\na (0.5): 1\nb (0.4): 2\nc (0.1): 3');
    expect(after(chance, ['c'], setOdds('0.8'))).toBe('chance\na (0.1): 1\nb (0.1): 2\nc (0.8): 3');
  });

  test('notes follow their moves, and only theirs', () => {
    const { renameMove, select } = edited(spec, ['1'], shiftMove(1));
    expect([['1', '2'], ['2']].map((line) => line.map(renameMove))).toEqual([['2', '2'], ['1']]);
    expect(select).toEqual(['2']);
    expect(['1', '1'].map(edited(spec, ['1'], deleteMove).renameMove)).toEqual(['1 (deleted)', '1']);
  });
});
