// The tables on the statements' cards.
import { counted, defaultNames, displayName, grouped, listed } from '../../../base/words';
import type { Line } from '../../../core/rules';
import type { Facts } from './facts';

/** A tournament worth opening, and the moves to select in it. */
export interface Exhibit {
  readonly title: string;
  readonly triangle: string;
  readonly line: Line;
  readonly text: string;
  readonly action: string;
}

export interface Evidence {
  readonly caption: string;
  readonly columns: readonly string[];
  /** Each starts with its n. */
  readonly rows: readonly (readonly (number | string)[])[];
  readonly note?: string;
  readonly exhibit?: Exhibit;
}

interface Survey {
  add(facts: Facts): void;
  evidence(): Evidence;
}

/** Running totals, a row for each number of vertices. */
class Totals {
  private readonly byVertices = new Map<number, number[]>();

  add(n: number, ...amounts: (number | boolean)[]): void {
    const row = this.byVertices.get(n) ?? amounts.map(() => 0);
    amounts.forEach((amount, column) => (row[column] += Number(amount)));
    this.byVertices.set(n, row);
  }

  get rows(): number[][] {
    return [...this.byVertices].map(([n, row]) => [n, ...row]);
  }
}

const mousleyBound = (m: number, n: number): number => (m > (n - 1) / 2 ? 2 * n - 2 * m - 1 : 2 * m + 1);

function mousley(): Survey {
  const most = new Map<number, number[]>();
  return {
    add({ n, scores, vertices }) {
      const row = most.get(n) ?? vertices.map(() => 0);
      for (const m of scores) row[m] = Math.max(row[m], scores.filter((score) => score === m).length);
      most.set(n, row);
    },
    evidence() {
      const attained = [...most].every(([n, row]) => row.every((found, m) => found === mousleyBound(m, n)));
      return {
        caption: 'The most vertices of score m found in one tournament, out of the f(m, n) allowed',
        columns: ['n', ...Array.from(most.keys(), (n) => `m = ${n - 1}`)],
        rows: [...most].map(([n, row]) => [n, ...row.map((found, m) => `${found} of ${mousleyBound(m, n)}`)]),
        note: attained ? 'In every cell the bound is attained.' : 'In some cell the two numbers differ.',
      };
    },
  };
}

function scoreNMinus2(): Survey {
  const totals = new Totals();
  return {
    add(facts) {
      const { n, scores, hasSource } = facts;
      if (!scores.includes(n - 2)) return;
      const wins = facts.moverWins();
      totals.add(n, !hasSource, !hasSource && wins, hasSource, hasSource && wins);
    },
    evidence: () => ({
      caption: 'Tournaments with a vertex of score n − 2',
      columns: ['n', 'With no source', 'Mover wins, no source', 'With a source', 'Mover wins, source'],
      rows: totals.rows,
      exhibit: {
        title: 'Why “no source” is needed',
        triangle: '111',
        line: [],
        text: 'Here v₂ has score 1 = n − 2. But v₁ is a source, so the game is over before it starts, and the mover has lost.',
        action: 'Open this tournament',
      },
    }),
  };
}

function parityExhibit(facts: Facts, offered: readonly number[]): Exhibit {
  const names = defaultNames(facts.n);
  const list = (vertices: readonly number[]): string => listed(vertices.map((v) => displayName(names[v])));
  const winning = facts.vertices.filter((v) => facts.wins(v));
  return {
    title: 'Smallest counterexample',
    triangle: facts.triangle,
    line: [names[offered[0]]],
    text: `The rule offers ${list(offered)}, but only ${list(winning)} ${winning.length > 1 ? 'win' : 'wins'}.`,
    action: 'Open at the losing move',
  };
}

function parityRule(): Survey {
  const totals = new Totals();
  let exhibit: Exhibit | undefined;
  return {
    add(facts) {
      if (!facts.moverWins()) return;
      const offered = facts.vertices.filter((v) => facts.isParityMove(v));
      const losing = offered.filter((v) => !facts.wins(v));
      const fails = losing.length === offered.length;
      totals.add(facts.n, 1, fails, losing.length > 0);
      if (fails) exhibit ??= parityExhibit(facts, offered);
    },
    evidence: () => ({
      caption: 'How often the rule goes wrong',
      columns: ['n', 'Winning positions', 'No move of the rule wins', 'Some move of the rule loses'],
      rows: totals.rows,
      exhibit,
    }),
  };
}

/** Shares that are closer than this are called alike. */
const SLIGHT_GAP = 0.02;

const percent = (part: number, whole: number): string =>
  whole ? `${((100 * part) / whole).toFixed(1)}%` : '–';

/** A move that ends the game always wins and never has an heir, so counting it would make heirs look harmful. */
function heirs(): Survey {
  const totals = new Totals();
  return {
    add(facts) {
      if (facts.hasSource) return;
      for (const king of facts.vertices.filter((v) => facts.isKing(v))) {
        const ends = facts.scores.some((score, v) => score === facts.n - 2 && facts.beats(king, v));
        const hasHeirs = facts.heirCountOf(king) > 0;
        const wins = facts.wins(king);
        const groups = [ends, !ends && hasHeirs, !ends && !hasHeirs];
        totals.add(facts.n, ...groups.flatMap((isIn) => [isIn && wins, isIn]));
      }
    },
    evidence() {
      const { rows } = totals;
      const total = (column: number): number => rows.reduce((sum, row) => sum + row[column], 0);
      const outOf = (wins: number, moves: number): string => `${grouped(wins)} of ${grouped(moves)}`;
      return {
        caption: 'Winning deletions of a king, out of all',
        columns: ['n', 'Ends the game', 'Goes on, with heirs', 'Share', 'Goes on, without', 'Share'],
        rows: rows.map(([n, endWins, ends, heirWins, withHeirs, otherWins, others]) => [
          n,
          outOf(endWins, ends),
          outOf(heirWins, withHeirs),
          percent(heirWins, withHeirs),
          outOf(otherWins, others),
          percent(otherWins, others),
        ]),
        note:
          total(4) > 0
            ? compareHeirs(total(3), total(4), total(5), total(6))
            : 'No king has an heir in games this small.',
      };
    },
  };
}

function compareHeirs(heirWins: number, withHeirs: number, otherWins: number, others: number): string {
  const first = `Where the game goes on, deleting a king with heirs wins in ${percent(heirWins, withHeirs)} of ${counted(withHeirs, 'case')}`;
  if (others === 0) return `${first}. Every other deletion ends the game.`;
  const gap = heirWins / withHeirs - otherWins / others;
  const upshot =
    Math.abs(gap) < SLIGHT_GAP
      ? 'having heirs says next to nothing about whether a move wins'
      : `a king with heirs is the ${gap > 0 ? 'better' : 'worse'} bet`;
  return `${first}, and deleting one without in ${percent(otherWins, others)} of ${grouped(others)}. So at these sizes ${upshot}.`;
}

/** By statement id. */
export const SURVEYS: Partial<Record<string, () => Survey>> = {
  mousley,
  'score-n-2': scoreNMinus2,
  'parity-rule': parityRule,
  heirs,
};
