// Backward induction over positions, for any finite game: with payoff pairs, chance, or points collected on the way.
//
// The search goes depth first, and solves a position once all its moves are solved. The mover takes the best of them, and
// chance their average. Positions that are equal, or images of each other, are solved once. Each is stored only as the
// index of its worth, since millions of positions share a few worths.
import { add, compare, exactText, negate, subtract, type Exact } from '../../base/exact';
import type { Work } from '../../base/work';
import { hasGrundyValues, type Move, type Payoffs, type Rules } from '../rules';
import type { Analysis } from '../solved';
import { canonicalKey } from '../symmetry';
import { addWeighted, compareFor, mex, UNKNOWN } from '../value';
import { valueKindOf, valueOf } from '../values/all';
import { checkLine, emptyMemo, MOST_POSITIONS, recall, remember, type Memo } from './memo';

/** The worth of a position from there on: its payoffs leave out any points that have already been collected. */
interface Worth {
  readonly payoffs: Payoffs;
  readonly grundy?: number;
  /** In a game that is won: how many moves are left, if the winner hurries and the loser delays. */
  readonly length?: number;
}

/** Every position's worth, as plain data that can cross threads. */
export interface PositionTable {
  /** Key → a place in `worths`. */
  readonly memo: Memo;
  readonly worths: readonly Worth[];
}

/** A position whose moves are being tried. */
interface Frame<P> {
  readonly position: P;
  readonly key: string | number;
  readonly moves: Move[];
  /** The places in `worths` of the moves tried so far. */
  readonly tried: number[];
}

const REPORT_EVERY = 4096;
/** For packing a worth into one number: a Grundy value is below the first, and a result is one of three. */
const GRUNDY_VALUES = 2 ** 20;
const RESULTS = 3;

/** Moves `lead` from Player 2's payoff to Player 1's. */
const withLead = ([first, second]: Payoffs, lead: Exact): Payoffs => [
  add(first, lead),
  subtract(second, lead),
];

/** It keeps its own stack, since lines may be very long. */
class PositionSolver<P> {
  private readonly memo = emptyMemo();
  /** Place 0 means "not solved", and stays empty. */
  private readonly worths: Worth[] = new Array<Worth>(1);
  private readonly places = new Map<string | number, number>();
  private readonly stack: Frame<P>[] = [];

  constructor(
    private readonly rules: Rules<P>,
    private readonly mostPositions: number,
  ) {}

  run(work: Work): PositionTable {
    const { rules, stack, memo } = this;
    this.enter(rules.start, canonicalKey(rules, rules.start));
    for (let steps = 1; stack.length > 0; steps++) {
      if (steps % REPORT_EVERY === 0) work.report(this.progress, 'Solving every position');
      const frame = stack[stack.length - 1];
      if (frame.tried.length === frame.moves.length) {
        const place = this.settle(frame);
        remember(memo, frame.key, place, this.mostPositions);
        stack.pop();
        if (stack.length > 0) this.record(stack[stack.length - 1], frame.position, place);
        continue;
      }
      const next = rules.play(frame.position, frame.moves[frame.tried.length]);
      const key = canonicalKey(rules, next);
      const place = recall(memo, key);
      if (place) this.record(frame, next, place);
      else this.enter(next, key);
    }
    return { memo, worths: this.worths };
  }

  /** The share of the first few levels that is done. */
  private get progress(): number {
    return this.stack
      .slice(0, 4)
      .reduceRight((below, { tried, moves }) => (tried.length + below) / (moves.length || 1), 0);
  }

  private enter(position: P, key: string | number): void {
    checkLine(this.stack.length);
    this.stack.push({ position, key, moves: this.rules.moves(position), tried: [] });
  }

  private record(frame: Frame<P>, next: P, place: number): void {
    const { score } = this.rules;
    const { payoffs } = this.worths[place];
    const gained = score ? subtract(score.lead(next), score.lead(frame.position)) : 0;
    frame.tried.push(gained === 0 ? place : this.placeOf(withLead(payoffs, gained)));
  }

  private settle({ position, moves, tried }: Frame<P>): number {
    const { rules, worths } = this;
    const grundy = hasGrundyValues(rules) ? mex(tried.map((place) => worths[place].grundy)) : undefined;
    if (moves.length === 0)
      return this.placeOf(
        withLead(rules.payoffs(position), negate(rules.score?.lead(position) ?? 0)),
        grundy,
        valueKindOf(rules).isResultOnly ? 0 : undefined,
      );
    const mover = rules.mover(position);
    if (mover === 'chance') {
      let average: Payoffs = [0, 0];
      for (const [index, move] of moves.entries())
        average = addWeighted(average, rules.odds?.(position, move) ?? 0, worths[tried[index]].payoffs);
      return this.placeOf(average);
    }
    // Ties go to the quickest win or the slowest loss, and then to the earliest move.
    const best = tried.reduce((a, b) => {
      const own = worths[a].payoffs[mover - 1];
      const delay = (worths[b].length ?? 0) - (worths[a].length ?? 0);
      const gain = compareFor(mover, worths[b].payoffs, worths[a].payoffs) || -compare(own, 0) * delay;
      return gain > 0 ? b : a;
    });
    const { payoffs, length } = worths[best];
    return length === undefined ? best : this.placeOf(payoffs, grundy, payoffs[0] === 0 ? 0 : length + 1);
  }

  private placeOf(payoffs: Payoffs, grundy?: number, length?: number): number {
    // A win, a draw or a loss has a number for a name, which is much quicker to make.
    const name =
      length === undefined
        ? `${exactText(payoffs[0])} ${exactText(payoffs[1])}`
        : (length * GRUNDY_VALUES + (grundy ?? 0)) * RESULTS + Number(payoffs[0]);
    let place = this.places.get(name);
    if (place === undefined) {
      place = this.worths.length;
      this.worths.push({ payoffs, grundy, length });
      this.places.set(name, place);
    }
    return place;
  }
}

export const solveEveryPosition = (rules: Rules, work: Work, most = MOST_POSITIONS): PositionTable =>
  new PositionSolver(rules, most).run(work);

/** Reads values from a table. Without one, only finished games have values. */
export function tableAnalysis<P>(rules: Rules<P>, table: PositionTable | undefined): Analysis<P> {
  const worthOf = (position: P): Worth | undefined =>
    table?.worths[recall(table.memo, canonicalKey(rules, position))];
  return {
    length: (position) => worthOf(position)?.length || undefined,
    value(position) {
      const worth = worthOf(position);
      if (worth)
        return valueOf(rules, withLead(worth.payoffs, rules.score?.lead(position) ?? 0), worth.grundy);
      if (rules.moves(position).length > 0) return UNKNOWN;
      return valueOf(rules, rules.payoffs(position), hasGrundyValues(rules) ? 0 : undefined);
    },
  };
}
