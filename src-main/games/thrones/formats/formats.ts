import { InputError } from '../../../base/errors';
import { isNumber } from '../../../formats/cell';
import { isPackedMatrix } from '../../../formats/detect';
import type { Graph } from '../../../formats/graph';
import type { ReadOptions } from '../../../formats/reading';
import { LINE_BREAK } from '../../../formats/text';
import { graphWriters, type GameWriter } from '../../../formats/write';
import { Ambiguity, NO_GAMES, type GameFormats, type GraphGame, type Reader } from '../../file-formats';
import { thronesSpec, unusualSettings, type ThronesSpec } from '../spec';
import { pairsOnLine, readCatalogue, tournamentAt, type LineFormat, type Tournaments } from './catalogue';
import { DIGRAPH6_HEADER, toDigraph6 } from './digraph6';
import { readResults } from './results';
import { fromPairs, isTriangle, ONE_VERTEX, toTriangle, verticesFor } from './triangle';

function isTournamentMatrix(rows: readonly string[]): boolean {
  return rows.every((row, i) => [...row].every((cell, j) => (i === j ? cell === '0' : cell !== rows[j][i])));
}

/** A first line such as "100" is an upper triangle, but also a number of vertices. The rest decides. */
function startsWithVertexCount(lines: readonly string[]): boolean {
  const [first, second] = lines;
  if (/^0./.test(first) || second === undefined) return false;
  if (
    /^10{5,}$/.test(first) &&
    second.length < first.length &&
    lines.every((line, i) => i < 2 || line.length < 6)
  )
    return true;
  const words = lines.join(' ').split(/\s+/);
  const n = Number(first);
  if (n > 1 && words.length === n * (n - 1) + 2 && words.some((word) => word.length !== first.length))
    return true;
  const triangles = words.filter((word) => word.length > 1 && isTriangle(word)).length;
  return words.filter((word) => !isTriangle(word) && isNumber(word)).length > triangles;
}

/** "n m" above a pair of vertices a line, each pair once. These are also just enough numbers for a token game. */
function isCountedArcList(lines: readonly string[]): boolean {
  if (!lines.every((line) => /^\d+\s+\d+$/.test(line))) return false;
  const [[n, m], ...pairs] = lines.map((line) => line.split(/\s+/).map(Number));
  const distinct = new Set(
    pairs.filter(([u, v]) => u !== v && u <= n && v <= n).map((pair) => pair.sort().join()),
  );
  return (
    n > 2 && m === (n * (n - 1)) / 2 && distinct.size === pairs.length && pairs.length >= Math.min(m, 1000)
  );
}

function detect(lines: readonly string[]): string | undefined {
  const [first] = lines;
  if (lines.includes(ONE_VERTEX) && lines.some(isTriangle)) return 'triangle';
  if (first.startsWith(DIGRAPH6_HEADER) || /^&[^\s,;]*$/.test(first)) return 'digraph6';
  if (isPackedMatrix(lines)) {
    if (!isTriangle(first)) return 'matrix';
    if (isTournamentMatrix(lines))
      throw new Ambiguity(
        'These lines could be the rows of one matrix, or a tournament each, as upper triangles.',
        { matrix: 'One matrix', triangle: 'A tournament a line' },
      );
  }
  if (isCountedArcList(lines))
    throw new Ambiguity(
      'This could be a tournament, as "n m" above its arcs, or a token game with m moves.',
      { arcs: 'A tournament', assignment: 'A token game' },
    );
  if (isTriangle(first)) return startsWithVertexCount(lines) ? undefined : 'triangle';
  // No one writes n like this, unless it is a power of ten. The reader will say what is wrong with the triangle.
  return /^(0[01]|[01]{5})\w*$/.test(first) && !/^10+$/.test(first) ? 'triangle' : undefined;
}

function isPlainlyStream(start: string): boolean {
  if (/^(>>digraph6<<)?&[?-~]+\r?\n/.test(start)) return true;
  const lines = start.split(LINE_BREAK).slice(0, -1);
  // More lines than a matrix would have, and too long to be n.
  return lines.length > lines[0]?.length && lines.every((line) => /^[01]{6,}$/.test(line));
}

const lineReader = (format: LineFormat): Reader => ({
  read(text, _, work) {
    const catalogue = readCatalogue(text, format, work);
    if (catalogue.count === 0) throw new InputError(NO_GAMES);
    return catalogue.count > 1
      ? { kind: 'catalogue', catalogue }
      : { kind: 'game', spec: thronesSpec(tournamentAt(catalogue, 0)) };
  },
  gameOnLine(text, line) {
    const pairs = pairsOnLine(text, line, format);
    return pairs && thronesSpec(fromPairs(pairs));
  },
});

function fromGraph(graph: Graph, _: ReadOptions, notes: string[]): GraphGame {
  const { names } = graph;
  const beats = readResults(graph, notes);
  return { spec: thronesSpec({ names, beats }), cell: (from, to) => String(beats[from * names.length + to]) };
}

function writers(spec: ThronesSpec): GameWriter[] {
  const { tournament } = spec;
  const { names, beats } = tournament;
  const triangle = {
    id: 'triangle',
    label: 'Upper triangle',
    extension: 'txt',
    lines: () => [toTriangle(tournament)],
  };
  return [
    // The triangle of a single vertex is an empty line.
    ...(names.length > 1 ? [triangle] : []),
    {
      id: 'digraph6',
      label: 'digraph6',
      extension: 'd6',
      lines: () => [toDigraph6(tournament)],
    },
    ...graphWriters({ names, cell: (i, j) => (beats[i * names.length + j] ? '1' : undefined) }, [
      'winner',
      'loser',
    ]),
  ].map((writer) => ({ ...writer, lacks: () => unusualSettings(spec) }));
}

export const thronesFormats: GameFormats<ThronesSpec> = {
  readers: { triangle: lineReader('triangle'), digraph6: lineReader('digraph6') },
  detect,
  isPlainlyStream,
  fromGraph,
  catalogue: {
    gameAt: (catalogue: Tournaments, index) => thronesSpec(tournamentAt(catalogue, index)),
    sizeAt: ({ offsets }: Tournaments, index) => `n = ${verticesFor(offsets[index + 1] - offsets[index])}`,
  },
  writers,
};
