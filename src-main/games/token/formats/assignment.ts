import { InputError } from '../../../base/errors';
import { defaultNames, LIMITS } from '../../spec';
import { UNWATCHED, type Work } from '../../../base/work';
import { findDecimalMark, isNumber } from '../../../formats/cell';
import type { Reading, ReadOptions } from '../../../formats/reading';
import { readMoves, readRewards } from './rewards';
import { quote } from '../../../formats/text';

/** How many numbers too many are still counted for the message. */
const COUNTED_SURPLUS = 10_000;
/** Enough to pass that count, and little enough to cost a real game no time. */
const HEAD_LENGTH = 2 ** 15;

interface Word {
  readonly text: string;
  readonly line: number;
}

/** Everything but comments, a title, and the quotes and separators that a spreadsheet adds. */
function* wordsOf(text: string): Generator<Word, undefined> {
  const title = /^(?:[\s,;]*"?\p{L}[^\s]* [^\r\n]*)*/u.exec(text.slice(0, 1000))?.[0].length ?? 0;
  let line = 1;
  for (const { 0: piece, index } of text.matchAll(/\r\n?|\n|#.*|[^ \t\r\n;"]+/g)) {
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
  if (Number(text) > LIMITS.tokenVertices) {
    throw new InputError(`${subject} may be at most ${LIMITS.tokenVertices}; found ${quote(text)}.`);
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
  const finding = options.decimalMark ? { mark: options.decimalMark } : findDecimalMark(cells, placeOf);
  if ('doubt' in finding) return { kind: 'question', lacks: 'decimalMark', message: finding.doubt };
  const rewards = readRewards(cells, finding.mark, placeOf, work);
  return { kind: 'game', spec: { kind: 'token', names: defaultNames(n), rewards, moves, start: 0 } };
}
