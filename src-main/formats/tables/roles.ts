// Finds which columns of a list hold the ends of each arc, and which its reward or result.
import { InputError } from '../../base/errors';
import { lettered, listed } from '../../base/words';
import { isNumber, isPlaceholder } from '../cell';
import { Undecided } from '../reading';
import { cellResult, isValue, matchScore } from '../results';
import { quote } from '../text';
import { countsUp, folded, isText, TITLE_ROWS } from './cells';
import { isAside, isEnd, isReward, isScore, isSide, isStart, isTotal, isWinner } from './headings';
import type { Row } from './sheet';

export interface List {
  readonly header?: Row;
  readonly body: readonly Row[];
  /** From and to; then perhaps a reward or result, or the two sides' scores. */
  readonly columns: readonly number[];
  /** Whether the headings say which way the arcs run. */
  readonly isDirected?: boolean;
}

export const columnName = ({ header }: List, column: number): string =>
  header?.cells[column] ? quote(header.cells[column]) : `column ${lettered(column)}`;

export function byHeadings(rows: readonly Row[]): List | undefined {
  for (const [index, header] of rows.slice(0, TITLE_ROWS).entries()) {
    const [{ cells }, body] = [header, rows.slice(index + 1)];
    // "winner" or "winner_name" comes before "winner_age".
    const rank = (column: number): number => cells[column].replace(/.?name/i, '').length;
    const find = (is: (heading: string) => boolean, isNot: typeof is): number | undefined =>
      [...cells.keys()]
        .filter((column) => is(cells[column]) && !isNot(cells[column]))
        .sort((a, b) => rank(a) - rank(b))[0];
    const [from, to] = [find(isStart, isEnd), find(isEnd, isStart)];
    const isTitle =
      cells.length > 3 && body.slice(0, 3).every((next) => next.cells.length < cells.length - 1);
    if (from !== undefined && to !== undefined && !isTitle)
      return { header, body, columns: [from, to], isDirected: true };
  }
  return undefined;
}

/** The first two columns of text that have a name in common. */
function sharingNames(rows: readonly Row[]): number[] | undefined {
  const sample = rows.slice(0, 500);
  const texts = [...(rows.at(-2)?.cells.slice(0, 100).keys() ?? [])].filter((column) =>
    isText(rows.slice(-3), column),
  );
  const names = (column: number): string[] =>
    sample.map(({ cells }) => cells[column] ?? '').filter((cell) => !isValue(cell));
  return texts
    .flatMap((a, index) => texts.slice(index + 1).map((b) => [a, b]))
    .find(([a, b]) => names(a).some((name) => names(b).includes(name)));
}

/** Whether a table of two or three columns is a list. A matrix this narrow has at most three rows of values. */
function isNarrowList(all: readonly Row[]): boolean {
  const rows = all.filter(({ cells }) => cells.length > 1);
  const [before, last] = rows.slice(-2).map(({ cells }) => cells);
  const width = Math.max(...rows.slice(-3).map(({ cells }) => cells.length));
  if (!last || width > 3) return false;
  if (!isValue(before[1]) || !isValue(last[1]))
    return ![before, last].some((cells) => cells.slice(0, 2).includes(''));
  if (rows.filter(({ cells }) => cells.length === width).length > 5) return true;
  // What is left is tiny, with numbers for names: one or three bare arcs, or two with rewards.
  if (rows.some(({ cells }) => cells[0] === cells[1] || cells.slice(0, 2).some(isPlaceholder))) return false;
  if (width === 2) return rows.filter(({ cells }) => cells.every(isNumber)).length % 2 === 1;
  return rows.length === 2 && before[0] === last[1] && before[1] === last[0];
}

/** In a game every vertex comes up again, so leading rows whose names do not are titles, headings or counts. */
function withEnds(rows: readonly Row[], columns: readonly number[]): List {
  const ends = ({ cells }: Row): string[] => columns.slice(0, 2).map((column) => cells[column] ?? '');
  const [head, width] = [rows.slice(0, TITLE_ROWS), rows[rows.length >> 1].cells.length];
  const isCount = ({ cells }: Row, index: number): boolean =>
    cells.length === 2 &&
    Number(cells[1]) === rows.length - index - 1 &&
    Number(cells[0]) === new Set(rows.slice(index + 1).flatMap(ends)).size;
  const isArc = (row: Row, index: number): boolean =>
    ends(row).every(Boolean) &&
    row.cells.length <= width + 1 &&
    (row.cells.some((cell, column) => !columns.slice(0, 2).includes(column) && isNumber(cell)) ||
      rows.some((later, other) => other > index && ends(row).some((name) => ends(later).includes(name))));
  const first = Math.max(0, head.findIndex(isCount) + 1, rows.length > 2 ? head.findIndex(isArc) : 0);
  const start = first > rows.length / 2 ? 0 : first;
  const above = rows[start - 1] as Row | undefined;
  return {
    header: above && !above.cells.every(isValue) && ends(above).every(Boolean) ? above : undefined,
    body: rows.slice(start),
    columns,
  };
}

/** Where the arcs of a list start and end. Undefined for a table that is no list, unless it `isKnown` to be one. */
export function findList(rows: readonly Row[], isKnown: boolean): List | undefined {
  const columns = sharingNames(rows) ?? (isKnown || isNarrowList(rows) ? [0, 1] : undefined);
  return byHeadings(rows) ?? (columns && withEnds(rows, columns));
}

/** The columns that the user names, by heading, number or letter. */
export function chosenList(rows: readonly Row[], typed: string): List {
  const wanted = typed.split(',').map(folded);
  const header = rows
    .slice(0, TITLE_ROWS)
    .find(({ cells }) => wanted.some((name) => !isNumber(name) && cells.map(folded).includes(name)));
  const width = rows.slice(0, 100).reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = wanted.map((name) => {
    const column = /^\d+$/.test(name) ? Number(name) - 1 : (header?.cells.map(folded).indexOf(name) ?? -1);
    if (column >= 0 && column < width) return column;
    throw new InputError(
      `There is no column ${quote(name)}. The table starts with ${listed((header ?? rows[0]).cells.map(quote))}.`,
    );
  });
  if (new Set(columns).size !== columns.length || columns.length < 2 || columns.length > 4)
    throw new InputError('Name different columns: from, to, and perhaps a reward or result, or two scores.');
  const headed = header ? { header, body: rows.slice(rows.indexOf(header) + 1) } : byHeadings(rows);
  return { ...(headed ?? withEnds(rows, columns)), columns, isDirected: true };
}

export const isTotalRow = ({ columns: [from, to] }: List, { cells }: Row): boolean =>
  !(cells[from] && cells[to]) && isTotal(cells.find(Boolean));

/** Adds the columns that hold the reward, or the result. Where several could, the user must choose. */
export function withValues(list: List, holdsRewards: boolean): List {
  const {
    header,
    columns: [from, to],
    isDirected,
  } = list;
  const body = list.body.filter((row) => !isTotalRow(list, row)).slice(0, 500);
  const heading = (column: number): string => header?.cells[column] ?? '';
  const cellsIn = (column: number): string[] => body.map(({ cells }) => cells[column] ?? '');
  const taking = (...values: number[]): List => ({ ...list, columns: [from, to, ...values] });
  if (isDirected && isWinner(heading(from)) && !holdsRewards) return list;
  const others = Array.from(
    { length: Math.max(...body.map(({ cells }) => cells.length)) },
    (_, column) => column,
  ).filter(
    (column) =>
      column !== from &&
      column !== to &&
      cellsIn(column).some(Boolean) &&
      !isAside(heading(column)) &&
      !(column < from && countsUp(cellsIn(column))),
  );
  const mostly = (test: (cell: string, row: number) => unknown): number[] =>
    others.filter((column) => cellsIn(column).filter(test).length * 2 > body.length);
  const winners = mostly(
    (cell, row) => !isNumber(cell) && [from, to].some((end) => body[row].cells[end] === cell),
  );
  const [scores, measures] = [mostly(matchScore), mostly((cell) => !isPlaceholder(cell) && isValue(cell))];
  const results = measures.filter((column) => cellsIn(column).every(cellResult));
  const rewards = others.filter((column) => isReward(heading(column))).slice(0, 1);
  const [points, hasSides] = [
    measures.filter((column) => isScore(heading(column))),
    isSide(heading(from)) || isSide(heading(to)),
  ];
  if (!holdsRewards && !isDirected && winners.length === 0 && points.length === 2) return taking(...points);
  const preferred = holdsRewards
    ? [rewards, measures, others]
    : isDirected
      ? [winners, rewards, scores, measures]
      : [winners, scores, results, measures, others];
  const found = preferred.find((columns) => columns.length > 0) ?? [];
  if (found.length > 1)
    throw new Undecided(
      `${listed(found.map((column) => columnName(list, column)))} could each hold the ${holdsRewards ? 'rewards' : 'rewards or results'}.`,
      'columns',
    );
  if (found.length === 0 && hasSides && !isDirected)
    throw new Undecided(
      `${columnName(list, from)} and ${columnName(list, to)} say who played, but no column says who won.`,
      'columns',
    );
  return taking(...found);
}
