import { fitsAsName, dotString, guardFormula, tidyName } from './names';
import type { Settings } from './reading';
import { settingsLines } from './settings-line';

/** One way to write a game as a file. */
export interface GameWriter {
  readonly id: string;
  readonly label: string;
  /** Without the dot. */
  readonly extension: string;
  /** The settings that the game needs and the format has no place for. They are written as a comment. */
  lacks?(): Settings;
  /** Whether it has a place for the players' names, which otherwise stand with those settings. */
  readonly hasPlayers?: boolean;
  lines(): string[];
}

/** Beyond this, a line for every arc makes a file too large to read back. */
const MAX_ARC_VERTICES = 300;

/** A graph as its writers see it: the text of each arc, and undefined where there is none. */
interface Grid {
  readonly names: readonly string[];
  cell(from: number, to: number): string | undefined;
}

export function csvName(name: string): string {
  const guarded = guardFormula(name);
  return /^[\p{L}\p{N}_]+$/u.test(guarded) ? guarded : `"${guarded.replaceAll('"', '""')}"`;
}

function arcLines(
  { names, cell }: Grid,
  write: (from: string, to: string, text: string) => string,
): string[] {
  return names.flatMap((from, i) =>
    names.flatMap((to, j) => {
      const text = cell(i, j);
      return text === undefined ? [] : [write(from, to, text)];
    }),
  );
}

function matrixLines({ names, cell }: Grid): string[] {
  const rows = names.map((name, i) => [csvName(name), ...names.map((_, j) => cell(i, j) ?? '0')]);
  return [['from \\ to', ...names.map(csvName)], ...rows].map((row) => row.join(','));
}

function dotLines(grid: Grid, settings: readonly string[]): string[] {
  const arcs = arcLines(
    grid,
    (from, to, text) =>
      `${dotString(from)} -> ${dotString(to)}${settings.length > 0 ? ` [label="${text}"]` : ''}`,
  );
  return [
    'digraph {',
    ...[...settings, ...grid.names.map(dotString), ...arcs].map((line) => `  ${line};`),
    '}',
  ];
}

/** A study keeps names that differ only in spacing or in the form of an accent. Other readers would merge them. */
function namesStayApart(names: readonly string[]): boolean {
  const tidied = names.map(tidyName).filter((name) => name !== '' && fitsAsName(name));
  return new Set(tidied).size === names.length;
}

/** A graph as a matrix, an arc list and DOT, where they can hold it. With a third heading, arcs carry their cells. */
export function graphWriters(
  grid: Grid,
  headings: readonly string[],
  dotSettings: readonly string[] = [],
): GameWriter[] {
  const { names } = grid;
  if (!namesStayApart(names)) return [];
  const arc = (from: string, to: string, cell: string): string =>
    [csvName(from), csvName(to), cell].slice(0, headings.length).join();
  const matrix = { id: 'matrix', label: 'Matrix (CSV)', extension: 'csv', lines: () => matrixLines(grid) };
  const arcs = {
    id: 'arcs',
    label: 'Arc list (CSV)',
    extension: 'csv',
    lines: () => [headings.join(), ...arcLines(grid, arc)],
  };
  const dot = {
    id: 'dot',
    label: 'Graphviz DOT',
    extension: 'dot',
    lines: () => dotLines(grid, dotSettings),
  };
  if (names.length > MAX_ARC_VERTICES) return [matrix];
  return names.length < 2 ? [dot] : [matrix, arcs, dot];
}

export function writtenBy({ lacks, lines, extension }: GameWriter): string {
  const text = [...settingsLines(lacks?.() ?? {}), ...lines(), ''].join('\n');
  // Spreadsheets take CSV for UTF-8 only if it starts with a byte order mark.
  return extension === 'csv' && /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
