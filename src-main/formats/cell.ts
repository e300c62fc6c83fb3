import type { Decimal } from '../base/decimal';
import { InputError } from '../base/errors';
import { divide, ratio, type Exact } from '../base/exact';
import { MAX_REWARD_DIGITS, MAX_VALUE_DIGITS } from './limits';
import type { ReadOptions } from './reading';
import { LINE_BREAK, quote } from './text';

export type DecimalMark = '.' | ',';

const NUMBER: Record<DecimalMark, RegExp> = {
  '.': /^([+-]?)(?=\.?\d)(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d*))?(?:e([+-]?\d+))?$/i,
  ',': /^([+-]?)(?=,?\d)(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?(?:e([+-]?\d+))?$/i,
};

/** Unicode minus signs, dashes, narrow spaces and full-width digits, as ASCII. */
function plain(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(/[\uff0b-\uff19]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u200b-\u200f]/g, '')
    .replace(/\s/g, ' ')
    .trim();
}

const fitsMark = (text: string, mark: DecimalMark): boolean => NUMBER[mark].test(plain(text));

export const isNumber = (text: string): boolean => fitsMark(text, '.') || fitsMark(text, ',');

/** What people write for "nothing here", zero aside. */
export const isPlaceholder = (text: string): boolean =>
  /^(-*|x+|\*+|[×✕╳\\/.·•■∞]|n\/?a|nan|null|none|inf)$/i.test(plain(text));

export const fitsDiagonal = (text: string): boolean =>
  isPlaceholder(text) || /^[+-]?0+([.,]0*)?(e[+-]?\d+)?$/i.test(plain(text));

export const isMatchScore = (text: string): boolean => /^[\d½]+ ?[-:] ?[\d½]+$/.test(plain(text));

/** `place` names the cell in a message, and is called only for one. */
export function readNumber(
  text: string,
  mark: DecimalMark,
  place: () => string,
  mostDigits = MAX_REWARD_DIGITS,
): Decimal {
  const match = NUMBER[mark].exec(plain(text));
  if (!match) {
    const cause = isNumber(text) ? `a number with "${mark}" as the decimal mark` : 'a number';
    throw new InputError(`${place()}${quote(text)} is not ${cause}.`);
  }
  const whole = match[2].replace(/\D/g, '');
  const written = whole + (match[3] ?? '');
  // Zeros that only pad a number do not count, so the limit is the same however it is spelled.
  const first = written.search(/[1-9]/);
  if (first < 0) return { digits: 0n, scale: 0 };
  let end = written.length;
  while (written[end - 1] === '0') end--;
  const [length, point] = [end - first, whole.length + Number(match[4] ?? 0) - first];
  if (Math.max(point, length) - Math.min(point, 0) > mostDigits)
    throw new InputError(`${place()}${quote(text)} has more than the limit of ${mostDigits} digits.`);
  return {
    digits: BigInt(match[1] + written.slice(first, end).padEnd(point, '0')),
    scale: Math.max(length - point, 0),
  };
}

export const chosenMark = ({ decimal }: ReadOptions): DecimalMark | undefined =>
  decimal && (decimal === 'point' ? '.' : ',');

/** The mark that a set of cells uses, or why nothing tells. */
type MarkFinding = { readonly mark: DecimalMark } | { readonly doubt: string };

/**
 * One cell such as "2,5" settles the mark for all. With none, "1,500" is in doubt; so is "1.500" where
 * `doubtPoints` says that the file may come from a country that writes decimal commas.
 */
export function findDecimalMark(
  cells: readonly string[],
  placeOf: (index: number) => string,
  doubtPoints = false,
): MarkFinding {
  let witness: { mark: DecimalMark; text: string } | undefined;
  let doubtful: number | undefined;
  for (const [index, text] of cells.entries()) {
    if (!/[.,]/.test(text)) continue;
    const point = fitsMark(text, '.');
    if (point === fitsMark(text, ',')) {
      if (point && (doubtPoints || text.includes(','))) doubtful ??= index;
      continue;
    }
    witness ??= { mark: point ? '.' : ',', text };
    if (point !== (witness.mark === '.')) {
      throw new InputError(
        `${placeOf(index)}${quote(text)} and the earlier ${quote(witness.text)} use different decimal marks.`,
      );
    }
  }
  if (witness || doubtful === undefined) return { mark: witness?.mark ?? '.' };
  const text = cells[doubtful];
  const readings = `${text.replace(/[.,]/, '')} or a decimal fraction`;
  return { doubt: `${placeOf(doubtful)}${quote(text)} could be ${readings}, and nothing tells which.` };
}

function certainMark(cells: readonly string[], placeOf: (index: number) => string): DecimalMark {
  const finding = findDecimalMark(cells, placeOf);
  if ('mark' in finding) return finding.mark;
  throw new InputError(`${finding.doubt} Write it with a decimal point, or with no separator.`);
}

function readTyped(text: string, noun: string, mostDigits: number): Decimal {
  if (text.trim() === '') throw new InputError(`A ${noun} is needed here.`);
  const nowhere = (): string => '';
  return readNumber(text, certainMark([text], nowhere), nowhere, mostDigits);
}

/** One reward, as typed. */
export const readReward = (text: string): Decimal => readTyped(text, 'reward', MAX_REWARD_DIGITS);

/** The value of a position, as typed: a decimal or a fraction. */
export function readValue(text: string): Exact {
  const [top, bottom] = text.split(/\/(.*)/s, 2).map((part) => {
    const { digits, scale } = readTyped(part, 'value', MAX_VALUE_DIGITS);
    return ratio(digits, 10n ** BigInt(scale));
  });
  if (bottom === 0) throw new InputError(`${quote(text)} divides by zero.`);
  return divide(top, bottom ?? 1);
}

/** A block copied from a spreadsheet. Blanks, dashes and the like are undefined. */
export function readRewardBlock(text: string): (Decimal | undefined)[][] {
  const separator = ['\t', ';'].find((candidate) => text.includes(candidate));
  const rows = text
    .replace(/(\r\n|\n|\r)$/, '')
    .split(LINE_BREAK)
    .map((line) => (separator ? line.split(separator) : line.trim().split(/,? +/)))
    .map((row) => row.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')));
  const place = (row: number, column: number): string => `Pasted row ${row + 1}, column ${column + 1}: `;
  const mark = certainMark(rows.flat(), (index) => {
    let row = 0;
    while (index >= rows[row].length) index -= rows[row++].length;
    return place(row, index);
  });
  return rows.map((cells, row) =>
    cells.map((cell, column) =>
      isPlaceholder(cell) ? undefined : readNumber(cell, mark, () => place(row, column)),
    ),
  );
}
