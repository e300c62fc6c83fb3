import { EXIT } from '../base/arguments';
import { InputError } from '../base/errors';
import { MAX_SEED } from '../base/random';
import { allKinds, settingsOf, writeGame, writersFor, type Subcommand } from '../games/registry';
import { print, warnIgnored } from './output';

const KINDS = allKinds().filter(({ formats }) => formats?.random);
const IDS = KINDS.map(({ id }) => id);

export const command: Subcommand = {
  summary: 'Write a random game',
  usage: `${IDS.join('|')} [--vertices N] [--seed S]`,
  operands: 1,
  options: {
    vertices: { value: 'N', help: 'The number of vertices' },
    seed: { value: 'S', help: 'The same seed gives the same game' },
    moves: { value: 'M', help: 'Token game: moves for each player (default: 2)' },
    depth: { value: 'D', help: 'Tree: the number of levels (default: 3)' },
    branching: { value: 'B', help: 'Tree: the number of moves at each node (default: 2)' },
    format: {
      value: 'NAME',
      help: 'assignment, triangle or list (the defaults), digraph6, matrix, arcs, dot, outline, efg',
    },
  },
  run(args) {
    const kind = KINDS.find(({ id }) => id === args.operands.at(0));
    const spec = kind?.formats?.random?.(
      args,
      args.integer('seed', 0, MAX_SEED) ?? Math.floor(Math.random() * MAX_SEED),
    );
    if (!spec) throw new InputError(`Say which game to generate: ${IDS.join(' or ')}.`);
    const ids = writersFor(spec).map(({ id }) => id);
    const format = args.choice('format', ids) ?? ids[0];
    warnIgnored(args, kind?.id === 'tree' ? ['vertices'] : ['depth', 'branching'], `to a ${kind?.noun}`);
    if (!('moves' in settingsOf(spec))) warnIgnored(args, ['moves'], `to a ${kind?.noun}`);
    else if (format === 'matrix' || format === 'arcs')
      warnIgnored(args, ['moves'], `with --format ${format}`);
    print(writeGame({ spec, format }).trimEnd());
    return EXIT.done;
  },
};
