import fc from 'fast-check';
import type { Random } from '../../../src-main/base/random';
import { defaultNames } from '../../../src-main/base/words';
import { UNWATCHED } from '../../../src-main/base/work';
import { TreeNode } from '../../../src-main/core/tree/node';
import { namedGame } from '../../../src-main/games/creating';
import { openSolution, solve, type GameSpec } from '../../../src-main/games/registry';
import { rulesSpec, withValues } from '../../../src-main/games/rules/spec';
import { sumOf } from '../../../src-main/games/sum/spec';
import { fromTriangle } from '../../../src-main/games/thrones/formats/triangle';
import { buildTournament } from '../../../src-main/games/thrones/generate';
import type { RuleSet, Tournament } from '../../../src-main/games/thrones/spec';
import { randomTokenGame } from '../../../src-main/games/token/generate';
import { FIGURE_1 } from '../cli-run';
import { randomTournament } from '../engines/instances';
import { specOf, sums, thronesGames, tokenGames, tournaments } from '../formats/games';
import { SAMPLES } from '../rules/samples';
import { toys } from './toy';
import { trees } from './trees';

export const RULE_SETS = ['kings', 'any'] as const;

export const rootOf = async (spec: GameSpec) => new TreeNode(openSolution(await solve(spec, UNWATCHED)));

export const figure1 = (moves = 2n) => specOf(FIGURE_1, { moves: String(moves) });

export const thrones = (tournament: Tournament | string, rules: RuleSet = 'kings'): GameSpec => ({
  kind: 'thrones',
  rules,
  tournament: typeof tournament === 'string' ? fromTriangle(tournament) : tournament,
});

export const nim = (...heaps: number[]) => sumOf([], heaps);

export const fromMasks = (beats: Uint32Array) =>
  buildTournament(defaultNames(beats.length), (i, j) => ((beats[i] >>> j) & 1) === 1);

export const sample = <T>(arbitrary: fc.Arbitrary<T>, count: number) =>
  fc.sample(arbitrary, { seed: 1, numRuns: count, unbiased: true });

const seeded = <T>(count: number, make: (seed: number) => T) =>
  Array.from({ length: count }, (_, seed) => make(seed));

export const CLASSICS = [
  ['tic-tac-toe:3x3', 'tic-tac-toe:3x2', 'tic-tac-toe:4x1', 'tic-tac-toe:1x1'],
  ['connect-four:4x2', 'connect-four:2x4', 'connect-four:5x1'],
  ['hex:3', 'hex:2', 'hex:3x2', 'hex:2x3', 'hex:1'],
  ['chomp:4x3', 'chomp:3x3', 'chomp:1x1'],
  ['domineering:3x3', 'domineering:4x2', 'domineering:2x1'],
  ['hexapawn:3x3', 'hexapawn:2x4', 'hexapawn:1x3'],
  ['subtraction:2,3,7/20', 'subtraction:1,2/7', 'subtraction:5/3'],
  ['kayles:6', 'kayles:1', 'kayles:5', 'kayles:0'],
  ['octal:0.137/8', 'octal:0.77/5', 'octal:0.07/6', 'octal:0.6/6', 'octal:4.3/4', 'octal:0.4/0'],
  ['coins:8,15,3,7', 'coins:1,1', 'coins:5,0,9,2,2'],
  ['geography', 'geography:a->b->a,b->c->d->b/b', 'geography:x'],
];

const sampleRules = (name: string, values: Record<string, string> = {}) =>
  withValues(rulesSpec(SAMPLES[name]), values);

/** Games small enough for brute force, with awkward names, ties, and negative, decimal and huge rewards. */
export const SMALL_GAMES: [string, GameSpec[]][] = [
  [
    'the token game',
    [
      ...sample(tokenGames(fc.bigInt(0n, 2n)), 25),
      ...seeded(15, (seed) => randomTokenGame(2 + (seed % 3), 3n + BigInt(seed % 2), seed, 4)),
    ],
  ],
  ...RULE_SETS.map((rules): [string, GameSpec[]] => [
    `Thrones under ${rules}`,
    [
      ...sample(tournaments(7), 20),
      ...seeded(16, (seed) => fromMasks(randomTournament(6 + (seed % 4), seed, seed % 3 ? 50 : 75))),
    ].map((tournament) => thrones(tournament, rules)),
  ]),
  [
    'sums',
    [
      nim(0),
      nim(1, 2, 3),
      ...sample(sums, 80).filter(
        ({ parts }) => parts.reduce((total, { tournament }) => total + tournament.names.length, 0) <= 10,
      ),
      ...toys(8, { stakes: 'win', isImpartial: true }).map((toy) => sumOf([toy, thrones('101')], [1])),
    ],
  ],
  [
    'misère games',
    [...sample(thronesGames, 30), nim(1, 1), nim(2, 3), sumOf([thrones('101')], [2])].map((spec) => ({
      ...spec,
      misere: true,
    })),
  ],
  ...CLASSICS.map((names): [string, GameSpec[]] => [names[0].split(':')[0], names.map(namedGame)]),
  [
    'classics played misère, in sums, or from a later position',
    [
      ...['chomp:3x3', 'kayles:5', 'subtraction:1,3/7', 'domineering:3x3'].map((name) => ({
        ...namedGame(name),
        misere: true,
      })),
      sumOf(['kayles:3', 'chomp:2x2'].map(namedGame), [1]),
      sumOf([namedGame('subtraction:2,3/6'), thrones('101'), namedGame('geography:a->b->c,a->c/a')], []),
      { ...namedGame('tic-tac-toe'), opening: ['b2', 'a1'] },
      { ...namedGame('kayles:6'), opening: ['3-4'] },
      { ...namedGame('coins:4,9,1,6'), opening: ['right'] },
    ],
  ],
  [
    'games of rules',
    [
      sampleRules('take-1-3-4', { n: '9' }),
      sampleRules('squares', { n: '10' }),
      sampleRules('no-repeat', { n: '9' }),
      sampleRules('queen', { x: '3', y: '2' }),
      sampleRules('stairs', { a: '1', b: '1', c: '1' }),
      sampleRules('empty-and-divide', { a: '3', b: '4' }),
      sampleRules('race-to-100', { total: '94' }),
      sampleRules('grab', { n: '5' }),
      sampleRules('lasker', { n: '4' }),
      sampleRules('unequal-split', { n: '8' }),
      sampleRules('cram', { w: '3', h: '2' }),
      sampleRules('bishops', { n: '2' }),
      rulesSpec(SAMPLES['toads-and-frogs'].replace('7 by 1: "XXX..OO"', '5 by 1: "XX.OO"')),
      rulesSpec(SAMPLES.wild.replace('3 by 3', '3 by 1')),
      rulesSpec(`board 2 by 2\nstart spare = 1
move place c in cells where board[c] = 0: board[c] = me\nmove pass: spare = spare - 1`),
      { ...sampleRules('king', { x: '3', y: '2' }), misere: true },
      { ...sampleRules('lasker', { n: '4' }), misere: true },
      { ...sampleRules('lasker', { n: '5' }), opening: ['split:2'] },
      sumOf([sampleRules('cram', { w: '2', h: '2' }), sampleRules('lasker', { n: '3' })], [1]),
    ],
  ],
  ['trees', sample(trees(), 30)],
  ['graphs with no payoffs', sample(trees({ payoffs: 0 }), 20)],
  ['games with draws and repeated turns', toys(40, { stakes: 'win' })],
  ['games with points on the way', toys(30, { stakes: 'lead' })],
  ['games with fractions that add up to 5', toys(30, { stakes: 'constant-sum' })],
];

/** Those, and the games that have no proof by cases. */
export const EVERY_KIND: [string, GameSpec[]][] = [
  ...SMALL_GAMES,
  [
    'trees with chance and pairs',
    [1, 2].flatMap((payoffs) => sample(trees({ hasChance: true, payoffs }), 20)),
  ],
  [
    'games with chance',
    (['win', 'lead', 'constant-sum'] as const).flatMap((stakes) => toys(12, { stakes, hasChance: true })),
  ],
  [
    'games with payoff pairs',
    [false, true].flatMap((hasChance) => toys(15, { stakes: 'general-sum', hasChance })),
  ],
];

export const pick = <T>(items: readonly T[], random: Random) => items[random(items.length)];

/** The nodes of one random game, from the start to the end. */
export function playOut(root: TreeNode, random: Random) {
  let node = root;
  while (!node.isOver) node = node.child(pick(node.moves, random));
  return node.path;
}

/** What a template shows where a value was missing. */
export const SLIP = /undefined|NaN|null|\[object|Infinity/;
