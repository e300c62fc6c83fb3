import { extname } from 'node:path';
import { InputError } from '../base/errors';
import { mayBeSameFile } from '../platform/node/files';
import { EXIT, type Flags } from '../base/flags';
import { makeExam } from '../exports/exam';
import { MOST_SHEETS, OPTIONS } from '../exports/request';
import type { Subcommand } from '../games/registry';
import { save } from './export';
import { complain } from './output';
import { RANDOM_IDS, RANDOM_OPTIONS, randomGames } from './random';
import { terminalWork } from './work';

const FLAGS = {
  count: { value: 'N', range: [1, MOST_SHEETS], help: 'How many sheets' },
  output: { short: 'o', value: 'OUT.pdf', help: 'The sheets, a page each' },
  key: { value: 'KEY.pdf', help: 'Their answer keys' },
  title: { value: 'TEXT', help: 'The heading of each sheet' },
  ...OPTIONS.paper.flags,
  ...OPTIONS.palette.flags,
  ...RANDOM_OPTIONS,
} as const satisfies Flags;

const isPdf = (path: string): boolean => extname(path).toLowerCase() === '.pdf';

export const command: Subcommand<typeof FLAGS> = {
  summary: 'Make exam sheets, each with a different game, and their keys',
  usage: `${RANDOM_IDS.join('|')} --count N -o OUT.pdf [--key KEY.pdf]`,
  details: 'A sheet asks for the values and the best moves. With --cuts, it asks for a run of alpha-beta.',
  operands: 1,
  options: FLAGS,
  async run(args) {
    const { output = '', key, count, title, page, palette, seed } = args.flags;
    if (!isPdf(output)) throw new InputError('Name a .pdf file to write with -o.');
    if (key !== undefined && (!isPdf(key) || (await mayBeSameFile(key, output))))
      throw new InputError(
        '--key must name a .pdf file of its own, and by more than the case of its letters.',
      );
    if (count === undefined) throw new InputError('Give the number of sheets with --count.');
    const games = randomGames(args);
    const { sheets, keys } = await makeExam({ games, count, title, paper: page, palette }, terminalWork);
    // The keys go first, so that a failure leaves no exam without them.
    if (key !== undefined) await save(key, keys);
    await save(output, sheets);
    if (seed === undefined) complain(`To make these sheets or their keys again, add --seed ${games.seed}.`);
    return EXIT.done;
  },
};
