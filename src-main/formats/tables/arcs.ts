import { InputError } from '../../base/errors';
import { counted } from '../../base/words';
import { ArcGraph } from '../arc-graph';
import { isNumber, isPlaceholder } from '../cell';
import { refuseMatchScore, type Graph } from '../graph';
import { tidyName, unguardFormula } from '../names';
import { BARE_ARC, isValue } from '../results';
import { TITLE_ROWS, typicalWidth, type Row } from './rows';

const HEADINGS = {
  from: /^(from|source|src|tail|origin|winner)$/i,
  to: /^(to|target|dst|dest|destination|head|loser)$/i,
  reward: /^(reward|weight|value|points|cost|distance|w)$/i,
};

const ARROW = /\s*(?:-+>|→|=>)\s*|\s(?:>|beats)\s/;

/** Turns "a -> b: 5" and "a beats b" into plain cells. */
function withoutArrow(row: Row): Row {
  const [from, rest, ...more] = row.cells.join(' ').split(ARROW);
  if (rest === undefined || more.length > 0) return row;
  const [, to, reward] = /^(.*?)(?:\s*[:=]\s*|\s+)(\S+)$/.exec(rest) ?? [];
  const hasReward = reward !== undefined && isNumber(reward) && (/[:=]/.test(rest) || !/\s/.test(from));
  return { line: row.line, cells: hasReward ? [from, to, reward] : [from, rest] };
}

const usesArrows = (rows: readonly Row[]): boolean =>
  rows.slice(-3).every(({ cells }) => ARROW.test(cells.slice(0, 8).join(' '))) && !findHeader(rows);

/** A header that names the columns, in any order. */
function findHeader(
  rows: readonly Row[],
): { row: number; from: number; to: number; reward: number } | undefined {
  for (const [row, { cells }] of rows.slice(0, TITLE_ROWS).entries()) {
    const [from, to, reward] = Object.values(HEADINGS).map((heading) =>
      cells.findIndex((cell) => heading.test(cell)),
    );
    const below = rows.slice(row + 1, row + 4);
    const isTitle = cells.length > 3 && below.every((next) => next.cells.length < cells.length);
    const startsRow = (name: string): boolean =>
      rows.some((next, index) => index > row && next.cells[0] === name);
    if (from < 0 || to < 0 || isTitle) continue;
    // Vertices of a matrix may have such names too.
    if (cells.length > 2 && cells.slice(1).every(startsRow)) continue;
    const unnamed = cells.length === 3 ? 3 - from - to : -1;
    return { row, from, to, reward: reward >= 0 ? reward : unnamed };
  }
  return undefined;
}

/** Whether a table lists arcs, and is not a matrix. Only those of up to three columns can be confused. */
export function looksLikeArcs(all: readonly Row[]): boolean {
  const rows = all.filter((row) => row.cells.length > 1);
  if (usesArrows(all)) return true;
  if (rows.length < 2) return false;
  const width = typicalWidth(rows);
  const [before, last] = rows.slice(-2).map(({ cells }) => cells);
  if (findHeader(all)) return width <= 3 || rows.length > width + 1;
  if (width > 3) return false;
  // A matrix this narrow has values in its second column, and at most a title, a header and three rows.
  if (!isValue(before[1]) || !isValue(last[1]))
    return ![before, last].some((cells) => cells.slice(0, 2).includes(''));
  if (rows.filter(({ cells }) => cells.length === width).length > 5) return true;
  // What is left is tiny, with numbers for names: one or three bare arcs, or two with rewards.
  if (rows.some(({ cells }) => cells[0] === cells[1] || cells.slice(0, 2).some(isPlaceholder))) return false;
  if (width === 2) return rows.filter(({ cells }) => cells.every(isNumber)).length % 2 === 1;
  return rows.length === 2 && before[0] === last[1] && before[1] === last[0];
}

/** In a complete graph every vertex comes up again, so leading rows whose names do not are titles. */
function countTitles(rows: readonly Row[]): number {
  const width = typicalWidth(rows);
  const start = rows.slice(0, TITLE_ROWS).findIndex(({ cells }, index) => {
    const recurs = (name: string): boolean =>
      rows.some((row, later) => later > index && row.cells.slice(0, 2).includes(name));
    return cells.length > 1 && cells.length <= width && cells.slice(0, 2).some(recurs);
  });
  // Anything else that has the shape of an arc may be one, so only the row just above can be a header.
  const dropped = rows.slice(0, Math.max(0, start));
  const arcLike = dropped.filter(
    ({ cells }) => cells.length === width && (width === 2 || isNumber(cells[2] ?? '')),
  );
  return arcLike.length > (width === 2 && rows.length - start >= 3 ? 1 : 0) ? 0 : dropped.length;
}

/** An arc a row: from, to and, for a token game, the reward. */
export function readArcs(all: readonly Row[]): Graph {
  const rows = usesArrows(all) ? all.map(withoutArrow) : all;
  const header = findHeader(rows);
  const { from, to, reward } = header ?? { from: 0, to: 1, reward: 2 };
  const start = header ? header.row + 1 : countTitles(rows);
  const width = header ? rows[header.row].cells.length : 3;
  const graph = new ArcGraph();
  const name = (cell = ''): string => tidyName(unguardFormula(cell));
  for (const { line, cells } of rows.slice(start)) {
    if (cells.length < 2 || cells.length > width) {
      throw new InputError(
        `Line ${line}: an arc is two names and perhaps a reward; found ${counted(cells.length, 'cell')}.`,
      );
    }
    refuseMatchScore(cells[reward] ?? '', () => `Line ${line}: `);
    graph.addArc(name(cells[from]), name(cells[to]), cells[reward] || BARE_ARC, line);
  }
  const findings = ['Each row is an arc, from its first name to its second.'];
  if (header && from > to) findings[0] = 'Each row is an arc, in the direction that the header gives.';
  if (start > 0) findings.push(`The arcs start on line ${rows[start]?.line}.`);
  return graph.finish(findings);
}
