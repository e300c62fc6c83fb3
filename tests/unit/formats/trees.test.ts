// Trees as other people and programs write them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exactText } from '../../../src-main/base/exact';
import { gameFromJson, gameToJson, namedGame, rulesOf } from '../../../src-main/games/registry';
import { outlineDraft } from '../../../src-main/games/tree/formats/outline';
import { read, specOf } from './games';

const fixture = (name) => readFileSync(`tests/fixtures/trees/${name}`, 'utf8');

/** Movers, odds and payoffs in one line, such as "max(3 chance(0.5:1 0.5:2,0))". */
function shapeOf(spec) {
  const rules = rulesOf(spec);
  const visit = (position) => {
    const moves = rules.moves(position);
    const mover = rules.mover(position);
    if (moves.length === 0)
      return spec.payoffs
        ? rules
            .payoffs(position)
            .slice(0, spec.others ? 2 : 1)
            .map(exactText)
            .join()
        : 'end';
    const odds = (move) => (mover === 'chance' ? `${exactText(rules.odds(position, move))}:` : '');
    const below = moves.map((move) => odds(move) + visit(rules.play(position, move)));
    return `${{ 1: 'max', 2: 'min', chance: 'chance' }[mover]}(${below.join(' ')})`;
  };
  return visit(rules.start);
}

const firstMoves = (spec) => rulesOf(spec).moves(rulesOf(spec).start);

/** The message of a refusal or a question. */
const complaintAbout = (text, options?) =>
  specOf(text, options).then(
    (spec) => `read as ${spec.kind === 'tree' ? shapeOf(spec) : spec.kind}`,
    (error) => error.message,
  );

const MAX_FIRST = 'max(min(4 7) min(6 8))';
const MIN_FIRST = 'min(max(4 7) max(6 8))';
const GAMBLE = 'max(3 chance(0.25:10 0.75:-2))';
const ENTRY = 'max(0,2 min(-1,-1 1,1))';

const ARCS = 'S -> L; S -> R; L -> a; L -> b; R -> c; R -> d;';
const leaves = (attributes) =>
  Object.entries({ a: 4, b: 7, c: 6, d: 8 })
    .map(([id, value]) => `${id} [${attributes(value, id)}];`)
    .join(' ');
const labelled = (label, before = '') =>
  `digraph { ${before} ${ARCS} ${leaves((...each) => `label=${label(...each)}`)} }`;
const drawn = (before) => labelled(String, before);
const records = (leaf, inner = (_level) => ({}), key = 'children') => ({
  name: 'S',
  ...inner(0),
  [key]: [
    { name: 'L', ...inner(1), [key]: [leaf(4), leaf(7)] },
    { name: 'R', ...inner(1), [key]: [leaf(6), leaf(8)] },
  ],
});
const json = (...parts) => JSON.stringify(records(...parts), null, 2);
const valued = (value) => ({ value });

const FORMS = {
  [MAX_FIRST]: [
    ...[
      'dot-leaf-v-equals.dot',
      'dot-leaf-html-bold.dot',
      'arcs-number-leaves.txt',
      'outline-named-root.yaml',
    ].map(fixture),
    ...['bullets-dash.md', 'dict-python.txt', 'children-equals.txt', 'named-list.txt'].map(fixture),
    ...['json-tree-key.json', 'indented.txt'].map(fixture),
    labelled((value) => `"Score: ${value}"`),
    labelled((value) => `"utility ${value}"`),
    labelled((value, id) => `"${id.toUpperCase()}\\n${value}"`),
    labelled((value, id) => `"${id} (${value})"`),
    labelled((value, id) => `"${id} = +${value}"`),
    labelled((value, id) => `"${id}: ${value}"`),
    labelled((value) => `"[${value}]"`),
    labelled((value) => `"$${value}$"`),
    labelled((value) => `"X O X\\nO X O\\nvalue=${value}, depth=2"`),
    labelled((value) => `"α=3, β=∞\\nV=${value}"`),
    labelled((value, id) => `"{<f0> ${id}|<f1> ${value}}"`, 'node [shape=record];'),
    labelled((value, id) => `<<table><tr><td>${id}</td></tr><tr><td><i>v</i> = ${value}</td></tr></table>>`),
    labelled((value) => `<&alpha; = &minus;&infin;<br/><font color="red">${value}</font>>`),
    `digraph { node [label="\\N", width=0.5, fontsize=10]; ${ARCS} ${leaves((value) => `xlabel=${value}`)} }`,
    `digraph { ${ARCS} ${leaves((value) => `value=${value}, penwidth=2`)} }`,
    drawn('edge [dir=none];'),
    drawn('S [label=6]; L [label=4]; R [label=6];'),
    drawn('key [shape=note, label="Dashed edges are pruned"];').replace('R -> d', 'R -> d [style=dashed]'),
    drawn('').replace('digraph', 'graph').replaceAll('->', '--'),
    json(valued),
    json((size) => ({ name: `leaf ${size}`, size })),
    json((score) => ({ id: 100 + score, score, children: [] })),
    json((value) => ({ name: String(value) })),
    json((value) => ({ name: `v=${value}` })),
    json((value) => ({ name: 'leaf', attributes: { value } })),
    json(Number),
    `\`\`\`json\n${json(valued)}\n\`\`\``,
    json(valued, () => ({ value: null }), 'kids'),
    json(
      valued,
      () => ({
        board: [
          [1, 0],
          [0, 1],
        ],
      }),
      'replies',
    ),
    `[${json(valued)}]`,
    `{"version": 1, "meta": {"author": "me"}, "gameTree": ${json(valued)}}`,
    `{"exercise": {"part": ${json(valued)}}}`,
    `// homework\nconst tree = ${json(valued).replace(/"(\w+)": /g, '$1:')};`,
    '{"S": {"L": {"a": 4, "b": 7}, "R": {"c": 6, "d": 8}}}',
    '{"L": [4, 7], "R": [6, 8]}',
    '{"L": {"L": 4, "R": 7}, "R": {"L": 6, "R": 8}}',
    '{"S": {"children": [{"L": {"children": [4, 7]}}, {"R": {"children": [6, 8]}}]}}',
    '{"value": null, "left": {"left": {"value": 4}, "right": {"value": 7}}, "right": {"left": 6, "right": 8}}',
    "tree = {'S': ['L', 'R'], 'L': ['a', 'b'], 'R': ['c', 'd'], 'a': 4, 'b': 7, 'c': 6, 'd': 8}",
    "tree = {\n  'S': ['L', 'R'],  # Ann's move\n  'L': ['a', 'b'],\n  'R': ['c', 'd'],\n  'a': [],\n}\n\nleaf_values = {'a': 4, 'b': 7, 'c': 6, 'd': 8}\n",
    'tree = {0: [1, 2], 1: [3, 4], 2: [5, 6]}\nscores = {3: 4, 4: 7, 5: 6, 6: 8}',
    '{"root": "S", "nodes": {"L": {"children": [4, 7]}, "R": {"children": [6, 8]}, "S": {"children": ["L", "R"]}}}',
    JSON.stringify(
      [0, 0, 0, 4, 7, 6, 8].map((value, id) => ({
        id,
        parent: id ? (id - 1) >> 1 : null,
        value: value || null,
      })),
    ),
    JSON.stringify(
      [0, 0, 0, 4, 7, 6, 8].map((value, id) =>
        value ? { id, value } : { id, children: [2 * id + 1, 2 * id + 2] },
      ),
    ),
    'name: S\nchildren:\n  - name: L\n    children:\n      - value: 4\n      - value: 7\n  - name: R\n    children: [6, 8]',
    'S: L R\nL: 4 7\nR: 6 8',
    'S: L, R\nL: a, b\nR: c, d\na: 4\nb: 7\nc: 6\nd: 8',
    '((4 7) (6 8))',
    '((4, 7), (6, 8))',
    ";; minimax\n'(S (L (a 4) (b 7))\n    (R (c 6) (d 8)))",
    '(max (min 4 7) (min 6 8))',
    "('S', [('L', [4, 7]), ('R', [6, 8])])",
    'S\n├── L\n│   ├── 4\n│   └── 7\n└── R\n    ├── 6\n    └── 8',
    'S\n|-- L\n|   |-- a: 4\n|   +-- b: 7\n+-- R\n    |-- c: 6\n    +-- d: 8',
    "Node('/S')\n├── Node('/S/L')\n│   ├── Node('/S/L/a', value=4)\n│   └── Node('/S/L/b', value=7)\n└── Node('/S/R')\n    ├── Node('/S/R/c', value=6)\n    └── Node('/S/R/d', value=8)",
    '# Homework 2\n\n```\n* **S** (MAX)\n    * **L** (MIN)\n        * a = 4\n        * b = 7\n    * **R** (MIN)\n        * c (6)\n        * d (value: 8)\n```',
    'Game tree:\n- S\n  - L\n    - 4\n    - 7\n  - R\n    - 6\n    - 8',
    'Exercise 3\n\nS\n\tL\n\t\t4\n\t\t7\n\tR\n\t\t6\n\t\t8',
    'S\n- L\n  - 4\n  - 7\n- R\n  - 6\n  - 8',
    'left:\n- 4\n- 7\nright:\n- 6\n- 8',
    '1. L\n   1. 4\n   2. 7\n2. R\n   1. 6\n   2. 8',
    'MIN\n  4\n  7\nMIN\n  6\n  8',
    'A:\n  B:\n    D: 4\n    E: 7\n  C:\n    F: 6\n    G: 8',
    'Node: S, value: 6\n  Node: L, value: 4\n    Node: a, value: 4\n    Node: b, value: 7\n  Node: R, value: 6\n    Node: c, value: 6\n    Node: d, value: 8',
  ],
  [MIN_FIRST]: [
    ...['json-type-min.json', 'dot-min-with-value.dot'].map(fixture),
    drawn('S [label="S (MIN)"];'),
    drawn('S [label="Min node\\nv=7"];'),
    drawn('S [type=min];'),
    drawn('L [label=MAX]; R [label=MAX];'),
    drawn('label="MIN moves first";'),
    drawn('S [shape=invtriangle]; node [shape=triangle]; L; R; node [shape=box];'),
    drawn(
      'MIN [shape=plaintext]; MAX [shape=plaintext]; MIN -> MAX [style=invis]; {rank=same; MIN; S} {rank=same; MAX; L; R}',
    ),
    drawn('').replaceAll('S', 'min1'),
    json(valued, (level) => ({ isMax: level === 1 })),
    json(valued, (level) => ({ player: 2 - level })),
    json(valued, (level) => ({ player: 1 - level })),
    json(valued, (level) => ({ nodeType: level ? 'MAX_NODE' : 'MIN_NODE' })),
    '{"maximizing_player": false, "tree": [[4, 7], [6, 8]]}',
    'tree = [[4, 7], [6, 8]]\nis_max = False',
    '{"min": [{"max": [4, 7]}, {"max": [6, 8]}]}',
    "['MIN', ['MAX', 4, 7], ['MAX', 6, 8]]",
    'MIN:\n  MAX: [4, 7]\n  MAX: [6, 8]',
    'MIN: 7\n  MAX: 7\n    Leaf: 4\n    Leaf: 7\n  MAX: 8\n    Leaf: 6\n    Leaf: 8',
    'Root [MIN]\n  L\n    4\n    7\n  R\n    6\n    8',
  ],
  [GAMBLE]: [
    ...['prob=0.25', 'p="1/4"', 'label="25%"', 'label="p = 0.25"', 'label="win (0.25)"'].map(
      (odds) =>
        `digraph { r -> 3; r -> c; c [label="Chance"]; c -> 10 [${odds}]; c -> -2 ${odds.includes('win') ? '[label="lose (0.75)"]' : ''} }`,
    ),
    'digraph { r -> 3; r -> c; c -> 10 [label=0.25]; c -> -2 [label=0.75] }',
    'digraph { r -> 3; r -> chance; chance -> 10 [weight=0.25]; chance -> -2 [weight=0.75] }',
    '{"children": [3, {"children": [{"value": 10, "probability": 0.25}, {"value": -2, "probability": 0.75}]}]}',
    '{"children": [3, {"type": "chance", "probs": [0.25, 0.75], "children": [10, -2]}]}',
    '{"children": [3, {"type": "chance", "children": [{"w": 0.25, "value": 10}, {"w": 0.75, "value": -2}]}]}',
    '{"children": [3, {"type": "chance", "outcomes": [{"p": 0.25, "node": {"value": 10}}, {"p": 0.75, "node": -2}]}]}',
    "('max', [3, ('chance', [(0.25, 10), (0.75, -2)])])",
    '{"safe": 3, "bet": {"0.25": 10, "0.75": -2}}',
    'MAX\n  3\n  chance\n    10 (p=0.25)\n    -2 (p=0.75)',
    'MAX\n  3\n  chance\n    (0.25) 10\n    (0.75) -2',
    '- safe: 3\n- bet (chance)\n  - 25%: 10\n  - 75%: -2',
    'safe: 3\nbet: chance\n  0.25: 10\n  otherwise: -2',
  ],
  [ENTRY]: [
    'digraph { e -> o [label=Out]; e -> i [label=In]; i -> f; i -> a; o [label="(0, 2)"]; f [label="-1, -1"]; a [label="[1, 1]"] }',
    '{"player": "Entrant", "actions": {"Out": {"payoffs": [0, 2]}, "In": {"player": "Firm", "actions": {"Fight": {"payoffs": [-1, -1]}, "Share": {"payoffs": [1, 1]}}}}}',
    "{'Out': (0, 2), 'In': {'Fight': (-1, -1), 'Share': (1, 1)}}",
    'Entrant\n  Out (0, 2)\n  In\n    Fight (-1, -1)\n    Share -> (1, 1)',
  ],
  'max(max(3 5) max(2 9))': [
    fixture('dot-node-default-player.dot'),
    json(valued, () => ({ player: 'Ann' })).replace(
      /: ([4768])/g,
      (_, value) => `: ${{ 4: 3, 7: 5, 6: 2, 8: 9 }[value]}`,
    ),
  ],
  'max(max(1,0 0,1) min(2,2 0,0))': [
    'digraph { r [label=1]; a [label=1]; b [label=2]; r -> {a b}; a -> {w x}; b -> {y z}; w [label="(1,0)"]; x [label="(0,1)"]; y [label="(2,2)"]; z [label="(0,0)"] }',
    'digraph { r [label=Ann]; a [label=Ann]; b [label=Bo]; r -> {a b}; a -> {w x}; b -> {y z}; w [label="(1,0)"]; x [label="(0,1)"]; y [label="(2,2)"]; z [label="(0,0)"] }',
  ],
  'max(0 min(1 -1))': [
    'S\n  draw\n  L\n    win\n    lose',
    '{"children": [{"winner": "draw"}, {"children": [{"winner": 1}, {"winner": 2}]}]}',
  ],
  'max(min(3 5) min(2 9))': [fixture('dot-numeric-ids.dot')],
  'max(min(1 8) min(5 2) min(9 3))': [fixture('round-lisp.txt')],
  'max(3 chance(0.5:10 0.5:0))': [fixture('json-chance-prob.json'), fixture('own-named-chance.dot')],
  'chance(0.5:10 0.5:0)': [fixture('dot-strict-tree.dot')],
  'max(1 4)': [fixture('dot-label-l.dot')],
  'max(min(end) end)': [
    "{'s': ['a', 't'], 'a': ['t'], 't': []}",
    'digraph { 1 -> 2 -> 3; 1 -> 4 }',
    'digraph { "pile 2" -> "pile 1" -> "pile 0"; "pile 2" -> gone }',
  ],
};

describe.each(Object.entries(FORMS))('%s', (shape, texts) => {
  test.each(texts)('%j', async (text) => {
    const spec = await specOf(text);
    expect(shapeOf(spec)).toBe(shape);
    expect(shapeOf(gameFromJson(gameToJson(spec)))).toBe(shape);
    expect(shapeOf(await specOf(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`))).toBe(shape);
  });
});

test.each([
  [fixture('dot-edge-newline.dot'), ['go left', 'wait']],
  [fixture('own-ampersand.dot'), ['R&D', 'ads']],
  [fixture('dict-python.txt'), ['L', 'R']],
  [fixture('bullets-dash.md'), ['L', 'R']],
  ['{"children": [{"move": "up", "value": 1}, {"action": "down", "value": 2}]}', ['up', 'down']],
  [
    `{"20": [1, 2], "10": [3, 4], "note": "${'x'.repeat(5000)}"}`.replace(
      /, "note.*/,
      `${' '.repeat(5000)}}`,
    ),
    ['20', '10'],
  ],
])('moves keep their names and their order %#', async (text, names) =>
  expect(firstMoves(await specOf(text))).toEqual(names),
);

test.each([10, 10_000])('a number in JSON of %d letters stays exact', async (padding) => {
  const text = `{"children": [{"value": 9007199254740993}, {"value": 0.1}]${' '.repeat(padding)}}`;
  expect(shapeOf(await specOf(text))).toBe('max(9007199254740993 0.1)');
});

test.each([
  [fixture('dot-information-set.dot'), /Line 2: .* information set need the same moves.* after heads/],
  [drawn('L -> R [style=dotted];'), /information set/],
  [fixture('mermaid.mmd'), /looks like a tree in Mermaid.*\[\[3, 5\], \[2, 9\]\]/],
  ['```mermaid\nflowchart LR\nA --> B\nA --> C\n```', /Mermaid/],
  [fixture('gtdraw.ef'), /gtdraw.*outline/],
  ['\\begin{forest}\n[A [3] [5]]\n\\end{forest}', /LaTeX.*outline/],
  ['root = Node("A", [Node("B", value=3), Node("C", value=5)])', /code.*outline/],
  ['{"nodes": [{"id": 1}], "links": []}', /nodes and links/],
  [fixture('efg-outcome-zero.efg'), /Line 3: outcome 0/],
  ['EFG 2 R "" { "A" "B" } p "" 1 1 "" { "a" "b" } 0 t "" 1 "" { 1 2 } t "" 1 "" { 3 4 }', /other payoffs/],
  ['EFG 2 R "" { "A" "B" } t "" 1 "" { 1 }', /1 payoff, and the game has 2 players/],
  ['digraph {\n  graph [rankdir=LR];\n  a -> ;\n}', /Line 3: .* DOT/],
  ['digraph G\n  graph [rankdir=LR];\n  a -> b\n}', /Line 2: .* DOT/],
  ['Creator "me"\ngraph [\n  node [ id 1 ]\n]', /GML/],
  ['graph [\n  node [\n    id 0\n  ]\n  node [\n    id 1\n  ]\n]', /GML/],
  [labelled(() => '"X wins"'), /"X wins" does not say which player wins/],
  [drawn('').replace('S -> L', 'S -> L [reward=5]'), /"reward".* only at the leaves/],
  [drawn('S [player=3];'), /there is no Player 3/],
  [json((value) => (value === 7 ? { name: 'b' } : { value })), /"b" ends the game, and has no payoff/],
  ["{'S': ['L'], 'L': [1, 2], 'R': [3, 4]}", /no move leads to "S" and "R"/],
  ["{'S': ['L', 1], 'L': ['S', 2]}", /cycle/],
  ["{'S': [1, 2],\n 'S': [3]}", /Line 2: .* twice/],
  ['{"children": [\n{"value": 1}\n{"value": 2}, 3]}', /Line 3: .* malformed/],
  ['name: S\nchildren:\n  - &x {value: 1}\n  - *x', /aliases/],
  ["[('S', 'L'), ('S', 'R')]", /none of its leaves has a payoff/],
])('refuses %#, and names the cause', async (text, message) =>
  expect(await complaintAbout(text)).toMatch(message),
);

test('a faulty token game in DOT is told what it lacks', async () => {
  expect(await complaintAbout(fixture('graph-line.dot'), { moves: '1' })).toMatch('reward is missing');
});

test('Geography takes other arrows, and no arc for a name', () => {
  for (const arrow of ['=>', '-->'])
    expect(firstMoves(namedGame(`geography:a ${arrow} b c`))).toEqual(['b c']);
  expect(() => rulesOf(namedGame('geography:a > b'))).toThrow('not an arc');
});

describe('the user’s choices', () => {
  test.each(['[[4, 7], [6, 8]]', fixture('indented.txt'), json(valued), drawn(''), 'L: [4, 7]\nR: [6, 8]'])(
    'who starts in %j',
    async (text) => {
      const reading = await read(text, { first: '2' });
      expect(shapeOf(gameFromJson(gameToJson(reading.spec)))).toBe(MIN_FIRST);
      expect(reading.preview.tree.first).toBe(2);
    },
  );

  test.each([
    [json((value) => ({ value, score: 1 })), 'value'],
    [json((gain) => ({ gain, cost: 1 })), 'gain'],
    [labelled((value) => `"1\\nv=${value}"`), 'v'],
    [labelled((value) => `"Leaf ${value}"`), 'number'],
    ['S\n  L\n    a 4\n    b 7\n  R\n    c 6\n    d 8', 'number'],
  ])('which field is the payoff %#', async (text, payoff) => {
    const question = await read(text);
    expect(question).toMatchObject({ kind: 'question', lacks: 'payoff' });
    expect(question.preview.tree.payoff.offers).toContainEqual({ field: payoff, samples: ['4', '7', '6'] });
    expect(shapeOf(await specOf(text, { payoff }))).toBe(MAX_FIRST);
    expect(shapeOf(await specOf(text, { payoff: 'none' }))).toBe('max(min(end end) min(end end))');
    expect(await complaintAbout(text, { payoff: 'other' })).toMatch('no numbers in a field "other"');
  });

  test('whether the top line is the root’s name', async () => {
    const text = 'bid:\n  low: [4, 7]\n  high: [6, 8]';
    const asMove = `max(${MIN_FIRST})`;
    const reading = await read(text);
    expect([shapeOf(reading.spec), reading.notes]).toEqual([asMove, [expect.stringMatching('only move')]]);
    expect(shapeOf(await specOf(text, { 'top-line': 'root' }))).toBe(MAX_FIRST);
    for (const rooted of [
      fixture('outline-named-root.yaml'),
      fixture('bullets-dash.md'),
      '{"S": [[4, 7], [6, 8]]}',
    ])
      expect(shapeOf(await specOf(rooted, { 'top-line': 'move' }))).toBe(asMove);
    // A study keeps the meaning that its text had in the editor.
    expect(shapeOf(gameFromJson({ kind: 'tree', text: fixture('outline-named-root.yaml') }))).toBe(asMove);
  });

  test.each([
    '[1.500, 700]',
    '[[[1.500, 700]]]',
    'a: 1.500\nb: 700',
    'S\n  1.500\n  700',
    '{"children": [{"value": 1.500}, {"value": 700}]}',
    'digraph { r -> a; r -> b; a [label=1.500]; b [label=700, width=2.5] }',
    'EFG 2 R "" { "A" "B" } p "" 1 1 "" { "a" "b" } 0 t "" 1 "" { 1.500 -1.500 } t "" 2 "" { 700 -700 }',
  ])('1.500 beside 700 in %j', async (text) => {
    expect((await read(text)).notes).toContainEqual(expect.stringMatching('"1.500" is read as a fraction'));
    expect(shapeOf(await specOf(text, { decimal: 'comma' }))).toContain('(1500 700)');
  });

  test('1,500 is asked about', async () => {
    const text = 'a: 1,500\nb: 700';
    expect(await complaintAbout(text)).toMatch('could be 1500');
    expect(shapeOf(await specOf(text, { decimal: 'point' }))).toBe('max(1500 700)');
    expect(shapeOf(await specOf(text, { decimal: 'comma' }))).toBe('max(1.5 700)');
  });

  test('eight numbers are a token game, and may be leaves', async () => {
    const text = fixture('leaves-eight.txt');
    expect(await read(text)).toMatchObject({ spec: { kind: 'token' }, rival: { note: /--branching/ } });
    expect((await read(text, { format: 'assignment' })).rival).toBeUndefined();
    expect(await read('3 -4 8 2 7 1 6 5')).toMatchObject({ lacks: 'branching' });
  });
});

test.each(['[[3,5],[2,9]]', 'a: 1\nb:\n  c: 2\n  d: 3'])('%j needs no looking over', async (text) =>
  expect(await read(text)).toMatchObject({ notes: [], preview: undefined, spec: { text } }),
);

test.each([
  [json((value) => ({ value, weight: 2 })), '"weight" are left out'],
  [drawn('S [label=6];'), 'inner nodes'],
  [drawn('S [label=chance];'), 'equally likely'],
  [drawn('L [shape=box];'), 'shapes'],
  [json(valued, (level) => ({ player: 'OX'[level] })), '"O" for Player 1 and "X" for Player 2'],
])('what is assumed or left out is said %#', async (text, note) =>
  expect((await read(text)).notes).toContainEqual(expect.stringContaining(note)),
);

describe('a file from version 2', () => {
  test.each([
    ['own-one-move.dot', 'max(9)', 'all moves but one are left out'],
    ['kayles-top.dot', 'max(-1 -1 -1 1 -1 -1 -1)', 'left out'],
    ['const10-drawn.dot', 'max(1 min(3 5))', 'Player 2’s are taken'],
    ['ttt-strategy.efg', 'max(0)', 'left out'],
  ])('%s', async (name, shape, note) => {
    const { spec, notes } = await read(fixture(name));
    expect([shapeOf(spec), notes[0]]).toEqual([shape, expect.stringContaining(note)]);
  });

  test('keeps its movers, though a node has a name', async () => {
    const auction = 'min(max(4,-4 1,-1) chance(0.25:6,0 0.75:-1,2))';
    expect(shapeOf(await specOf(fixture('auction-drawn.dot')))).toBe(`min(0,3 ${auction} max(${auction}))`);
  });

  test('is refused if it was a worksheet', async () => {
    const blank = fixture('kayles-top.dot').replace(/\\nP. wins, value \d/g, '');
    expect(await complaintAbout(blank)).toMatch('without the payoff');
  });
});

test('each node of an outline knows its line', () => {
  const { moves } = outlineDraft('# note\na:\n\n  b: [1, 2]\nc: 3');
  expect([moves[0].to.line, moves[0].to.moves[0].to.line, moves[1].to.line]).toEqual([2, 4, 5]);
});

// Each of these would outlast the test if a pattern took quadratic time.
test.each([' ', '\t', '# ', '(', '"\\', '1 ', '-', '| ', 'a=', '$', "'", '<', '\n'])(
  'a long run of %j is no burden',
  async (unit) => {
    const run = unit.repeat(200_000);
    const texts = [
      `a: 1\nb${run}c\nd: 2`,
      `a: 1\nb${run}: 2`,
      `a: 1\nb: 2${run}x`,
      `S\n  L\n    1${run}x\n  2`,
      `${run}x`,
      `[1,${run}x]`,
      `{"children": [{"name": "${run}"}]}`,
    ];
    for (const text of texts) expect(await complaintAbout(text)).toBeTypeOf('string');
  },
);

test.each([
  ['MAX:\n  left:\n    a: 3\n    b: 5\n  right: 4', 'max(min(3 5) 4)'],
  ['MIN:\n  left:\n    a: 3\n    b: 5\n  right: 4', 'min(max(3 5) 4)'],
  ['Root\n  Left\n    a -> 3\n    b -> -5\n  Right\n    c → 2\n    d → 9', 'max(min(3 -5) min(2 9))'],
])('%j is the game that it shows', async (text, shape) => expect(shapeOf(await specOf(text))).toBe(shape));

test('lists that could be pairs of payoffs are remarked on', async () => {
  const notesOn = async (text) => (await read(text)).notes.join();
  expect(await notesOn('{"in": {"yield": [2, 1], "fight": [0, 0]}, "out": [1, 2]}')).toContain(
    'pair of payoffs',
  );
  expect(await notesOn('{"in": [2, 1, 0], "out": [1, 2]}')).toBe('');
});
