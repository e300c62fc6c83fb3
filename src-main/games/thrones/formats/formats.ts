import { InputError } from '../../../base/errors';
import { isNumber } from '../../../formats/cell';
import { isPackedMatrix } from '../../../formats/detect';
import { findNonReward, previewOf, type Graph } from '../../../formats/graph';
import { LINE_BREAK } from '../../../formats/text';
import { graphWriters, type GameWriter } from '../../../formats/write';
import { AMBIGUOUS, NO_GAMES, type GameFormats, type Reader, type Reading } from '../../file-formats';
import { randomTournament } from '../generate';
import { LIMITS, thronesSpec, type ThronesSpec } from '../spec';
import { pairsOnLine, readCatalogue, tournamentAt, type LineFormat, type Tournaments } from './catalogue';
import { DIGRAPH6_HEADER, toDigraph6 } from './digraph6';
import { readResults } from './results';
import { fromPairs, isTriangle, toTriangle, verticesFor } from './triangle';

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

function detect(lines: readonly string[]): string | undefined {
  const [first] = lines;
  if (first.startsWith(DIGRAPH6_HEADER) || /^&[^\s,;]*$/.test(first)) return 'digraph6';
  if (isPackedMatrix(lines)) {
    if (!isTriangle(first)) return 'matrix';
    if (isTournamentMatrix(lines))
      return `${AMBIGUOUS}These lines could be the rows of one matrix, or a tournament each, as upper triangles.`;
  }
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

function fromGraph(graph: Graph): Reading {
  const [preview, results] = [previewOf(graph), readResults(graph)];
  if ('beats' in results)
    return { kind: 'game', spec: thronesSpec({ names: graph.names, beats: results.beats }), preview };
  const fault = findNonReward(graph);
  if (fault) throw new InputError(results.hasRewards ? fault : results.fault);
  // A table that is nearly all ones and zeros is more likely a cross table with a slip in it.
  return {
    kind: 'question',
    lacks: 'moves',
    message: `${results.fault} As a token game, this needs the number of moves.`,
    preview,
  };
}

function writers({ tournament }: ThronesSpec): GameWriter[] {
  const { names, beats } = tournament;
  const triangle = {
    id: 'triangle',
    label: 'Upper triangle',
    extension: 'txt',
    isOneLine: true,
    lines: () => [toTriangle(tournament)],
  };
  return [
    // The triangle of a single vertex is an empty line.
    ...(names.length > 1 ? [triangle] : []),
    {
      id: 'digraph6',
      label: 'digraph6',
      extension: 'd6',
      isOneLine: true,
      lines: () => [toDigraph6(tournament)],
    },
    ...graphWriters({ names, cell: (i, j) => (beats[i * names.length + j] ? '1' : undefined) }, [
      'winner',
      'loser',
    ]),
  ];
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
  random: (args, seed) => thronesSpec(randomTournament(args.required('vertices', 1, LIMITS.vertices), seed)),
};
