import { InputError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import { chosenMark, findDecimalMark } from '../../../formats/cell';
import { findNonReward, previewOf, type Graph } from '../../../formats/graph';
import { MAX_VERTICES } from '../../../formats/limits';
import { dotString } from '../../../formats/names';
import type { ReadOptions } from '../../../formats/reading';
import { cellResult } from '../../../formats/results';
import { graphWriters, type GameWriter } from '../../../formats/write';
import type { GameFormats, Reading } from '../../file-formats';
import { randomTokenGame } from '../generate';
import { rewardText, type TokenSpec } from '../spec';
import { checkAssignmentHead, looksLikeAssignment, readAssignment } from './assignment';
import { scanAssignment } from './assignment-bytes';
import { readMoves, readRewards, withOverrides } from './rewards';

/** Beside a number of moves, any graph is a token game. Without one, only a table that is mostly rewards is. */
function fromGraph(graph: Graph, options: ReadOptions, work: Work): Reading | undefined {
  const { names, cells, placeOf, attributes = {} } = graph;
  const typed = options.moves ?? attributes.moves;
  if (typed === undefined && !isMostlyRewards(graph)) return undefined;
  if (names.length < 2) throw new InputError('A token game needs at least 2 vertices.');
  const fault = findNonReward(graph);
  if (fault) throw new InputError(fault);
  if (typed === undefined) {
    const message = 'This table holds the rewards of a token game, which also needs the number of moves.';
    return { kind: 'question', lacks: 'moves', message, preview: previewOf(graph) };
  }
  const moves = readMoves(typed, options.moves === undefined ? 'The attribute "moves"' : '--moves');
  const mark = chosenMark(options);
  const finding = mark ? { mark } : findDecimalMark(cells, placeOf, graph.doubtPoints);
  if ('doubt' in finding)
    return { kind: 'question', lacks: 'decimal', message: finding.doubt, preview: previewOf(graph) };
  const rewards = readRewards(cells, finding.mark, placeOf, work);
  const spec = withOverrides({ kind: 'token', names, rewards, moves, start: 0 }, { start: attributes.first });
  return { kind: 'game', spec, preview: previewOf(graph, finding.mark) };
}

const isMostlyRewards = ({ names, cells }: Graph): boolean =>
  2 * cells.filter((cell) => !cellResult(cell)).length > cells.length - names.length;

function writers(spec: TokenSpec): GameWriter[] {
  const { names, moves, start } = spec;
  const cell = (i: number, j: number): string | undefined => (i === j ? undefined : rewardText(spec, i, j));
  // The assignment format has no way to name a start, so that vertex goes first.
  const order = [start, ...[...names.keys()].filter((vertex) => vertex !== start)];
  const lines = (): string[] => [
    String(names.length),
    String(moves),
    ...order.map((i) => order.flatMap((j) => cell(i, j) ?? []).join('\n')),
  ];
  return [
    { id: 'assignment', label: 'Assignment format', extension: 'txt', lines },
    ...graphWriters(
      { names, cell },
      ['from', 'to', 'reward'],
      [`moves=${moves}`, `first=${dotString(names[start])}`],
    ),
  ];
}

export const tokenFormats: GameFormats<TokenSpec> = {
  readers: { assignment: { read: readAssignment, checkHead: checkAssignmentHead } },
  detect: (lines) => (looksLikeAssignment(lines.slice(0, 50)) ? 'assignment' : undefined),
  // With several numbers a line, only their count tells the assignment format from a table.
  scan: (bytes, format, { decimal }) =>
    (format === 'assignment' || format === 'table') && decimal !== 'comma'
      ? scanAssignment(bytes)
      : undefined,
  fromGraph,
  writers,
  random: (args, seed) =>
    randomTokenGame(
      args.required('vertices', 2, MAX_VERTICES),
      readMoves(args.text('moves') ?? '2', '--moves'),
      seed,
    ),
};
