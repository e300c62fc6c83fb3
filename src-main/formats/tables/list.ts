import { InputError } from '../../base/errors';
import { capitalised, counted, listed } from '../../base/words';
import { isNumber } from '../cell';
import type { Arc, ArcList } from '../graph';
import { BARE_ARC } from '../results';
import { quote } from '../text';
import { nameIn } from './cells';
import { isLoss, wordsIn } from './headings';
import { columnName, isTotalRow, type List } from './roles';
import type { Row } from './sheet';

const ARROW = /\s*(?:-+>|→|=>)\s*|\s(?:>|beats?|defeat(?:s|ed)|def\.|won against|(?:lost|loses) to)\s/;

export const usesArrows = (rows: readonly Row[]): boolean =>
  rows.slice(-3).every(({ cells }) => ARROW.test(cells.slice(0, 8).join(' ')));

/** Turns "a -> b: 5", "a beat b" and "b lost to a" into plain cells. */
export function withoutArrow(row: Row): Row {
  const text = row.cells.join(' ');
  const [first, rest, ...more] = text.split(ARROW);
  if (rest === undefined || more.length > 0) return row;
  const [, second, reward] = /^(.*?)(?:\s*[:=]\s*|\s+)(\S+)$/.exec(rest) ?? [];
  const hasReward = reward !== undefined && isNumber(reward) && (/[:=]/.test(rest) || !/\s/.test(first));
  const ends = [first, hasReward ? second : rest.replace(/,? \(?\d+[-–:]\d+\)?$/, '')];
  return {
    line: row.line,
    cells: [...(/ los\w+ to /.test(text) ? ends.reverse() : ends), ...(hasReward ? [reward] : [])],
  };
}

/** Whether the first value is the second side's, as "away_win" and "home_loss" are in a list of home and away. */
function favoursSecond({ header, columns }: List): boolean {
  const [first, second, value = []] = columns.map((column) => wordsIn(header?.cells[column] ?? ''));
  const names = (side: string[], other: string[]): boolean =>
    value.some((word) => side.includes(word) && !other.includes(word));
  return (names(second, first) && !names(first, second)) !== isLoss(value.join(' '));
}

/** An arc a row. A result is put as the first name's: 1, 0 or a score. */
export function readList(rows: readonly Row[], list: List, holdsRewards: boolean, notes: string[]): ArcList {
  const { header, body, columns, isDirected } = list;
  const isReversed = !holdsRewards && !isDirected && favoursSecond(list);
  const [vertices, arcs] = [new Map<string, number>(), [] as Arc[]];
  const omitted = rows.slice(0, rows.length - body.length).filter((row) => row !== header);
  let width = 0;
  for (const row of body) {
    const { line, cells } = row;
    if (isTotalRow(list, row) && omitted.push(row)) continue;
    if (cells.length < 2)
      throw new InputError(
        `Line ${line}: an arc is two names and perhaps a reward; found ${counted(cells.length, 'cell')}.`,
      );
    // A stray separator, as in 1,5, would else cut a number short.
    if (cells.length > (header ?? body[0]).cells.length && cells.length > Math.max(...columns) + 1)
      throw new InputError(
        `Line ${line} has ${cells.length} cells, which is more than line ${(header ?? body[0]).line}.`,
      );
    width = Math.max(width, cells.length);
    const [first, second, value, other] = columns.map((column) => cells[column] ?? '');
    const [from, to] = [nameIn(first), nameIn(second)];
    for (const name of [from, to]) if (!vertices.has(name)) vertices.set(name, line);
    const namesWinner = !holdsRewards && !isNumber(value ?? '') && (value === first || value === second);
    const cell = namesWinner
      ? value === first
        ? '1'
        : '0'
      : other === undefined
        ? (value ?? BARE_ARC)
        : `${value}-${other}`;
    arcs.push(
      isReversed && !namesWinner
        ? { from: to, to: from, cell, line }
        : { from, to, cell: cell || (isDirected || !header ? BARE_ARC : ''), line },
    );
  }
  const [from, to, ...values] = columns.map((column) => columnName(list, column));
  const [side, rest] = [
    isReversed ? to : from,
    Array.from({ length: width }, (_, column) => column).filter((column) => !columns.includes(column)),
  ];
  if (!isDirected && values.length > 0 && !holdsRewards)
    notes.push(
      `${capitalised(listed(values))} ${values.length > 1 ? 'are' : 'is'} taken for the result, from the side of ${side}.`,
    );
  else if (!isDirected) notes.push(`Each arc is taken to run from ${from} to ${to}.`);
  const left = [
    ...omitted.map(({ line, cells }) => `line ${line} (${quote(cells.find(Boolean) ?? '')})`),
    ...rest.map((column) => columnName(list, column)),
  ];
  if (left.length > 0) notes.push(`Left out: ${listed(left, 12)}.`);
  return { vertices, arcs };
}
