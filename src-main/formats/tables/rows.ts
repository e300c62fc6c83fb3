import Papa from 'papaparse';
import { InputError } from '../../base/errors';
import { isPackedMatrix } from '../detect';
import { HEAD_BYTES, MAX_VERTICES } from '../limits';
import { LINE_BREAK, linesIn } from '../text';

export interface Row {
  /** Where the row starts in the file, from 1. */
  readonly line: number;
  /** Trimmed, and with no blanks at the end. */
  readonly cells: readonly string[];
}

export interface Sheet {
  /** Blank rows and comments are left out. */
  readonly rows: readonly Row[];
  readonly separator: Separator;
  /** Where a cell's column is in the file, from 1. Empty columns on the left are dropped. */
  readonly columnNumber: (column: number) => number;
}

export const SEPARATORS = {
  '\t': 'tabs',
  ';': 'semicolons',
  '|': 'bars',
  ',': 'commas',
  ' ': 'spaces',
} as const;
type Separator = keyof typeof SEPARATORS;

/** How far down a header may stand. */
export const TITLE_ROWS = 12;

/** An arc list of the largest game, with room for titles and trailing separators. */
const MAX_CELLS = 4 * MAX_VERTICES ** 2;

/** Rows or columns of the largest matrix, with room for titles, notes and totals. */
const MAX_SIDE = MAX_VERTICES + 100;

/** No arc list has this many columns. */
const WIDE_ROW = 100;

/** Every arc of the largest game, each followed by a blank line. */
const MAX_LINES = 2 * MAX_SIDE ** 2;

const tooLarge = (line: number): InputError =>
  new InputError(`Line ${line}: the table is too large for ${MAX_VERTICES} vertices.`);

/** Splitting a line into cells takes many times its size in memory, so the lines are measured first. */
function checkLines(text: string): void {
  let number = 0;
  for (const line of linesIn(text)) {
    if (++number > MAX_LINES) throw tooLarge(number);
    if (line.length > HEAD_BYTES / 2)
      throw new InputError(`Line ${number} is too long to be a row of a table.`);
  }
}

function findSeparator(text: string): Separator {
  const lines = text
    .slice(0, 2 ** 18)
    .replace(/"[^"]*"/g, 'q')
    .split(LINE_BREAK)
    .filter((line) => /[^\s,;]/.test(line) && !line.startsWith('# '))
    .slice(0, 50);
  const inMost = (test: (line: string) => boolean): boolean => lines.filter(test).length * 2 >= lines.length;
  if (inMost((line) => /[^\s,;] *\t|^\t+[^\s]/.test(line) && !/^[^\t]*[,;][^\t]*[,;][^\t]*\t+$/.test(line)))
    return '\t';
  if (inMost((line) => line.includes(';'))) return ';';
  if (inMost((line) => line.includes('|'))) return '|';
  const hasDecimalCommas = (line: string): boolean =>
    /\S\s+\S/.test(line) && !/(?<!\d),|,(?!\d)|,\d+,/.test(line);
  return inMost((line) => line.includes(',') && !hasDecimalCommas(line)) ? ',' : ' ';
}

function splitSpaced(text: string, add: (cells: string[], line: number) => void): void {
  const lines = text.split(LINE_BREAK);
  const packed = isPackedMatrix(lines.map((line) => line.trim()).filter((line) => line && line[0] !== '#'));
  lines.forEach((line, index) => {
    const words = line.match(packed ? /#.*|\S/g : /^# .*|"[^"]*(?:""[^"]*)*"(?!\S)|\S+/g) ?? [];
    add(
      words.map((word) => (/^".*"$/.test(word) ? word.slice(1, -1).replaceAll('""', '"') : word)),
      index + 1,
    );
  });
}

function splitDelimited(text: string, delimiter: string, add: (cells: string[], line: number) => void): void {
  let line = 1;
  // Papa Parse sees no quotes in a cell that starts with a space, as after ", ".
  const padding = new RegExp(`("[^"]*")|(?<=^|[${delimiter}]) +(?=")`, 'gm');
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n').replace(padding, '$1'), {
    delimiter,
    newline: '\n',
    step: ({ data, errors }) => {
      if (errors.length > 0)
        throw new InputError(`Line ${line}: a quotation mark is not closed, or is followed by more text.`);
      add(data, line++);
      for (const cell of data) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    },
  });
}

/** Splits CSV, TSV, a Markdown table or spaced text into cells. */
export function readSheet(text: string): Sheet {
  checkLines(text);
  const declared = /^"?sep=([\t;|,])"?(?=[\r\n])/i.exec(text);
  const body = text.slice(declared?.[0].length);
  const separator = (declared?.[1] as Separator | undefined) ?? findSeparator(body);
  const rows: Row[] = [];
  let count = 0;
  let wideRows = 0;
  let margin = Infinity;
  const add = (raw: string[], line: number): void => {
    count += raw.length;
    if (count > MAX_CELLS) throw tooLarge(line);
    const cells = raw.map((cell) => cell.trim());
    while (cells.at(-1) === '') cells.pop();
    const isComment = cells.length === 1 && cells[0].startsWith('#');
    const isRule = separator === '|' && cells.every((cell) => /^(:?-+:?)?$/.test(cell));
    if (cells.length === 0 || isComment || isRule) return;
    const filled = cells.filter(Boolean).length;
    if (filled > MAX_SIDE || (filled > WIDE_ROW && ++wideRows > MAX_SIDE)) throw tooLarge(line);
    if (filled > 1) margin = Math.min(margin, cells.findIndex(Boolean));
    rows.push({ line, cells });
  };
  if (separator === ' ') splitSpaced(body, add);
  else splitDelimited(body, separator, add);

  if (rows.length === 0) throw new InputError('The file holds no table.');
  if (margin === Infinity || margin === 0) return { rows, separator, columnNumber: (column) => column + 1 };
  const shift = ({ line, cells }: Row): Row => ({
    line,
    cells: cells.slice(Math.min(margin, cells.findIndex(Boolean))),
  });
  return { rows: rows.map(shift), separator, columnNumber: (column) => margin + column + 1 };
}

/** The median number of cells, which titles and notes do not sway. */
export function typicalWidth(rows: readonly Row[]): number {
  const widths = rows.slice(0, 100).map((row) => row.cells.length);
  return widths.sort((a, b) => a - b)[widths.length >> 1];
}
