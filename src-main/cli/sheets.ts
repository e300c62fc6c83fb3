import { extname, resolve } from 'node:path';
import { EXIT } from '../base/arguments';
import { InputError } from '../base/errors';
import { writeWhole } from '../base/files';
import { writeExport } from '../figures/export';
import { exportablePages } from '../figures/tree-export';
import type { Subcommand } from '../games/registry';
import { makeSheets, MOST_SHEETS } from '../jobs/sheets';
import { destinationOf } from './destination';
import { complain } from './output';
import { RANDOM_IDS, RANDOM_OPTIONS, randomGames } from './random';
import { terminalWork } from './work';

export const command: Subcommand = {
  summary: 'Make exam sheets, each with a different game, and their keys',
  usage: `${RANDOM_IDS.join('|')} --count N -o OUT.pdf [--key KEY.pdf]`,
  details: 'A sheet asks for the values and the best moves. With --cuts, it asks for a run of alpha-beta.',
  operands: 1,
  options: {
    count: { value: 'N', help: 'How many sheets' },
    output: { short: 'o', value: 'OUT.pdf', help: 'The sheets, a page each' },
    key: { value: 'KEY.pdf', help: 'Their answer keys' },
    title: { value: 'TEXT', help: 'The heading of each sheet' },
    page: { value: 'a4|letter', help: 'The size of the pages (default: a4)' },
    palette: { value: 'colour|textbook', help: 'textbook is black and white' },
    ...RANDOM_OPTIONS,
  },
  async run(args) {
    const [{ path }, keyPath] = [destinationOf(args, ['pdf']), args.text('key')];
    if (
      keyPath !== undefined &&
      (extname(keyPath).toLowerCase() !== '.pdf' || resolve(keyPath) === resolve(path))
    )
      throw new InputError('--key must name a .pdf file of its own.');
    const count = args.integer('count', 1, MOST_SHEETS);
    if (count === undefined) throw new InputError('Give the number of sheets with --count.');
    const options = {
      count,
      title: args.text('title'),
      page: args.choice('page', ['a4', 'letter']) ?? 'a4',
      palette: args.choice('palette', ['colour', 'textbook']) ?? 'colour',
    };
    const [make, seed, wishes] = randomGames(args);
    const { sheets, keys } = await makeSheets(make, seed, wishes, options, terminalWork);
    // The keys go first, so that a failure leaves no exam without them.
    if (keyPath !== undefined) await writeWhole(keyPath, await writeExport(exportablePages(keys, 'pdf', 1)));
    await writeWhole(path, await writeExport(exportablePages(sheets, 'pdf', 1)));
    if (!args.flag('seed')) complain(`To make these sheets or their keys again, add --seed ${seed}.`);
    return EXIT.done;
  },
};
