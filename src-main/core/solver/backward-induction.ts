import { OutOfReachError } from '../../base/errors';
import { add, compare, exactText, multiply, negate, subtract, type Exact } from '../../base/exact';
import { grouped } from '../../base/words';
import type { Work } from '../../base/work';
import { DRAWN, hasGrundyValues, type Move, type Payoffs, type Rules } from '../rules';
import type { Analysis } from '../solved';
import { mex, UNKNOWN, valueOf } from '../value';
import { emptyMemo, MOST_POSITIONS, recall, remember, type Memo } from './memo';

/** The worth of a position from there on: its payoffs leave out any points that have already been collected. */
interface Worth {
  readonly payoffs: Payoffs;
  readonly grundy?: number;
}

/** What the general solver found, as plain data that can cross threads. */
export interface PositionTable {
  /** Key → a place in `worths`. Millions of positions share a few worths. */
  readonly memo: Memo;
  readonly worths: readonly Worth[];
  /** Why only the positions that decide the start are here, if so. */
  readonly shortfall?: string;
}

/** A position whose moves are being tried. */
interface Frame<P> {
  readonly position: P;
  readonly key: string | number;
  readonly moves: Move[];
  /** The places in `worths` of the moves tried so far. */
  readonly tried: number[];
  isSettled: boolean;
}

/** A longer line suggests rules under which a game can go on for ever. */
const LONGEST_LINE = 1_000_000;
const REPORT_EVERY = 4096;

/** Moves `lead` from Player 2's payoff to Player 1's. */
const withLead = ([first, second]: Payoffs, lead: Exact): Payoffs => [
  add(first, lead),
  subtract(second, lead),
];

/** Depth-first search that solves each position once. It keeps its own stack, since lines may be very long. */
class Search<P> {
  private readonly memo = emptyMemo();
  /** Place 0 means "not solved", and is never read. */
  private readonly worths: Worth[] = [{ payoffs: DRAWN }];
  private readonly places = new Map<string, number>();
  private readonly stack: Frame<P>[] = [];

  constructor(
    private readonly rules: Rules<P>,
    /** Whether to skip the remaining moves once one has won. */
    private readonly stopsAtWins: boolean,
    private readonly mostPositions: number,
  ) {}

  run(work: Work, stage: string): PositionTable {
    const { rules, stack, memo } = this;
    this.enter(rules.start, rules.key(rules.start));
    for (let steps = 1; stack.length > 0; steps++) {
      if (steps % REPORT_EVERY === 0) work.report(this.progress, stage);
      const frame = stack[stack.length - 1];
      if (frame.isSettled || frame.tried.length === frame.moves.length) {
        const place = this.settle(frame);
        remember(memo, frame.key, place, this.mostPositions);
        stack.pop();
        if (stack.length > 0) this.record(stack[stack.length - 1], frame.position, place);
        continue;
      }
      const next = rules.play(frame.position, frame.moves[frame.tried.length]);
      const key = rules.key(next);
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
    if (this.stack.length === LONGEST_LINE)
      throw new OutOfReachError(`A line of this game is longer than ${grouped(LONGEST_LINE)} moves.`);
    this.stack.push({ position, key, moves: this.rules.moves(position), tried: [], isSettled: false });
  }

  private record(frame: Frame<P>, next: P, place: number): void {
    const { score } = this.rules;
    const { payoffs } = this.worths[place];
    const gained = score ? subtract(score.lead(next), score.lead(frame.position)) : 0;
    frame.tried.push(gained === 0 ? place : this.placeOf(withLead(payoffs, gained)));
    if (this.stopsAtWins) frame.isSettled = payoffs[this.rules.mover(frame.position) === 1 ? 0 : 1] === 1;
  }

  private settle({ position, moves, tried }: Frame<P>): number {
    const { rules, worths } = this;
    const grundy =
      hasGrundyValues(rules) && !this.stopsAtWins
        ? mex(tried.map((place) => worths[place].grundy))
        : undefined;
    if (moves.length === 0)
      return this.placeOf(
        withLead(rules.payoffs(position), negate(rules.score?.lead(position) ?? 0)),
        grundy,
      );
    const mover = rules.mover(position);
    if (mover === 'chance') {
      const odds = moves.map((move) => rules.odds?.(position, move) ?? 0);
      const average = (side: number): Exact =>
        tried.reduce<Exact>(
          (sum, place, index) => add(sum, multiply(odds[index], worths[place].payoffs[side])),
          0,
        );
      return this.placeOf([average(0), average(1)]);
    }
    // Ties go to the earliest move.
    const best = tried.reduce((a, b) =>
      compare(worths[b].payoffs[mover - 1], worths[a].payoffs[mover - 1]) > 0 ? b : a,
    );
    return grundy === undefined ? best : this.placeOf(worths[best].payoffs, grundy);
  }

  private placeOf(payoffs: Payoffs, grundy?: number): number {
    const name = `${exactText(payoffs[0])} ${exactText(payoffs[1])} ${grundy}`;
    const place = this.places.get(name) ?? this.worths.push({ payoffs, grundy }) - 1;
    this.places.set(name, place);
    return place;
  }
}

const isWinOrLose = (rules: Rules): boolean => rules.stakes === 'win' && !rules.odds;

/** Solves as little as gives the start its result, and the winner a strategy. */
export function solveForResult(rules: Rules, work: Work, most = MOST_POSITIONS): PositionTable {
  return new Search(rules, isWinOrLose(rules), most).run(work, 'Finding the result');
}

/** Solves any finite game: first for its result, which it publishes, and then every position, if they fit in memory. */
export function solveEveryPosition(
  rules: Rules,
  work: Work,
  publish?: (table: PositionTable) => void,
  most = MOST_POSITIONS,
): PositionTable {
  const first = solveForResult(rules, work, most);
  if (!isWinOrLose(rules)) return first;
  publish?.(first);
  try {
    return new Search(rules, false, most).run(work, 'Solving the other positions');
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    return { ...first, shortfall: `${error.message} Only those that decide the result have been solved.` };
  }
}

/** Reads values from a table. Without one, only finished games have values. */
export function tableAnalysis<P>(rules: Rules<P>, table: PositionTable | undefined): Analysis<P> {
  return {
    obstacle: table?.shortfall,
    value(position) {
      const place = table && recall(table.memo, rules.key(position));
      if (place) {
        const { payoffs, grundy } = table.worths[place];
        return valueOf(rules, withLead(payoffs, rules.score?.lead(position) ?? 0), grundy);
      }
      if (rules.moves(position).length > 0) return UNKNOWN;
      return valueOf(rules, rules.payoffs(position), hasGrundyValues(rules) ? 0 : undefined);
    },
  };
}
