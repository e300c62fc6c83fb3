// Solves any game, by whichever means its size allows.
//
// A game with numbers for payoffs has every position tabled. One that is only won, drawn or lost gets its result first:
// from Grundy values if it falls into heaps, and otherwise from bounds. Its table follows if it fits in memory, and if
// it does not, the bounds are extended around each node that the user visits.
//
// Written rules are tabled first, so that every mistake and cycle in them is found, whatever is asked. Bounds serve only
// if the table is out of reach.
import { OutOfReachError } from '../../base/errors';
import { negate } from '../../base/exact';
import type { Work } from '../../base/work';
import {
  hasEnded,
  hasGrundyValues,
  type Heaps,
  type Line,
  type Mover,
  type Player,
  type Rules,
} from '../rules';
import type { Analysis } from '../solved';
import { impartialValue, UNKNOWN } from '../value';
import { valueKindOf, valueOf } from '../values/all';
import { solveEveryPosition, tableAnalysis } from './backward-induction';
import { boundsAt, BoundsSearch } from './bounds';
import { grundyOf, solveHeaps, xorRemarks } from './heaps';
import { emptyMemo, MOST_POSITIONS, type Memo, type PositionTable } from './memo';

/** What has been found so far, as plain data that can cross threads. */
export interface SolverTables {
  /** Every position. */
  readonly table?: PositionTable;
  /** Or bounds on those that have been asked about. */
  readonly bounds?: Memo;
  readonly heapValues?: readonly number[];
  /** Why there is no table, if there is to be none. */
  readonly shortfall?: string;
}

/** A game that is thought to have more positions than this is not tabled. It would take minutes. */
export const MOST_TABLED = 12_000_000;

const heapsOf = <P>(rules: Rules<P>): Heaps<P> | undefined =>
  hasGrundyValues(rules) ? rules.heaps : undefined;

/** Solves the end of a line, and all within so many moves of it. */
export function solveAround<P>(
  rules: Rules<P>,
  known: SolverTables,
  line: Line,
  levels: number,
  work: Work,
  most = MOST_POSITIONS,
): SolverTables {
  const search = new BoundsSearch(rules, known.bounds ?? emptyMemo(), work, most);
  let row = [{ line, position: line.reduce((position, move) => rules.play(position, move), rules.start) }];
  for (let level = 0; level <= levels; level++) {
    for (const node of row)
      search.solve(node.position, node.line, level === 0 ? 'Finding the result' : 'Solving the moves');
    if (level < levels)
      row = row.flatMap((node) =>
        rules
          .moves(node.position)
          .map((move) => ({ line: [...node.line, move], position: rules.play(node.position, move) })),
      );
  }
  return { ...known, bounds: search.memo };
}

const SOLVED_ON_DEMAND = 'A node’s moves are solved when it is selected.';

function solveWritten(rules: Rules, work: Work, most: number): SolverTables {
  try {
    return { table: solveEveryPosition(rules, work, most) };
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    try {
      return {
        ...solveAround(rules, {}, [], 0, work, most),
        shortfall: `${error.message} ${SOLVED_ON_DEMAND}`,
      };
    } catch (second) {
      throw second instanceof OutOfReachError ? error : second;
    }
  }
}

/** First finds the result, which it publishes, and then tables every position, if they are few enough. */
export function solveGenerally(
  rules: Rules,
  work: Work,
  publish?: (known: SolverTables) => void,
  most = MOST_POSITIONS,
): SolverTables {
  if (!valueKindOf(rules).isResultOnly) return { table: solveEveryPosition(rules, work, most) };
  const heaps = heapsOf(rules);
  if (rules.written && !heaps) return solveWritten(rules, work, most);
  const first = heaps
    ? { heapValues: solveHeaps(rules, heaps, work) }
    : solveAround(rules, {}, [], 0, work, most);
  // Heaps have every value already. A table would only add how long each win takes.
  if (heaps && (rules.positions ?? 0) > MOST_TABLED / 50) return first;
  publish?.(first);
  const partly = (cause: string): SolverTables => ({
    ...first,
    shortfall: `${cause} ${SOLVED_ON_DEMAND}`,
  });
  if ((rules.positions ?? 0) > MOST_TABLED)
    return partly('This game has too many positions to solve them all.');
  try {
    return { heapValues: first.heapValues, table: solveEveryPosition(rules, work, most) };
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    return partly(error.message);
  }
}

function boundsAnalysis<P>(rules: Rules<P>, memo: Memo): Analysis<P> {
  /** What the mover is sure of. */
  const assured = (position: P, mover: Mover): number =>
    mover === 1 ? boundsAt(rules, memo, position)[0] : -boundsAt(rules, memo, position)[1];
  return {
    value(position) {
      const [low, high] = boundsAt(rules, memo, position);
      if (low !== high) return UNKNOWN;
      const isGrundyZero = hasGrundyValues(rules) && hasEnded(rules, position);
      return valueOf(rules, [low, negate(low)], isGrundyZero ? 0 : undefined);
    },
    // A proof of a draw goes on after the opponent's mistakes, where it is enough to know that a move does not lose.
    reply(position) {
      const mover = rules.mover(position);
      const [low, high] = boundsAt(rules, memo, position);
      const sure = assured(position, mover);
      const moves = rules.promising?.(position) ?? rules.moves(position);
      return sure < 0 && low < high
        ? undefined
        : moves.find((move) => assured(rules.play(position, move), mover) >= sure);
    },
  };
}

/** With nothing known, only finished games have values. */
export function generalAnalysis<P>(
  rules: Rules<P>,
  { table, bounds, heapValues, shortfall }: SolverTables = {},
): Analysis<P> {
  const heaps = heapsOf(rules);
  const own = bounds ? boundsAnalysis(rules, bounds) : tableAnalysis(rules, table);
  if (!heaps || !heapValues) return { ...own, obstacle: shortfall, canExtend: bounds !== undefined };
  return {
    ...own,
    heapValues,
    value(position) {
      const grundy = grundyOf(heaps, heapValues, position);
      return impartialValue({ moverWins: grundy > 0, grundy }, rules.mover(position) as Player);
    },
    furtherRemarks: (position) => xorRemarks(heaps, heapValues, position),
  };
}
