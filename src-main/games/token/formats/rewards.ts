import { InputError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import { readNumber, type DecimalMark } from '../../../formats/cell';
import { indexOfName } from '../../../formats/names';
import type { Settings } from '../../../formats/reading';
import { quote } from '../../../formats/text';
import { MAX_MOVES, sharedDoubles, toRewards, type Rewards, type TokenSpec } from '../spec';

/** Reads a matrix of cells, row by row, with "0" on the diagonal. */
export function readRewards(
  cells: readonly string[],
  mark: DecimalMark,
  placeOf: (index: number) => string,
  work: Work,
): Rewards {
  if (cells.every((cell) => /^-?\d{1,15}$/.test(cell))) {
    const scaled = sharedDoubles(cells.length);
    // Adding 0 turns −0 into 0.
    cells.forEach((cell, index) => (scaled[index] = Number(cell) + 0));
    return { scale: 0, scaled };
  }
  return toRewards(
    cells.map((cell, index) => {
      if (index % 4096 === 0) work.report(index / cells.length, 'Reading rewards');
      return readNumber(cell, mark, () => placeOf(index));
    }),
  );
}

/** `subject` starts the message: "Line 2: m". */
export function readMoves(text: string, subject: string): bigint {
  if (!/^\+?\d+$/.test(text)) {
    throw new InputError(`${subject} must be a whole number, 0 or more; found ${quote(text)}.`);
  }
  if (text.length > 40 || BigInt(text) > MAX_MOVES) throw new InputError(`${subject} may be at most 10^18.`);
  return BigInt(text);
}

/** The user's choice of m and of the start comes before the file's. */
export function withOverrides(spec: TokenSpec, { moves: typed, start: name }: Settings): TokenSpec {
  const moves = typed === undefined ? spec.moves : readMoves(typed, '--moves');
  const start = name === undefined ? spec.start : indexOfName(spec.names, name);
  if (start < 0) {
    const some = spec.names.slice(0, 6).map(quote).join(', ') + (spec.names.length > 6 ? ', …' : '');
    throw new InputError(`There is no vertex ${quote(name ?? '')} to start on. The vertices are ${some}.`);
  }
  return { ...spec, moves, start };
}
