import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../../src-main/base/work';
import { Arcs } from '../../../src-main/games/thrones/arcs';
import { fromTriangle } from '../../../src-main/games/thrones/formats/triangle';
import { checkConjecture, checkStatement } from '../../../src-main/games/thrones/lab/claims';
import { forEachTournament } from '../../../src-main/games/thrones/lab/enumerate';
import { Facts } from '../../../src-main/games/thrones/lab/facts';
import { smallInstance } from '../../../src-main/games/thrones/lab/instance';
import { examine } from '../../../src-main/games/thrones/lab/population';
import { STATEMENTS } from '../../../src-main/games/thrones/lab/statements';
import { Trial } from '../../../src-main/games/thrones/lab/trial';
import { parityRuleMoves } from '../../../src-main/games/thrones/parity-rule';
import { members } from '../../../src-main/games/thrones/vertex-set';

const report = (id, upTo = 8, rules = 'kings') => checkStatement({ id, upTo, rules }, UNWATCHED);
const check = (hypothesis, conclusion, upTo = 8) =>
  checkConjecture({ hypothesis, conclusion, upTo, rules: 'kings' }, UNWATCHED);

function triangleOf(n, earlierWins) {
  let triangle = '';
  for (let i = 0; i < n; i++) for (let j = i + 1; j < n; j++) triangle += Number(earlierWins(i, j));
  return triangle;
}

async function verdictOn(triangles, conclusion, rules = 'kings') {
  const trial = new Trial({ hypothesis: '', conclusion });
  for (const triangle of triangles)
    await examine(trial, { tournament: fromTriangle(triangle), rules }, UNWATCHED);
  return trial.verdict;
}

describe('the statements', () => {
  test.each(STATEMENTS.filter(({ kind }) => kind === 'theorem').map(({ id }) => id))('%s holds', (id) => {
    expect(report(id).finding).toMatchObject({ holds: true, examined: 7412, checkedUpTo: 8 });
    const underAny = report(id, 6, 'any').finding;
    expect(underAny.holds && underAny.tested > 0).toBe(true);
  });

  test('Mousley’s bound is attained', () => {
    const { rows, note } = report('mousley').evidence;
    expect(rows[7]).toEqual([8, ...[1, 3, 5, 7, 7, 5, 3, 1].map((f) => `${f} of ${f}`)]);
    expect(note).toContain('attained');
  });

  test('score n − 2 wins without a source, and never with one', async () => {
    const { rows, exhibit } = report('score-n-2').evidence;
    for (const [, without, wins, withSource, winsWithSource] of rows) {
      expect([wins, withSource > 0, winsWithSource]).toEqual([without, true, 0]);
    }
    const shown = await verdictOn([exhibit.triangle], 'winner = 2 and some v: score(v) = n - 2');
    expect(shown.holds).toBe(true);
  });

  test('the parity rule fails from 6 vertices', async () => {
    const { finding, evidence } = report('parity-rule');
    expect(evidence.rows).toEqual([
      [3, 1, 0, 0],
      [4, 2, 0, 0],
      [5, 7, 0, 0],
      [6, 37, 1, 3],
      [7, 348, 41, 101],
      [8, 5134, 1268, 2136],
    ]);
    expect(finding.counterexample).toEqual({
      vertices: 6,
      triangle: evidence.exhibit.triangle,
      culprits: [],
    });
    const shape = 'count(v: parityMove(v)) = 3 and count(v: wins(v)) = 1 and no v: parityMove(v) and wins(v)';
    expect((await verdictOn([evidence.exhibit.triangle, '110001101110111'], shape)).holds).toBe(true);
    const arcs = new Arcs(fromTriangle(evidence.exhibit.triangle));
    expect(parityRuleMoves(arcs, arcs.all).map((v) => `v${v + 1}`)).toContain(evidence.exhibit.line[0]);
  });

  test('the heirs table, where it is small enough to do on paper', () => {
    expect(report('heirs', 4).evidence.rows).toEqual([
      [3, '3 of 3', '0 of 0', '–', '0 of 0', '–'],
      [4, '5 of 5', '0 of 1', '0.0%', '0 of 0', '–'],
    ]);
  });

  test('the heirs table counts moves that end the game apart, and says what it shows', () => {
    const { rows, note } = report('heirs').evidence;
    expect(rows.slice(-3)).toEqual([
      [6, '48 of 48', '2 of 45', '4.4%', '2 of 81', '2.5%'],
      [7, '292 of 292', '58 of 452', '12.8%', '138 of 1,098', '12.6%'],
      [8, '3,008 of 3,008', '1,048 of 7,733', '13.6%', '3,123 of 23,937', '13.0%'],
    ]);
    expect(note).toMatch(/13\.5%.*13\.0%.*next to nothing/);
  });

  test('a word given the wrong number of vertices says how many it takes', () => {
    expect(() => check('', 'all v: maxScore(v) > 0')).toThrow(
      '“maxScore” takes no argument. Write “maxScore”.',
    );
  });
});

describe('a conjecture', () => {
  test('is tested on those that meet its hypothesis', () => {
    // Strong tournaments on 1 to 8 vertices: 1, 0, 1, 1, 6, 35, 353, 6008. Regular ones: 1, 1, 1, 3.
    expect(check('strong', 'n = 1 or kings >= 3').summary).toBe(
      'Holds for all 6,405 tested, checked up to n = 8.',
    );
    expect(check('regular', 'kings = n')).toMatchObject({ holds: true, tested: 6 });
  });

  test('gets a smallest counterexample', () => {
    expect(check('', 'grundy < 5')).toMatchObject({
      holds: false,
      checkedUpTo: 7,
      counterexample: { vertices: 7 },
    });
    expect(check('', 'n > 1').counterexample).toEqual({ vertices: 1, triangle: '', culprits: [] });
  });

  test('says when its hypothesis matched nothing', () => {
    expect(check('kings = 2', 'false', 5)).toMatchObject({
      tested: 0,
      summary: expect.stringContaining('matched nothing among 20 tournaments'),
    });
  });

  test('finds the smallest counterexample of a stream, wherever it comes', async () => {
    const { counterexample, tested } = await verdictOn(['110111', '111', '101', '101111'], 'kings = 1');
    expect([counterexample.triangle, tested]).toEqual(['101', 4]);
  });

  test('reads the thesis’s Figure 4.6', async () => {
    const figure = 'grundy = 2 and count(v: valueAfter(v) = 0) = 1 and count(v: valueAfter(v) = 1) = 5';
    expect((await verdictOn(['111000110010011'], figure, 'any')).holds).toBe(true);
  });

  test('solves a large tournament only if it must', async () => {
    const rotational = (n) => triangleOf(n, (i, j) => j - i <= n / 2);
    expect((await verdictOn([rotational(41)], 'regular and strong and kings = 41')).holds).toBe(true);
    expect((await verdictOn([rotational(19)], 'winner = 1 iff some v: wins(v)')).tested).toBe(1);
    expect(await verdictOn([rotational(41)], 'grundy = 0')).toMatchObject({ examined: 0, outOfReach: 1 });
  });
});

test('the facts agree with the explorer’s analysis on every tournament of 7 vertices', () => {
  const visit = (masks) => {
    const facts = new Facts(smallInstance(masks, { rules: 'kings' }));
    const arcs = new Arcs(fromTriangle(facts.triangle));
    const those = (test) => facts.vertices.filter(test);
    expect(those((v) => facts.isKing(v))).toEqual(arcs.kings(arcs.all));
    expect(those((v) => facts.isParityMove(v))).toEqual(parityRuleMoves(arcs, arcs.all));
    expect(those((v) => facts.components[v] === 1)).toEqual(members(arcs.topComponent(arcs.all)));
    const heirs = arcs.heirs(arcs.all);
    for (const x of facts.vertices) expect(those((y) => facts.isHeir(y, x))).toEqual(heirs.get(x) ?? []);
  };
  forEachTournament(7, visit, UNWATCHED);
  expect.assertions(456 * 10);
});

test('the kings of all labelled tournaments add up to OEIS A123553', () => {
  const total = (n) => {
    let kings = 0;
    for (let bits = 0; bits < 2 ** ((n * (n - 1)) / 2); bits++) {
      const masks = new Uint32Array(n);
      for (let i = 0, pair = 0; i < n; i++) {
        for (let j = i + 1; j < n; j++, pair++) {
          if ((bits >> pair) & 1) masks[i] |= 1 << j;
          else masks[j] |= 1 << i;
        }
      }
      kings += new Facts(smallInstance(masks, { rules: 'kings' })).kingCount;
    }
    return kings;
  };
  expect([2, 3, 4, 5, 6].map(total)).toEqual([2, 12, 128, 2680, 109824]);
});
