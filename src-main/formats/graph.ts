import { InputError } from '../base/errors';
import type { Work } from '../base/work';
import { findDecimalMark, isMatchScore, isNumber, isPlaceholder, readNumber, type DecimalMark } from './cell';
import { formatDecimal } from '../base/decimal';
import type { Reading, ReadOptions, TablePreview } from './reading';
import { BARE_ARC, isMostlyRewards, readResults } from '../games/thrones/formats/results';
import { readRewards } from '../games/token/formats/rewards';
import { quote } from './text';

/** What a matrix, an arc list or a DOT file says, before it is taken as one game or the other. */
export interface Graph {
  readonly names: readonly string[];
  /** n × n, row by row: "0" on the diagonal, "" where the file says nothing, `BARE_ARC` for an arc with no number. */
  readonly cells: readonly string[];
  /** Starts a message about a cell: "Line 3, column 2 (a → b): ". */
  placeOf(index: number): string;
  readonly findings: readonly string[];
  /** Whether "1.500" might mean 1500 in such a file. */
  readonly doubtPoints?: boolean;
}

const PREVIEW_SIZE = 12;

function previewOf({ names, cells, findings }: Graph, mark?: DecimalMark): TablePreview {
  const shown = names.slice(0, PREVIEW_SIZE);
  const plain = (cell: string): string => {
    if (cell === BARE_ARC) return '1';
    if (!mark) return cell;
    const { digits, scale } = readNumber(cell, mark, () => '');
    return formatDecimal(digits, scale);
  };
  return {
    vertices: names.length,
    names: shown,
    cells: shown.map((_, i) => shown.map((_, j) => (i === j ? '' : plain(cells[i * names.length + j])))),
    findings: mark === ',' ? [...findings, 'The comma is the decimal mark.'] : findings,
  };
}

/** Results such as "2–1" say who won, but a league has two for each pair, and draws. */
export function refuseMatchScore(cell: string, place: () => string): void {
  if (!isMatchScore(cell)) return;
  throw new InputError(
    `${place()}${quote(cell)} is a match score. A tournament needs exactly one winner for each pair, written as 1 for the winner and 0 for the loser, with no draws.`,
  );
}

/** Why the graph is no token game, if it is not. */
function findNonReward({ cells, placeOf }: Graph): string | undefined {
  const index = cells.findIndex((cell) => !isNumber(cell));
  if (index < 0) return undefined;
  const missing = isPlaceholder(cells[index]) || cells[index] === BARE_ARC;
  return placeOf(index) + (missing ? 'the reward is missing.' : `${quote(cells[index])} is not a number.`);
}

/** A token game when the number of moves is known, and otherwise a tournament. */
export function readGraph(graph: Graph, options: ReadOptions, work: Work): Reading {
  const { names, cells, placeOf } = graph;
  if (options.moves === undefined) return readWithoutMoves(graph, options);
  if (names.length < 2) throw new InputError('A token game needs at least 2 vertices.');
  const fault = findNonReward(graph);
  if (fault) throw new InputError(fault);
  const finding = options.decimalMark
    ? { mark: options.decimalMark }
    : findDecimalMark(cells, placeOf, graph.doubtPoints);
  if ('doubt' in finding) {
    return { kind: 'question', lacks: 'decimalMark', message: finding.doubt, preview: previewOf(graph) };
  }
  const rewards = readRewards(cells, finding.mark, placeOf, work);
  const spec = { kind: 'token', names, rewards, moves: options.moves, start: 0 } as const;
  return { kind: 'game', spec, preview: previewOf(graph, finding.mark) };
}

function readWithoutMoves(graph: Graph, { rules = 'kings' }: ReadOptions): Reading {
  const preview = previewOf(graph);
  const results = readResults(graph);
  if ('beats' in results) {
    const tournament = { names: graph.names, beats: results.beats };
    return { kind: 'game', spec: { kind: 'thrones', rules, tournament }, preview };
  }
  const fault = findNonReward(graph);
  const isOfRewards = isMostlyRewards(graph);
  if (fault) throw new InputError(results.hasRewards || isOfRewards ? fault : results.fault);
  // A table that is nearly all ones and zeros is more likely a cross table with a slip in it.
  const message = isOfRewards
    ? 'This table holds the rewards of a token game, which also needs the number of moves.'
    : `${results.fault} As a token game, this needs the number of moves.`;
  return { kind: 'question', lacks: 'moves', message, preview };
}
