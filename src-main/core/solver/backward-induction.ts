// Backward induction over positions, for any finite game: with a payoff for each player, chance, or points collected on the way.
//
// The search goes depth first, and solves a position once all its moves are solved. The mover takes the best of them, and
// chance their average. Positions that are equal, or images of each other, are solved once. Each is stored only as the
// index of its worth, since millions of positions share a few worths. Where the rules give keys `withoutTurn`, a worth
// is stored as if Player 1 were to move.
//
// In written rules, the positions on the stack are marked in the table. Meeting one again shows a cycle, and the game
// goes to retrograde analysis instead.
import { InputError } from '../../base/errors';
import { add, compare, exactText, negate, subtract, type Exact } from '../../base/exact';
import type { Work } from '../../base/work';
import { hasEnded, hasGrundyValues, successorsOf, swapped, type Payoffs, type Rules } from '../rules';
import type { Analysis } from '../solved';
import { canonicalKey } from '../symmetry';
import { addWeighted, compareFor, mex, UNKNOWN } from '../value';
import { valueKindOf, valueOf } from '../values/all';
import { PAYOFF_MUST_END } from '../words';
import { Budget, checkLine, lineAt, lineText, located, SECONDS } from './limits';
import { emptyMemo, MOST_POSITIONS, recall, remember, type PositionTable, type Worth } from './memo';
import { solveBackwards } from './retrograde';

/** A position whose moves are being tried. */
interface Frame<P> {
  readonly position: P;
  readonly key: string | number;
  readonly successors: P[];
  /** The places in `worths` of the moves tried so far. */
  readonly tried: number[];
}

const REPORT_EVERY = 4096;
/** No place in `worths` is as high. */
const ON_STACK = 2 ** 30 - 1;
/** For packing a worth into one number: a Grundy value is below the first, and a result is one of three. */
const GRUNDY_VALUES = 2 ** 20;
const RESULTS = 3;

/** Moves `lead` from Player 2's payoff to Player 1's. */
const withLead = (payoffs: Payoffs, lead: Exact): Payoffs =>
  lead === 0 ? payoffs : [add(payoffs[0], lead), subtract(payoffs[1], lead)];

function tableKey<P>(rules: Rules<P>, position: P): string | number {
  const key = canonicalKey(rules, position);
  return rules.withoutTurn ? rules.withoutTurn(key) : key;
}

/** Turns a position's payoffs into those that are stored for it, and back. */
const turned = <P>(rules: Rules<P>, position: P, payoffs: Payoffs): Payoffs =>
  rules.withoutTurn && rules.mover(position) === 2 ? swapped(payoffs) : payoffs;

/** It keeps its own stack, since lines may be very long. */
class PositionSolver<P> {
  private readonly memo = emptyMemo();
  private readonly worths: Worth[] = new Array<Worth>(1);
  private readonly places = new Map<string | number, number>();
  private readonly stack: Frame<P>[] = [];
  private readonly budget: Budget;

  constructor(
    private readonly rules: Rules<P>,
    private readonly work: Work,
    private readonly mostPositions: number,
  ) {
    this.budget = new Budget(rules, SECONDS.table, () => this.report());
  }

  /** Undefined for a game that can repeat. */
  run(): PositionTable | undefined {
    try {
      return this.search();
    } catch (error) {
      throw located(error, this.rules, this.line);
    }
  }

  /** The places of the moves that are being tried. */
  private get line(): number[] {
    return this.stack.flatMap(({ tried, successors }) =>
      tried.length < successors.length ? tried.length : [],
    );
  }

  private search(): PositionTable | undefined {
    const { rules, stack, memo } = this;
    this.enter(rules.start, tableKey(rules, rules.start));
    for (let steps = 1; stack.length > 0; steps++) {
      if (steps % REPORT_EVERY === 0) this.report();
      const frame = stack[stack.length - 1];
      if (frame.tried.length === frame.successors.length) {
        const place = this.settle(frame);
        remember(memo, frame.key, place, this.mostPositions);
        stack.pop();
        this.budget.hold(-frame.successors.length, frame.key);
        if (stack.length > 0) this.record(stack[stack.length - 1], frame.position, place);
        continue;
      }
      const next = frame.successors[frame.tried.length];
      const key = tableKey(rules, next);
      const place = recall(memo, key);
      if (place === ON_STACK) return this.checkCycle(key);
      if (place) this.record(frame, next, place);
      else this.enter(next, key);
    }
    return { memo, worths: this.worths };
  }

  private checkCycle(key: string | number): undefined {
    const { rules, stack } = this;
    if (valueKindOf(rules).isResultOnly) return;
    const line = lineAt(rules, rules.start, this.line);
    const first = stack.findIndex((frame) => frame.key === key);
    const where = first > 0 ? `After ${lineText(line.slice(0, first))}` : 'From the start';
    throw new InputError(
      `${PAYOFF_MUST_END} ${where}, playing ${lineText(line.slice(first))} brings back the same position.`,
    );
  }

  /** Progress is the share of the first few levels that is done. */
  private report(): void {
    const progress = this.stack
      .slice(0, 4)
      .reduceRight((below, { tried, successors }) => (tried.length + below) / (successors.length || 1), 0);
    this.work.report(progress, 'Solving every position');
  }

  private enter(position: P, key: string | number): void {
    const { rules, budget } = this;
    checkLine(this.stack.length);
    budget.tick();
    const successors = successorsOf(rules, position);
    budget.hold(successors.length, key);
    budget.keep(key);
    if (rules.written) remember(this.memo, key, ON_STACK, this.mostPositions);
    this.stack.push({ position, key, successors, tried: [] });
  }

  private record(frame: Frame<P>, next: P, place: number): void {
    const { score } = this.rules;
    const gained = score ? subtract(score.lead(next), score.lead(frame.position)) : 0;
    frame.tried.push(gained === 0 ? place : this.placeOf(withLead(this.worths[place].payoffs, gained)));
  }

  private settle({ position, tried }: Frame<P>): number {
    const { rules, worths } = this;
    const grundy = hasGrundyValues(rules) ? mex(tried.map((place) => worths[place].grundy)) : undefined;
    if (tried.length === 0)
      return this.placeOf(
        withLead(turned(rules, position, rules.payoffs(position)), negate(rules.score?.lead(position) ?? 0)),
        grundy,
        valueKindOf(rules).isResultOnly ? 0 : undefined,
      );
    // If Player 1 is to move next, the move is Player 2's.
    const mover = rules.withoutTurn ? 2 : rules.mover(position);
    if (mover === 'chance') {
      let average: Payoffs = [];
      for (const [index, move] of rules.moves(position).entries())
        average = addWeighted(average, rules.odds?.(position, move) ?? 0, worths[tried[index]].payoffs);
      return this.placeOf(average);
    }
    // Ties go to the quickest win or the slowest loss, and then to the earliest move.
    const best = tried.reduce((a, b) => {
      if (a === b) return a;
      const own = worths[a].payoffs[mover - 1];
      const delay = (worths[b].length ?? 0) - (worths[a].length ?? 0);
      const gain = compareFor(mover, worths[b].payoffs, worths[a].payoffs) || -compare(own, 0) * delay;
      return gain > 0 ? b : a;
    });
    const { payoffs, length } = worths[best];
    if (length === undefined) return best;
    return this.placeOf(
      rules.withoutTurn ? swapped(payoffs) : payoffs,
      grundy,
      payoffs[0] === 0 ? 0 : length + 1,
    );
  }

  private placeOf(payoffs: Payoffs, grundy?: number, length?: number): number {
    // A win, a draw or a loss has a number for a name, which is much quicker to make.
    const name =
      length === undefined
        ? payoffs.map(exactText).join(' ')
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
  new PositionSolver(rules, work, most).run() ?? solveBackwards(rules, work, most);

/** Reads values from a table. Without one, only finished games have values. */
export function tableAnalysis<P>(rules: Rules<P>, table: PositionTable | undefined): Analysis<P> {
  function worthOf(position: P): Worth | undefined {
    if (table?.canRepeat) return table.worths[recall(table.memo, canonicalKey(rules, position))];
    const worth = table?.worths[recall(table.memo, tableKey(rules, position))];
    return worth && rules.withoutTurn ? { ...worth, payoffs: turned(rules, position, worth.payoffs) } : worth;
  }
  return {
    length: (position) => worthOf(position)?.length || undefined,
    value(position) {
      const worth = worthOf(position);
      if (worth)
        return valueOf(rules, withLead(worth.payoffs, rules.score?.lead(position) ?? 0), worth.grundy);
      if (!hasEnded(rules, position)) return UNKNOWN;
      return valueOf(rules, rules.payoffs(position), hasGrundyValues(rules) ? 0 : undefined);
    },
  };
}
