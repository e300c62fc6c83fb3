import { InputError } from '../../../base/errors';
import { defaultNames } from '../../../base/words';
import { UNWATCHED, type Work } from '../../../base/work';
import { isNumber } from '../../../formats/cell';
import { MAX_VERTICES } from '../../../formats/limits';
import type { ReadOptions } from '../../../formats/reading';
import { quote } from '../../../formats/text';
import type { Reading } from '../../file-formats';
import type { TokenSpec } from '../spec';
import { decimalMarkOf, readMoves, readRewards } from './rewards';

/** How many numbers too many are still counted for the message. */
const COUNTED_SURPLUS = 10_000;
/** Enough to pass that count, and little enough to cost a real game no time. */
const HEAD_LENGTH = 2 ** 15;

/** Every reward of the largest game, each followed by a blank line. */
const MOST_LINES = 2 * MAX_VERTICES ** 2 + 1000;

interface Word {
  readonly text: string;
  readonly line: number;
}

/** Everything but comments, a title, and the quotes and separators that a spreadsheet adds. */
function* wordsOf(text: string): Generator<Word, undefined> {
  const title = /^(?:[\s,;]*"?\p{L}[^\s]* [^\r\n]*)*/u.exec(text.slice(0, 1000))?.[0].length ?? 0;
  let line = 1;
  for (const { 0: piece, index } of text.matchAll(/\r\n?|\n|#.*|[^ \t\r\n;"]+/g)) {
    if (line > MOST_LINES) throw new InputError(`Line ${line}: the file has too many lines for any game.`);
    if (piece[0] === '\n' || piece[0] === '\r') line++;
    else if (piece[0] !== '#' && index >= title) {
      const word = piece.replace(/(?<!,),+$/, '').trim();
      if (word) yield { text: word, line };
    }
  }
}

function readVertexCount({ text, line }: Word): number {
  const subject = `Line ${line}: the number of vertices`;
  if (!/^\+?\d+$/.test(text) || Number(text) < 2) {
    throw new InputError(`${subject} must be a whole number, 2 or more; found ${quote(text)}.`);
  }
  if (Number(text) > MAX_VERTICES) {
    throw new InputError(`${subject} may be at most ${MAX_VERTICES}; found ${quote(text)}.`);
  }
  return Number(text);
}

/** A hint at why the count is wrong, where the numbers suggest one. */
function likelyCause(n: number, found: number, cells: readonly string[]): string {
  if (found === n * n) return ' Leave out the diagonal: a vertex has no arc to itself.';
  if (found < n * (n - 1) && cells.some((cell) => cell.includes(',')))
    return ' A comma between digits is read as part of a number; separate the rewards with spaces.';
  return '';
}

interface Numbers {
  readonly n: number;
  readonly moves: bigint;
  /** The matrix as far as it goes, with "0" on the diagonal, and the line of each cell. */
  readonly cells: readonly string[];
  readonly lines: readonly number[];
  readonly found: number;
  /** Where the rewards run out, or the first one too many stands. */
  readonly blamedLine: number;
}

function readNumbers(text: string, work: Work): Numbers {
  const words = wordsOf(text);
  const first = words.next().value;
  if (!first) throw new InputError('The file holds no numbers.');
  const n = readVertexCount(first);
  const second = words.next().value;
  if (!second) throw new InputError(`Line ${first.line}: the file ends before the number of moves.`);
  const moves = readMoves(second.text, `Line ${second.line}: the number of moves`);

  const cells = ['0'];
  const lines = [second.line];
  const needed = n * (n - 1);
  let found = 0;
  let blamedLine = second.line;
  for (const word of words) {
    if (!isNumber(word.text)) throw new InputError(`Line ${word.line}: ${quote(word.text)} is not a number.`);
    if (++found % 4096 === 0) work.report(Math.min(1, found / needed), 'Reading');
    if (found <= needed + 1) blamedLine = word.line;
    if (found > n * n + COUNTED_SURPLUS)
      throw new InputError(`Line ${blamedLine}: ${n} vertices need ${needed} rewards; found far more.`);
    if (found > needed) continue;
    cells.push(word.text);
    lines.push(word.line);
    if (found % n > 0) continue;
    cells.push('0');
    lines.push(word.line);
  }
  return { n, moves, cells, lines, found, blamedLine };
}

/** Throws if no game in this format starts with the text. */
export function checkAssignmentHead(head: string): void {
  const words = head.slice(0, HEAD_LENGTH).split(/(?=\s)/);
  // The last word may be cut off.
  readNumbers(words.slice(0, Math.max(1, words.length - 1)).join(''), UNWATCHED);
}

/** n, m, then the rewards row by row without the diagonal. */
export function readAssignment(text: string, options: ReadOptions, work: Work): Reading {
  const { n, moves, cells, lines, found, blamedLine } = readNumbers(text, work);
  const needed = n * (n - 1);
  if (found !== needed) {
    throw new InputError(
      `Line ${blamedLine}: ${n} vertices need ${needed} rewards; found ${found}.${likelyCause(n, found, cells)}`,
    );
  }

  const placeOf = (index: number): string => `Line ${lines[index]}: `;
  const notes: string[] = [];
  const rewards = readRewards(cells, decimalMarkOf({ cells, placeOf }, options, notes), placeOf, work);
  const spec: TokenSpec = { kind: 'token', names: defaultNames(n), rewards, moves, start: 0 };
  return { kind: 'game', spec, notes };
}

/** Whether a file's first lines look more like this format than like a table. */
export function looksLikeAssignment(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.replace(/(?<![,;\s])[,;\s]+$|"/g, '').split(/,?\s+/, 2100));
  const [first] = rows;
  const isLoneInteger = (row: readonly string[]): boolean => row.length === 1 && /^[+-]?\d+$/.test(row[0]);
  const mostly = (test: typeof isLoneInteger): boolean => rows.filter(test).length * 2 > rows.length;
  if (mostly(isLoneInteger)) return true;
  // n and m on lines of their own, perhaps below a title.
  if (rows.slice(0, 4).filter(isLoneInteger).length > 1) return true;
  if (!mostly((row) => row.every(isNumber))) return false;
  if (isLoneInteger(first)) {
    // A count above a whole matrix, or the tip of its lower half.
    const n = Number(first[0]);
    return n === 0 ? rows[1]?.length !== 2 : rows.length < 3 || rows.slice(1).some((row) => row.length !== n);
  }
  // A matrix starts on its diagonal. The rows of any table are equally long, but for a header with no corner.
  if (!/^\d+$/.test(first[0]) || Number(first[0]) < 2) return false;
  const width = rows[rows.length - 1].length;
  if (rows.length === 1 || (first.length === 2 && width > 2)) return true;
  return rows.slice(1).some((row) => row.length !== width);
}
