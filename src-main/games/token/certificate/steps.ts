import { formatDecimal } from '../../../base/decimal';
import type { CertifiedProof } from '../../../proofs/certificate/write';
import { stretchesOf, valueAt, type TokenTable } from '../solver/value-table';
import type { TokenSpec } from '../spec';
import type { StrategyStep, TableStep } from './schema';

/** A strategy has up to n × n × m cases; the table has n values a row, and may skip most rows. */
const MAX_CASES = 20_000n;

const suitsStrategy = ({ names, moves }: TokenSpec): boolean =>
  BigInt(names.length) ** 2n * moves <= MAX_CASES;

/** The winner's strategy, with a lemma for each position that the loser can come to move from. */
function* strategySteps(spec: TokenSpec, table: TokenTable): Generator<StrategyStep> {
  const { names, rewards, start } = spec;
  const show = (amount: bigint): string => formatDecimal(amount, rewards.scale);
  const reward = (from: number, to: number): bigint => BigInt(rewards.scaled[from * names.length + to]);
  const movesFrom = (from: number): number[] => [...names.keys()].filter((to) => to !== from);
  const written = (from: number, to: number): { move: string; reward: string } => ({
    move: names[to],
    reward: show(reward(from, to)),
  });
  // Ties go to the larger reward, then to the earlier vertex, as in the strategy tree.
  const best = (from: number, plies: bigint): number =>
    movesFrom(from)
      .filter((to) => reward(from, to) - valueAt(table, plies - 1n, to) === valueAt(table, plies, from))
      .reduce((chosen, to) => (reward(from, to) > reward(from, chosen) ? to : chosen));

  const plies = 2n * spec.moves;
  const opening = valueAt(table, plies, start) > 0n ? best(start, plies) : undefined;
  const levels: { plies: bigint; vertices: number[]; replies: number[] }[] = [];
  let vertices = [opening ?? start];
  for (let left = opening === undefined ? plies : plies - 1n; left > 0n; left -= 2n) {
    const replies = left > 1n ? names.map((_, from) => best(from, left - 1n)) : [];
    levels.push({ plies: left, vertices, replies });
    vertices = [...new Set(vertices.flatMap(movesFrom).map((to) => replies[to]))];
  }

  // The end of the game comes first, so that each lemma cites only earlier ones.
  let count = 0;
  let below = new Map<number, number>();
  for (const { plies: left, vertices, replies } of levels.reverse()) {
    for (const vertex of vertices) {
      const cases = movesFrom(vertex).map((to) => ({
        ...written(vertex, to),
        ...(left > 1n && { reply: written(to, replies[to]), lemma: below.get(replies[to]) }),
      }));
      yield {
        kind: 'lemma',
        vertex: names[vertex],
        plies: String(left),
        bound: show(valueAt(table, left, vertex)),
        cases,
      };
    }
    below = new Map(vertices.map((vertex) => [vertex, ++count]));
  }
  if (opening !== undefined) yield { kind: 'opening', ...written(start, opening), lemma: count };
}

/** The rows from 1 ply to 2m. The row for 0 plies needs no proof. */
function* tableSteps({ rewards, moves }: TokenSpec, table: TokenTable): Generator<TableStep> {
  const show = (row: readonly bigint[]): string[] => row.map((value) => formatDecimal(value, rewards.scale));
  const rowStep = (plies: bigint, row: readonly bigint[]): TableStep => ({
    kind: 'row',
    plies: String(plies),
    values: show(row),
  });
  for (const stretch of stretchesOf(table)) {
    if (stretch.from > 2n * moves) return;
    if (stretch.kind === 'rows') {
      let plies = stretch.from;
      for (const row of stretch.rows) {
        if (plies > 0n && plies <= 2n * moves) yield rowStep(plies, row);
        plies++;
      }
      continue;
    }
    const { period, drift, to } = stretch;
    let { from, base } = stretch;
    if (from === 0n) {
      for (let r = 1; r < period; r++) yield rowStep(BigInt(r), base[r]);
      from = BigInt(period);
      base = base.map((row, r) => row.map((value, i) => value + drift[r][i]));
    }
    yield {
      kind: 'periodic',
      from: String(from),
      to: String(to),
      base: base.map(show),
      drift: drift.map(show),
    };
  }
}

export function proveToken(spec: TokenSpec, table: TokenTable): CertifiedProof {
  if (suitsStrategy(spec)) return { method: 'strategy', steps: strategySteps(spec, table) };
  return {
    method: 'table',
    steps: tableSteps(spec, table),
    positionsIn: (step: TableStep) =>
      step.kind === 'row' ? step.values.length : step.base.length * step.base[0].length,
  };
}
