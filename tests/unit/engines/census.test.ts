import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { CancelledError, InputError, OutOfReachError } from '../../../src-main/base/errors';
import { UNWATCHED } from '../../../src-main/base/work';
import { rootedCode } from '../../../src-main/games/thrones/lab/canonical';
import { censusCsv, CensusTaker, takeCensus } from '../../../src-main/games/thrones/lab/census';
import { forEachTournament } from '../../../src-main/games/thrones/lab/enumerate';
import { membersOf } from '../../../src-main/games/thrones/lab/tally';
import { Batch } from '../../../src-main/games/thrones/solver/batch';
import { everyone, fromTriangle, randomTournament, tournamentOf } from './instances';
import { referenceSolver } from './thrones-reference';
import { GENTOURNG } from './tools';

const canonical = (beats: Uint32Array) =>
  Math.min(...Array.from(beats, (_, root) => rootedCode(beats, root)));

function enumerated(vertices: number) {
  const found: Uint32Array[] = [];
  forEachTournament(vertices, (beats) => found.push(beats.slice()), UNWATCHED);
  return found;
}

describe('enumeration', () => {
  it('finds the counts of OEIS A000568', () => {
    const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
      (vertices) => takeCensus({ vertices, rules: 'any' }, UNWATCHED).total,
    );
    expect(counts).toEqual([1, 1, 2, 4, 12, 56, 456, 6880, 191_536]);
  });

  it('finds the same classes as gentourng', ({ skip }) => {
    if (!GENTOURNG) return skip("nauty's gentourng is not installed");
    const theirs = execFileSync(GENTOURNG, ['-q', '8'], { encoding: 'utf8' }).trim().split('\n');
    const ours = new Set(enumerated(8).map(canonical));
    expect(ours.size).toBe(theirs.length);
    expect(theirs.filter((line) => !ours.delete(canonical(fromTriangle(line))))).toEqual([]);
  });

  it('stops when told to, or when cancelled', () => {
    let visits = 0;
    forEachTournament(10, () => (++visits === 700 ? 'stop' : undefined), UNWATCHED);
    expect(visits).toBe(700);
    const report = (fraction: number) => {
      if (fraction > 0.001) throw new CancelledError();
    };
    expect(() => forEachTournament(10, () => undefined, { report })).toThrow(CancelledError);
  });

  it('refuses sizes that it cannot list', () => {
    expect(() => enumerated(0)).toThrow(InputError);
    expect(() => enumerated(11)).toThrow(OutOfReachError);
  });
});

const PUBLISHED = {
  kings: [
    [1, 1],
    [2, 1, 1],
    [5, 4, 1, 2],
    [19, 7, 22, 2, 6],
    [108, 212, 44, 81, 7, 4],
    [1746, 524, 3424, 312, 848, 21, 5],
  ],
  any: [
    [1, 1],
    [2, 0, 2],
    [5, 7],
    [17, 0, 39],
    [102, 354],
    [1733, 5, 5142],
  ],
};

describe.each(['kings', 'any'] as const)('the census under %s', (rules) => {
  it('has the known Grundy values for 3 to 8 vertices', () => {
    PUBLISHED[rules].forEach((counts, index) => {
      const { grundy, winner, total } = takeCensus({ vertices: index + 3, rules }, UNWATCHED);
      expect(grundy).toEqual(Object.fromEntries([...counts.entries()].filter(([, count]) => count > 0)));
      expect(winner).toEqual({ 1: total - counts[0], 2: counts[0] });
    });
  });

  it('solves each lane of a batch as the reference does', () => {
    for (const vertices of [12, 1, 2, 3, 7, 10, 11]) {
      const batch = new Batch(vertices);
      const tournaments = Array.from({ length: vertices < 10 ? 128 : 9 }, (_, seed) =>
        randomTournament(vertices, seed, 50 + (seed % 3) * 15),
      );
      tournaments.forEach((beats) => batch.add(beats));
      const { grundy, kings, topScore } = batch.solve(rules);
      tournaments.forEach((beats, lane) => {
        const reference = referenceSolver(beats, rules);
        expect([grundy[lane], kings[lane], topScore[lane]]).toEqual([
          reference.grundy(everyone(beats)),
          reference.kings(everyone(beats)).length,
          Math.max(...beats.map((beaten) => beaten.toString(2).replaceAll('0', '').length)),
        ]);
      });
    }
  });

  it('lists the tournaments behind a bar, a page at a time', async () => {
    const bar = { sizes: [7], rules, by: 'winner', against: '', condition: '', row: '2', limit: 51 };
    const pages = await Promise.all([0, 51, 102].map((offset) => membersOf({ ...bar, offset }, UNWATCHED)));
    const members = pages.flat().map(({ triangle }) => triangle);
    expect(pages.map((page) => page.length)).toEqual([51, 51, rules === 'kings' ? 6 : 0]);
    expect(new Set(members).size).toBe(PUBLISHED[rules][4][0]);
    expect(members.filter((line) => referenceSolver(fromTriangle(line), rules).grundy(127) !== 0)).toEqual(
      [],
    );
  });
});

it('counts the kings of all labelled tournaments as OEIS A123553 does', () => {
  const totals = [2, 3, 4, 5, 6].map((vertices) => {
    const taker = new CensusTaker({ rules: 'kings' });
    for (let code = 0; code < 2 ** ((vertices * (vertices - 1)) / 2); code++) {
      let pair = 0;
      taker.add(tournamentOf(vertices, () => ((code >> pair++) & 1) === 1));
    }
    return Object.entries(taker.finish().kings).reduce(
      (sum, [kings, count]) => sum + Number(kings) * count,
      0,
    );
  });
  expect(totals).toEqual([2, 12, 128, 2680, 109_824]);
});

it('writes the census as CSV', () => {
  const lines = censusCsv(takeCensus({ vertices: 3, rules: 'kings' }, UNWATCHED)).split('\r\n');
  expect(lines.slice(0, 3)).toEqual([
    'Rules,Measure,Value,Tournaments',
    'kings,Grundy value,0,1',
    'kings,Grundy value,1,1',
  ]);
  expect(lines).toContain('kings,Kings,3,1');
});
