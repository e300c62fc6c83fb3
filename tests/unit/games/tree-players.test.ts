// Trees of one to six named players, with information sets.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exactText, typedText } from '../../../src-main/base/exact';
import { UNWATCHED } from '../../../src-main/base/work';
import { PLAYERS, playersOf } from '../../../src-main/core/rules';
import { follow, TreeNode } from '../../../src-main/core/tree/node';
import { namesOf } from '../../../src-main/core/words';
import { planExport } from '../../../src-main/exports/plan';
import { wholeScene } from '../../../src-main/figures/tree/whole-scene';
import {
  gameFromJson,
  gameToJson,
  openSolution,
  rulesOf,
  solve,
  solveStart,
  withPlayers,
  writeGame,
  writersFor,
} from '../../../src-main/games/registry';
import { buildTree } from '../../../src-main/games/tree/draft';
import { addMove, deleteMove, edited, nameMove, setMover } from '../../../src-main/games/tree/edits';
import { readTyped, withText } from '../../../src-main/games/tree/formats/json';
import { readPayoff } from '../../../src-main/games/tree/payoff';
import { addPlayer, joinSet, leaveSet, removePlayer } from '../../../src-main/games/tree/player-edits';
import { DATA_FORMATS, treeText } from '../figures/tree-text';
import { specOf } from '../formats/games';

const typed = (text) => withText(readTyped(text), text);
const rootOf = async (spec) => new TreeNode(openSolution(await solve(spec, UNWATCHED)));

const PLAYER_NAMES = [
  'Ann',
  'Firm',
  'Firm 2',
  'Min',
  'Nature',
  'Chance',
  'end',
  'Łucja',
  'Smith, J.',
  'a "b"',
  '#7',
  '12',
  'see x',
  'x: y',
  'set A',
  'p3',
];
const SET_NAMES = ['A', 'Bo’s guess', '(1,1)', 'a: "b"', '7', '#', 'min'];

/** Every second node has the same two moves, in either order, and may be in one of its player's sets. */
const games = fc.integer({ min: 1, max: 6 }).chain((count) => {
  const leaf = fc.record({
    payoff: fc
      .array(fc.constantFrom('0', '3', '-2', '1/4', '0.25', '-7/3'), { minLength: count, maxLength: count })
      .map((parts) => readPayoff(`(${parts.join(', ')})`)),
    moves: fc.constant([]),
  });
  const above = (below) =>
    fc
      .tuple(fc.integer({ min: 0, max: count }), fc.boolean(), fc.boolean(), below, below)
      .map(([player, isHidden, isSwapped, left, right]) => {
        const moves = [
          { name: 'up', to: left },
          { name: 'players', to: right },
        ];
        return {
          mover: player || 'chance',
          set: player && isHidden ? SET_NAMES[player] : undefined,
          moves: isSwapped ? moves.reverse() : moves,
        };
      });
  const root = above(fc.oneof(leaf, above(fc.oneof(leaf, above(leaf)))));
  const names = fc.shuffledSubarray(PLAYER_NAMES, { minLength: count, maxLength: count });
  return fc.tuple(root, names, fc.nat(count)).map(([top, all, named]) =>
    buildTree(
      top,
      all.map((name, place) => (place < named ? name : '')),
    ),
  );
});

function unfolded(spec, withMoves = true) {
  const rules = rulesOf(spec);
  const visit = (position) => {
    const moves = rules.moves(position);
    if (moves.length === 0) return rules.payoffs(position).map(typedText).join();
    const below = moves.map((move, place) => [withMoves ? move : place, visit(rules.play(position, move))]);
    return {
      mover: rules.mover(position),
      set: rules.informationSet?.(position),
      ...Object.fromEntries(below),
    };
  };
  return { names: namesOf(rules), tree: visit(rules.start) };
}

test('players, names, sets and fractions read back from every format that is offered', () =>
  fc.assert(
    fc.asyncProperty(games, async (spec) => {
      expect(unfolded(gameFromJson(JSON.parse(JSON.stringify(gameToJson(spec)))))).toEqual(unfolded(spec));
      for (const { id } of writersFor(spec)) {
        const text = writeGame({ spec, format: id });
        expect(unfolded(await specOf(text), id !== 'list'), text).toEqual(unfolded(spec, id !== 'list'));
      }
      const scene = wholeScene(await rootOf(spec), 'all');
      for (const format of DATA_FORMATS) {
        const text = await treeText(scene, format);
        expect(unfolded(await specOf(text)), text).toEqual(unfolded(spec));
      }
    }),
    { seed: 26, numRuns: 200 },
  ));

test('a list takes turns among as many players as a leaf has payoffs', async () => {
  const root = await rootOf(
    await specOf('[[[(2,5,1), (4,1,3)], [(6,2,2), (0,7,0)]], [[(3,3,4), (9,0,1)], [(1,6,5), (8,8,2)]]]'),
  );
  expect(follow(root, ['1', '1']).path.map(({ mover }) => mover)).toEqual([1, 2, 3]);
  expect(root.value.payoffs).toEqual([6, 2, 2]);
  expect((await rootOf(await specOf('players: Ann\n[[1, 5], [2, 3]]'))).value.payoffs).toEqual([5]);
});

test.each([
  [
    'EFG 2 R "" { "Driver" } p "" 1 1 "" { "exit" "on" } 0 t "" 0 p "" 1 1 0 t "" 1 "" { 4 } t "" 2 "" { 1 }',
    ['Driver'],
  ],
  [
    'digraph { r -> {a b}; a -> b [style=dashed]; a -> w [label=l]; a -> x [label=r]; b -> y [label=l]; b -> z [label=r]; w [label=1]; x [label=2]; y [label=3]; z [label=0] }',
    ['Player 1', 'Player 2'],
  ],
  [
    '{"players": ["Ann", "Bo"], "children": [{"infoset": "s", "children": [1, 2]}, {"infoset": "s", "children": [3, 0]}]}',
    ['Ann', 'Bo'],
  ],
  ['players: Ann, Bo Li\na: bo\u00a0li in set S [1, 2]\nb: Bo Li, set S [3, 0]', ['Ann', 'Bo Li']],
  ['a: set S\n  x: 1\n  y: 2\nb: in set S\n  y: 3\n  x: 0', ['Player 1', 'Player 2']],
])('two nodes make a set %#', async (text, names) => {
  const spec = await specOf(text);
  expect([spec.sets.size, namesOf(rulesOf(spec))]).toEqual([2, names]);
});

test.each([
  [
    'players: Ann, Bo\na: Bo in set S [1, 2]\nb: Ann in set S [3, 4]',
    /Line 3: .* same player, but Bo moves after a, and Ann after b/,
  ],
  [
    'a: set S [1, 2]\nb: set S [3, 4, 5]',
    /Line 2: .* same moves, but the node after a has “1” and “2”, and the node after b/,
  ],
  ['a: chance in set S [1, 2]\nb: 0', /only a player’s nodes/],
  ['players: A, B, C, D, E, F, G\n[1, 2]', /7 players/],
  ['players: Ann, ann\n[1, 2]', /both be named/],
  ['players: A, B, C\na: (1, 2)', /Line 2: this leaf has 2 payoffs, and the game has 3 players/],
])('refuses %#, and says where', (text, message) => expect(specOf(text)).rejects.toThrow(message));

describe('with hidden moves', () => {
  const spec = typed('out: [4, 3]\nin: max\n  a: set S [1, 9]\n  b: set S [9, 1]');

  test('only leaves, and subgames that hide nothing, have values', async () => {
    const root = await rootOf(spec);
    const lines = [[], ['out'], ['in'], ['in', 'a'], ['in', 'a', '2']];
    expect(lines.map((line) => follow(root, line).valueText)).toEqual(['', '3', '', '', '9']);
    expect(follow(root, ['in', 'a']).reply).toBeUndefined();
  });

  test('the tree is drawn, and whatever needs values is refused', async () => {
    await expect(solveStart(spec, 'result', UNWATCHED)).rejects.toThrow('riposte equilibria');
    const source = { solution: await solve(spec, UNWATCHED), title: '', notes: [] };
    expect(planExport(source, { subject: 'tree', format: 'svg' }, UNWATCHED).output.kind).toBe('pages');
    for (const subject of ['worksheet', 'key', 'search', 'handout'])
      expect(() => planExport(source, { subject, format: 'pdf' }, UNWATCHED)).toThrow('hidden moves');
  });
});

test.each([
  ['chance\na (1/4): 1\nb: 0', 'a (1/4),b (3/4)', '1/4'],
  ['chance\na (0.25): 1\nb: 0', 'a (0.25),b (0.75)', '0.25'],
  ['chance\na (25%): 1\nb: 0', 'a (25%),b (75%)', '0.25'],
  ['chance\na (1/4): 1.01\nb: 0', 'a (1/4),b (3/4)', '0.2525'],
])('numbers keep the form that was typed %#', async (text, edges, value) => {
  const root = await rootOf(typed(text));
  expect(root.moves.map((move) => root.wording.edgeLabel(root.position, move)).join()).toBe(edges);
  expect([root.valueText, exactText(root.value.payoffs[0]).includes('/')]).toEqual([value, false]);
});

describe('editing', () => {
  const APART =
    '# week 4\nplayers: Ann, Bo  # rivals\n\nh: Bo  # first\n  x: 1\n  y: -1\nt: Bo\n  x: -1 # last\n  y: 1';
  const JOINED = APART.replace(/: Bo\b/g, ': Bo in set A');
  const after = (text, line, change) => edited(typed(text), line, change).game.text;

  test('nodes are joined and parted, and the comments stay', () => {
    expect(after(APART, ['t'], joinSet(['h']))).toBe(JOINED);
    expect(after(JOINED, ['t'], leaveSet)).toBe(APART);
    expect(() => after(APART, [], joinSet(['h']))).toThrow('same player');
  });

  test('the nodes of a set keep the same player and moves', () => {
    expect(after(JOINED, ['h', 'x'], nameMove('z'))).toBe(JOINED.replaceAll('x:', 'z:'));
    expect(after(JOINED, ['h'], setMover(1))).toBe(JOINED.replaceAll('Bo in', 'Ann in'));
    expect(after(JOINED, ['h'], addMove).match(/3:/g)).toHaveLength(2);
    expect(after(JOINED, ['h', 'y'], deleteMove)).not.toContain('y:');
    expect(edited(typed(JOINED), ['h', 'x'], nameMove('z')).renameMove('x', 1, ['t', 'x'])).toBe('z');
  });

  test('a new name reaches the text', () => {
    expect(withPlayers(typed(JOINED), ['Ann', 'Cy']).text).toBe(JOINED.replaceAll('Bo', 'Cy'));
    expect(withPlayers(typed('[1, 2] # two'), ['Ann']).text).toBe('players: Ann, Player 2\n[1, 2] # two');
  });

  test('players come and go, from one to six', () => {
    expect(after('[[1, 2], 3] # mine', [], addPlayer)).toBe('[[(1, -1, 0), (2, -2, 0)], (3, -3, 0)] # mine');
    let spec = edited(typed(JOINED), [], removePlayer).game;
    for (const count of PLAYERS) {
      expect(playersOf(rulesOf(readTyped(spec.text))), spec.text).toHaveLength(count);
      expect(spec.text).toContain('# last');
      if (count < 6) spec = edited(spec, [], addPlayer).game;
    }
    expect(() => edited(spec, [], addPlayer)).toThrow('limit is 6');
  });
});
