// Retrograde analysis, for a game of win, draw or loss whose positions can repeat (Ströhlein, 1970; Thompson, 1986).
//
// It lists every position and move, and then works backwards from the ends that somebody has won. A position is won
// for its mover as soon as one of its moves is, and lost once all of them are. Each move is looked at once. Positions are
// settled in order of their distance from the end, so a winner who follows those distances always makes progress.
// Whatever is never settled is a draw: from there, each player can keep out of the positions that they would lose.
import type { Work } from '../../base/work';
import { DRAWN, successorsOf, wonBy, type Player, type Rules } from '../rules';
import { canonicalKey } from '../symmetry';
import { resultOf } from '../value';
import { Budget, located, SECONDS } from './limits';
import { emptyMemo, recall, remember, renumber, type PositionTable, type Worth } from './memo';

const BYTES_A_MOVE = 12;
const BYTES_A_POSITION = 48;
const REPORT_EVERY = 65_536;
const STAGE = 'Solving backwards from the ends';

/** Positions are numbered from 0 as they are found, breadth first. The memo holds each number plus 1. */
class MoveGraph<P> {
  readonly memo = emptyMemo();
  /** The moves of position i lead to the `targets` from `starts[i]` up to `starts[i + 1]`. */
  readonly starts = [0];
  targets = new Int32Array(1024);
  readonly movers: Player[] = [];
  /** 0 while nobody is known to win. */
  readonly winners: (Player | 0)[] = [];
  private readonly parents: number[] = [];
  private waiting: P[] = [];
  private readonly budget: Budget;

  constructor(
    private readonly rules: Rules<P>,
    work: Work,
    private readonly most: number,
  ) {
    this.budget = new Budget(rules, SECONDS.table, () =>
      work.report(this.movers.length / this.parents.length, 'Listing every position'),
    );
    try {
      this.numberOf(rules.start);
      while (this.waiting.length > 0) for (const position of this.waiting.splice(0)) this.expand(position);
    } catch (error) {
      throw located(error, rules, this.placesTo(this.movers.length));
    }
  }

  private numberOf(position: P): number {
    const key = canonicalKey(this.rules, position);
    const known = recall(this.memo, key);
    if (known) return known - 1;
    remember(this.memo, key, this.parents.push(this.movers.length), this.most);
    this.waiting.push(position);
    this.budget.hold(1, key);
    return this.parents.length - 1;
  }

  private expand(position: P): void {
    const { rules, budget } = this;
    budget.tick();
    const successors = successorsOf(rules, position);
    // The position is let go, and its key stays.
    budget.take(BYTES_A_POSITION + BYTES_A_MOVE * successors.length - (rules.written?.positionBytes ?? 0));
    let end = this.starts[this.movers.length];
    if (end + successors.length > this.targets.length) {
      const larger = new Int32Array(2 * (end + successors.length));
      larger.set(this.targets);
      this.targets = larger;
    }
    for (const next of successors) this.targets[end++] = this.numberOf(next);
    const result = successors.length === 0 ? resultOf(rules, rules.payoffs(position)) : 'draw';
    this.starts.push(end);
    this.winners.push(result === 'draw' ? 0 : result);
    this.movers.push(rules.mover(position) as Player);
  }

  /** A shortest line to a position, as the places of its moves. */
  private placesTo(position: number): number[] {
    const places: number[] = [];
    for (let at = position; at > 0; at = this.parents[at]) {
      const first = this.starts[this.parents[at]];
      places.push(this.targets.indexOf(at, first) - first);
    }
    return places.reverse();
  }
}

/** The moves into position i come from the `sources` from `firsts[i]` up to `firsts[i + 1]`. */
function reversed<P>({ starts, targets, movers }: MoveGraph<P>): { firsts: Int32Array; sources: Int32Array } {
  const count = movers.length;
  const firsts = new Int32Array(count + 1);
  const sources = new Int32Array(starts[count]);
  for (let move = 0; move < sources.length; move++) firsts[targets[move]]++;
  for (let position = 1; position <= count; position++) firsts[position] += firsts[position - 1];
  for (let source = 0; source < count; source++)
    for (let move = starts[source]; move < starts[source + 1]; move++)
      sources[--firsts[targets[move]]] = source;
  return { firsts, sources };
}

export function solveBackwards(rules: Rules, work: Work, most: number): PositionTable {
  const graph = new MoveGraph(rules, work, most);
  const { memo, starts, movers, winners } = graph;
  const { firsts, sources } = reversed(graph);
  const unrefuted = Int32Array.from(movers, (_, position) => starts[position + 1] - starts[position]);
  const lengths = new Int32Array(movers.length);
  const settled = winners.flatMap((winner, position) => (winner ? position : []));
  for (let done = 0; done < settled.length; done++) {
    if (done % REPORT_EVERY === 0) work.report(done / movers.length, STAGE);
    const position = settled[done];
    const winner = winners[position];
    for (let move = firsts[position]; move < firsts[position + 1]; move++) {
      const source = sources[move];
      if (winners[source] || (movers[source] !== winner && --unrefuted[source] > 0)) continue;
      winners[source] = winner;
      lengths[source] = lengths[position] + 1;
      settled.push(source);
    }
  }

  // After the empty place and the draw come each player's win in 0 moves, then in 1, and so on.
  const worths = new Array<Worth>(1);
  worths.push({ payoffs: DRAWN, length: 0 });
  for (let length = 0; length <= lengths[settled.at(-1) ?? 0]; length++)
    worths.push({ payoffs: wonBy(1), length }, { payoffs: wonBy(2), length });
  renumber(memo, (number) => 1 + winners[number - 1] + 2 * lengths[number - 1]);
  return { memo, worths, canRepeat: true };
}
