import { EXIT } from '../base/arguments';
import { findGame, settingsOf, writeGame, writersFor, type Subcommand } from '../games/registry';
import { print, warnIgnored } from './output';
import { RANDOM_IDS, RANDOM_OPTIONS, randomGames } from './random';
import { terminalWork } from './work';

export const command: Subcommand = {
  summary: 'Write a random game',
  usage: `${RANDOM_IDS.join('|')} [--vertices N] [--seed S]`,
  operands: 1,
  options: {
    ...RANDOM_OPTIONS,
    format: {
      value: 'NAME',
      help: 'assignment, triangle or list (the defaults), digraph6, matrix, arcs, dot, outline, efg',
    },
  },
  async run(args) {
    const spec = await findGame(...randomGames(args), terminalWork);
    const ids = writersFor(spec).map(({ id }) => id);
    const format = args.choice('format', ids) ?? ids[0];
    if ('moves' in settingsOf(spec) && (format === 'matrix' || format === 'arcs'))
      warnIgnored(args, ['moves'], `with --format ${format}`);
    print(writeGame({ spec, format }).trimEnd());
    return EXIT.done;
  },
};
