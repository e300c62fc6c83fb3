import { formatDecimal } from '../base/decimal';
import { InputError } from '../base/errors';
import { isMatchScore, isNumber, isPlaceholder, readNumber, type DecimalMark } from './cell';
import type { Settings, TablePreview } from './reading';
import { BARE_ARC } from './results';
import { quote } from './text';

/** What a matrix, an arc list or a DOT file says, before it is taken as some game. */
export interface Graph {
  readonly names: readonly string[];
  /** n × n, row by row: "0" on the diagonal, "" where the file says nothing, `BARE_ARC` for an arc with no number. */
  readonly cells: readonly string[];
  /** Starts a message about a cell: "Line 3, column 2 (a → b): ". */
  placeOf(index: number): string;
  readonly findings: readonly string[];
  /** Whether "1.500" might mean 1500 in such a file. */
  readonly doubtPoints?: boolean;
  /** What the file says about the graph as a whole. */
  readonly attributes?: Settings;
}

const PREVIEW_SIZE = 12;

export function previewOf({ names, cells, findings }: Graph, mark?: DecimalMark): TablePreview {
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

/** The first arc that carries no number, in words. */
export function findNonReward({ cells, placeOf }: Graph): string | undefined {
  const index = cells.findIndex((cell) => !isNumber(cell));
  if (index < 0) return undefined;
  const missing = isPlaceholder(cells[index]) || cells[index] === BARE_ARC;
  return placeOf(index) + (missing ? 'the reward is missing.' : `${quote(cells[index])} is not a number.`);
}
