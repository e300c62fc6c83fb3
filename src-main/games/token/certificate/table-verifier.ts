import type { Value } from '../../../core/value';
import { demand, shaped, type Verifier } from '../../../proofs/certificate/verifier';
import type { TokenRules } from './rules';
import { TABLE_STEP, type TableStep } from './schema';

type Row = readonly bigint[];

/** Backward induction: V(0, i) = 0, and V(k, i) is the greatest w(i, j) − V(k − 1, j). */
export class TableVerifier implements Verifier {
  /** The rows up to this one are proved. */
  private plies = 0n;
  private last: Row;
  private margin?: bigint;

  constructor(
    private readonly rules: TokenRules,
    private readonly tick: () => void,
  ) {
    this.last = rules.spec.names.map(() => 0n);
    this.advance(0n, () => this.last);
  }

  accept(json: unknown): void {
    const step = shaped(TABLE_STEP, json);
    const from = BigInt(step.kind === 'row' ? step.plies : step.from);
    demand(from === this.plies + 1n, `The row for ${this.plies + 1n} plies must come next.`);
    if (step.kind === 'periodic') return this.acceptPeriodic(from, step);
    const row = this.row(step.values);
    this.follows(from, this.last, row);
    this.advance(from, () => row);
  }

  conclude(): Value {
    demand(
      this.margin !== undefined,
      `The table stops at ${this.plies} plies, before the start of the game.`,
    );
    return { result: this.margin > 0n ? 1 : 2 };
  }

  /**
   * Claims V(from + t × period + r, i) = base[r][i] + t × drift[r][i]. For one r, the worth of every move is then
   * linear in t. So a move that is best, and gives the claimed value, at the first t and the last does so between.
   */
  private acceptPeriodic(from: bigint, step: Extract<TableStep, { kind: 'periodic' }>): void {
    const base = step.base.map((row) => this.row(row));
    const drift = step.drift.map((row) => this.row(row));
    const period = BigInt(base.length);
    const to = BigInt(step.to);
    demand(period > 0n && drift.length === base.length, 'Each row of the period needs a base and a drift.');
    const length = to - from + 1n;
    demand(length % period === 0n && length >= 2n * period, 'The stretch must be two or more whole periods.');
    const at = (plies: bigint): Row => {
      const t = (plies - from) / period;
      const r = Number((plies - from) % period);
      return base[r].map((value, i) => value + t * drift[r][i]);
    };

    this.follows(from, this.last, at(from));
    for (let first = from + 1n; first <= from + period; first++) {
      const last = to - ((to - first) % period);
      const early = this.follows(first, at(first - 1n), at(first));
      const late = this.follows(last, at(last - 1n), at(last));
      const changed = early.findIndex((moves, i) => {
        const stillBest = new Set(late[i]);
        return !moves.some((move) => stillBest.has(move));
      });
      demand(
        changed < 0,
        `No one move from ${this.rules.spec.names[changed]} is best at both ${first} and ${last} plies.`,
      );
    }
    this.advance(to, at);
  }

  /** Checks one row against the row before it. Returns the best moves from each vertex. */
  private follows(plies: bigint, previous: Row, row: Row): number[][] {
    const { rules } = this;
    return rules.rewards.map((rewards, i) => {
      this.tick();
      const claim = (): string => `V(${plies}, ${rules.spec.names[i]}) is not ${rules.show(row[i])}`;
      const best: number[] = [];
      for (let j = 0; j < rewards.length; j++) {
        const worth = rewards[j] - previous[j];
        if (j === i || worth < row[i]) continue;
        demand(
          worth === row[i],
          () => `${claim()}: the move to ${rules.spec.names[j]} gives ${rules.show(worth)}.`,
        );
        best.push(j);
      }
      demand(best.length > 0, () => `${claim()}: no move gives that much.`);
      return best;
    });
  }

  private row(values: readonly string[]): Row {
    demand(values.length === this.rules.rewards.length, 'A row needs a value for each vertex.');
    return values.map((value) => this.rules.amount(value));
  }

  private advance(to: bigint, at: (plies: bigint) => Row): void {
    const { moves, start } = this.rules.spec;
    if (2n * moves <= to) this.margin ??= at(2n * moves)[start];
    this.last = at(to);
    this.plies = to;
  }
}
