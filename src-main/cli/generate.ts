import { readMoves } from '../games/token/formats/rewards';
import { gameFormatsFor, writeGame } from '../formats/write';
import { InputError } from '../base/errors';
import { LIMITS, type GameSpec } from '../games/spec';
import { randomTournament } from '../games/thrones/generate';
import { randomTokenGame } from '../games/token/generate';
import { EXIT, type Arguments, type Command } from './command';
import { warnIgnored } from './ignored';
import { print } from './output';

const MAX_SEED = 2 ** 32 - 1;

function randomGame(args: Arguments): GameSpec {
  const kind = args.operands.at(0);
  if (kind !== 'token' && kind !== 'thrones')
    throw new InputError('Say which game to generate: token or thrones.');
  const vertices =
    kind === 'token'
      ? args.integer('vertices', 2, LIMITS.tokenVertices)
      : args.integer('vertices', 1, LIMITS.tournamentVertices);
  if (vertices === undefined) throw new InputError('Give the number of vertices with --vertices.');
  const seed = args.integer('seed', 0, MAX_SEED) ?? Math.floor(Math.random() * MAX_SEED);
  if (kind === 'thrones') return { kind, rules: 'kings', tournament: randomTournament(vertices, seed) };
  return randomTokenGame(vertices, readMoves(args.text('moves') ?? '2', '--moves'), seed);
}

export const command: Command = {
  summary: 'Write a random game',
  usage: 'token|thrones --vertices N [--seed S]',
  operands: 1,
  options: {
    vertices: { value: 'N', help: 'The number of vertices' },
    seed: { value: 'S', help: 'The same seed gives the same game' },
    moves: { value: 'M', help: 'Token game: moves for each player (default: 2)' },
    format: { value: 'NAME', help: 'assignment or triangle (the defaults), digraph6, matrix, arcs, dot' },
  },
  run(args) {
    const spec = randomGame(args);
    const ids = gameFormatsFor(spec).map(({ id }) => id);
    const format = args.choice('format', ids) ?? ids[0];
    if (spec.kind !== 'token') warnIgnored(args, ['moves'], 'to a tournament');
    else if (format === 'matrix' || format === 'arcs')
      warnIgnored(args, ['moves'], `with --format ${format}`);
    print(writeGame(spec, format).trimEnd());
    return EXIT.done;
  },
};
