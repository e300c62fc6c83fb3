import { InputError } from '../base/errors';
import { LIMITS, type GameSpec, type ThronesSpec, type TokenSpec, type Tournament } from '../games/spec';
import { rewardText } from '../games/token/rules';
import { toDigraph6 } from '../games/thrones/formats/digraph6';
import { dotString, guardFormula, tidyName } from './names';
import { toTriangle } from '../games/thrones/formats/triangle';

interface GameFormat {
  readonly id: 'assignment' | 'triangle' | 'digraph6' | 'matrix' | 'arcs' | 'dot';
  readonly label: string;
  /** Without the dot. */
  readonly extension: string;
}

const FORMATS: readonly GameFormat[] = [
  { id: 'assignment', label: 'Assignment format', extension: 'txt' },
  { id: 'triangle', label: 'Upper triangle', extension: 'txt' },
  { id: 'digraph6', label: 'digraph6', extension: 'd6' },
  { id: 'matrix', label: 'Matrix (CSV)', extension: 'csv' },
  { id: 'arcs', label: 'Arc list (CSV)', extension: 'csv' },
  { id: 'dot', label: 'Graphviz DOT', extension: 'dot' },
];

/** Beyond this, a line for every arc makes a file too large to read back. */
const MAX_ARC_VERTICES = 300;

type Writers = Partial<Record<GameFormat['id'], () => string[]>>;

/** A graph as its writers see it: the text of each arc, and undefined where there is none. */
interface Grid {
  readonly names: readonly string[];
  cell(from: number, to: number): string | undefined;
}

function csvName(name: string): string {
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

function tokenWriters(spec: TokenSpec): Writers {
  const { names, moves, start } = spec;
  const n = names.length;
  const cell: Grid['cell'] = (i, j) => (i === j ? undefined : rewardText(spec, i, j));
  const grid = { names, cell };
  const writers: Writers = {
    assignment() {
      // The format has no way to name a start, so that vertex goes first.
      const order = [start, ...[...names.keys()].filter((vertex) => vertex !== start)];
      return [
        String(n),
        String(moves),
        ...order.map((i) => order.flatMap((j) => cell(i, j) ?? []).join('\n')),
      ];
    },
    matrix: () => matrixLines(grid),
  };
  if (n > MAX_ARC_VERTICES) return writers;
  return {
    ...writers,
    arcs: () => [
      'from,to,reward',
      ...arcLines(grid, (from, to, text) => `${csvName(from)},${csvName(to)},${text}`),
    ],
    dot: () => dotLines(grid, [`moves=${moves}`, `first=${dotString(names[start])}`]),
  };
}

function catalogueWriters(tournaments: readonly Tournament[]): Writers {
  const digraph6 = (): string[] => tournaments.map(toDigraph6);
  // The triangle of a single vertex is an empty line.
  if (tournaments.some(({ names }) => names.length < 2)) return { digraph6 };
  return { digraph6, triangle: () => tournaments.map(toTriangle) };
}

function thronesWriters({ tournament }: ThronesSpec): Writers {
  const { names, beats } = tournament;
  const grid: Grid = { names, cell: (i, j) => (beats[i * names.length + j] ? '1' : undefined) };
  const writers = { ...catalogueWriters([tournament]), dot: () => dotLines(grid, []) };
  if (names.length < 2) return writers;
  return {
    ...writers,
    matrix: () => matrixLines(grid),
    arcs: () => ['winner,loser', ...arcLines(grid, (from, to) => `${csvName(from)},${csvName(to)}`)],
  };
}

function writersFor(spec: GameSpec): Writers {
  if (spec.kind === 'token') return tokenWriters(spec);
  if (spec.kind === 'thrones') return thronesWriters(spec);
  // Only a study can hold Nim heaps.
  return spec.heaps.length === 0 && spec.tournaments.length > 0 ? catalogueWriters(spec.tournaments) : {};
}

/** A study keeps names that differ only in spacing or in the form of an accent. Other readers would merge them. */
function namesStayApart(spec: GameSpec): boolean {
  if (spec.kind === 'sum') return true;
  const { names } = spec.kind === 'token' ? spec : spec.tournament;
  const tidied = names.map(tidyName).filter((name) => name !== '' && name.length <= LIMITS.nameLength);
  return new Set(tidied).size === names.length;
}

export function gameFormatsFor(spec: GameSpec): GameFormat[] {
  const writers = writersFor(spec);
  const unfit = namesStayApart(spec) ? [] : ['matrix', 'arcs', 'dot'];
  return FORMATS.filter(({ id }) => id in writers && !unfit.includes(id));
}

export function writeGame(spec: GameSpec, id: string): string {
  const format = gameFormatsFor(spec).find((candidate) => candidate.id === id);
  const lines = format && writersFor(spec)[format.id]?.();
  if (!lines) throw new InputError(`This game cannot be written in the format "${id}".`);
  const text = `${lines.join('\n')}\n`;
  // Spreadsheets take CSV for UTF-8 only if it starts with a byte order mark.
  return format.extension === 'csv' && /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
