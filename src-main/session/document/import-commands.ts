import * as v from 'valibot';
import { commandsOn, Text } from '../../base/command';
import { typedCount } from '../../base/counts';
import { CODE_PAGES } from '../../formats/reading';
import type { Session } from '../session';

const command = commandsOn(({ importer }: Session) => importer);

export const importCommands = {
  open: command({}, async (importer, _, { host }) => {
    const path = await host.chooseFileToOpen();
    if (path) await importer.open({ path });
  }),

  answerImport: command(
    {
      moves: v.optional(Text),
      format: v.optional(Text),
      game: v.optional(Text),
      cycles: v.optional(v.literal('true')),
      start: v.optional(Text),
      branching: v.optional(Text),
      payoff: v.optional(Text),
      first: v.optional(v.picklist(['1', '2'])),
      'top-line': v.optional(v.picklist(['root', 'move'])),
      block: v.optional(Text),
      columns: v.optional(Text),
      sheet: v.optional(Text),
      'arcs-from': v.optional(v.picklist(['rows', 'columns'])),
      separator: v.optional(v.picklist(['tab', 'semicolon', 'bar', 'comma', 'space'])),
      encoding: v.optional(v.picklist(CODE_PAGES)),
      decimal: v.optional(v.picklist(['point', 'comma'])),
    },
    (importer, { moves, ...options }) =>
      importer.answer(() => ({ ...options, moves: moves ? String(typedCount(moves)) : undefined })),
  ),

  acceptImport: command({}, (importer) => importer.acceptPending()),

  cancelImport: command({}, (importer) => importer.cancel()),
};
