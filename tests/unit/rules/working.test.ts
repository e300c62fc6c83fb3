// The arithmetic that a proof for every size prints is not the prover's, so it is checked here by brute force.
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src-main/base/random';
import { UNWATCHED } from '../../../src-main/base/work';
import '../../../src-main/games/registry';
import { Algebra } from '../../../src-main/games/rules/every-size/algebra';
import { sizeProofOf } from '../../../src-main/games/rules/every-size/check';
import { smallPoints } from '../../../src-main/games/rules/every-size/player';
import { Symbols } from '../../../src-main/games/rules/every-size/symbols';
import { CounterGame } from '../../../src-main/games/rules/pattern/counter-game';
import { findPattern } from '../../../src-main/games/rules/pattern/find';
import { rulesSpec } from '../../../src-main/games/rules/spec';
import { areEqual, ARITHMETIC, contains, EXTREMES, ORDER } from '../../../src-main/language/words';
import { plainProse } from '../../../src-main/proofs/formulas';
import { handoutHtml } from '../../../src-main/proofs/handout/html';
import { handoutPages } from '../../../src-main/proofs/handout/pages';
import { writtenHandout } from '../../../src-main/proofs/written/pages';
import { SAMPLES } from './samples';

async function written(name, misere = false) {
  const spec = { ...rulesSpec(SAMPLES[name] ?? name), misere };
  const { strategy } = await findPattern({ spec }, UNWATCHED);
  return sizeProofOf({ spec, strategy }).written;
}

const wordsOf = ({ blocks }) => blocks.map(({ text = '' }) => plainProse(text)).join('\n');

test('what the algebra settles or restates is true wherever its suppositions are', () => {
  const random = seededRandom(1);
  const pick = (items) => items[random(items.length)];
  const game = new CounterGame(rulesSpec('start a = 1, b = 1\nmove go: a = a - 1'));
  const symbols = new Symbols(game);
  const points = smallPoints(game, [12, 12]);
  const number = (depth = 2) =>
    depth === 0
      ? pick(['a', 'b', 'a', 'b', '1', '2', '3'])
      : pick([
          'X',
          '(X + X)',
          '(X - X)',
          '(2 * X)',
          'min(X, X)',
          'max(X, X)',
          '(X mod 2)',
          '(X mod 4)',
        ]).replace(/X/g, () => number(depth - 1));
  const condition = () =>
    pick([
      'X = X',
      'X < X',
      'X >= X',
      'X != X',
      'X mod 2 = 1',
      'X mod 4 = 2',
      'X mod 2 = X mod 2',
      'X in {1, 2}',
    ]).replace(/X/g, () => number(pick([0, 1, 2])));
  const calculations = {
    ...ARITHMETIC,
    ...ORDER,
    ...EXTREMES,
    '=': areEqual,
    in: (member, set) => contains(set, member),
    not: (p) => !p,
    negative: (x) => 0 - x,
  };
  const valueOf = (formula, point) => {
    if ('known' in formula) return formula.known;
    const values = formula.args.map((part) => valueOf(part, point));
    return values.length > 0 ? calculations[formula.op](...values) : point[game.names.indexOf(formula.op)];
  };

  let settled = 0;
  for (let trial = 0; trial < 1500; trial++) {
    const texts = [condition(), condition(), condition()];
    const [asked, ...supposed] = texts.map((text) => symbols.read(text));
    const algebra = new Algebra([...symbols.bounds(), ...supposed]);
    const truth = algebra.truth(asked);
    const restated = algebra.restated(asked);
    const wrong = points.find((point) => {
      const value = valueOf(asked, point);
      return (
        supposed.every((each) => valueOf(each, point)) &&
        (valueOf(restated, point) !== value || truth === !value)
      );
    });
    expect(wrong, texts.join('; ')).toBeUndefined();
    if (truth !== undefined) settled++;
  }
  expect(settled).toBeGreaterThan(300);
});

test.each([
  [[2, 4, 7], false],
  [[2, 5], true],
  [[1, 4, 5], false],
])('every reply in the tables for taking %j wins, misère %s', async (amounts, misere) => {
  const { steps } = await written(`start n = 9\nmove take k in {${amounts}}: n = n - k`, misere);
  const loses = [];
  for (let n = 0; n < 300; n++)
    loses[n] = n < amounts[0] ? !misere : amounts.every((amount) => amount > n || !loses[n - amount]);
  const from = Number(/n ≥ (\d+)/.exec(wordsOf(steps[2]))?.[1] ?? 0);
  const tables = steps[2].blocks.filter(({ kind }) => kind === 'table');
  for (let n = amounts[0]; n < 300; n++) {
    if (loses[n]) continue;
    const [heads, takes] = tables.find(
      ({ rows }) => plainProse(rows[0][0]).includes('mod') === n >= from,
    ).rows;
    const modulus = Number(/\d+/.exec(plainProse(heads[0]))?.[0] ?? Infinity);
    expect(loses[n - takes[heads.indexOf(String(n % modulus))]], `n = ${n}`).toBe(true);
  }
});

test('a counter that moves only reset is tabled, though no rule bounds it, and every reply wins', async () => {
  const { steps } = await written(
    'start n = 21, last = 0\nmove take k in {1, 3, 4} where k != last: n = n - k, last = k',
  );
  const loses = (n, last) => [1, 3, 4].every((k) => k > n || k === last || !loses(n - k, k));
  const replies = new Map(
    steps[2].blocks
      .filter(({ kind }) => kind === 'table')
      .flatMap(({ rows: [heads, takes] }) => heads.map((head, column) => [head, Number(takes[column])])),
  );
  for (let n = 0; n < 20; n++)
    for (let last = 0; last < 9; last++) {
      const k = replies.get(`(${n % 5}, ${last < 5 ? last : '5+'})`);
      expect(k !== undefined && k <= n && k !== last && loses(n - k, k)).toBe(!loses(n, last));
    }
});

test.each([
  ['no-repeat', 'A dash is a move that is not allowed.'],
  ['king', 'none of those is losing'],
  ['two-row-chomp', 'only if bottom = k + 1, and so only if top = k. But 0 ≤ k ≤ top − 1.'],
  ['empty-and-divide', 'only if k is odd and k is even, which cannot be.'],
  ['start n = 90\nmove take k in 1..28: n = n - k', 'only if k mod 29 = 0. But 1 ≤ k ≤ 28.'],
  ['start t = 0\nmove add k in 1..4: t = t + k\nwin if t >= 23', 'wins at once, such as 19, 20, 21 or 22,'],
])('the proof for %j shows its arithmetic, on one page', async (name, words) => {
  const proof = await written(name);
  expect(wordsOf(proof.steps[1])).toContain(words);
  const handout = writtenHandout(undefined, proof, { title: 'T', palette: 'colour', notes: [] });
  expect(handoutPages(handout, 'a4')).toHaveLength(1);
  expect(handoutHtml(handout)).toContain('Proved for every');
});
