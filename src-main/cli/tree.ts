import { EXIT } from '../base/flags';
import type { Subcommand } from '../games/registry';
import { destinationOf, exportFlags, exportGame } from './export';
import { GAME_OPTIONS, readOneGame } from './input';

const SUBJECTS = ['tree', 'worksheet', 'key', 'board'];

export const command: Subcommand = {
  summary: 'Draw the strategy tree',
  usage: '[FILE] -o OUT',
  operands: 1,
  options: {
    ...exportFlags(SUBJECTS),
    worksheet: { help: 'Every move, with blanks for the values, drawn from the rules alone' },
    key: { help: 'The answer key of --worksheet' },
    board: { help: 'The position and its rules, without the tree', conflicts: ['worksheet', 'key'] },
    ...GAME_OPTIONS,
  },
  async run(args) {
    const subject = ['key', 'worksheet', 'board'].find((name) => args.flags[name]) ?? 'tree';
    const destination = await destinationOf(args, subject, SUBJECTS);
    await exportGame(await readOneGame(args), destination, args);
    return EXIT.done;
  },
};
