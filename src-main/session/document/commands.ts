import * as v from 'valibot';
import { command, Index, Rules, Text, typedCount } from '../command';

export const fileCommands = {
  open: command({}, async ({ host, documents }) => {
    const path = await host.chooseFileToOpen();
    if (path) await documents.open({ path });
  }),

  paste: command({}, async ({ host, documents }) => documents.open({ text: await host.readClipboard() })),

  answerImport: command(
    {
      moves: v.optional(Text),
      format: v.optional(v.picklist(['matrix', 'triangle'])),
      decimalMark: v.optional(v.picklist(['.', ','])),
    },
    ({ documents }, { moves, ...options }) =>
      documents.answer(() => ({ ...options, moves: moves ? typedCount(moves) : undefined })),
  ),

  acceptImport: command({}, ({ documents }) => documents.acceptPending()),

  cancelImport: command({}, ({ documents }) => void (documents.pending = undefined)),

  save: command({ asNew: v.boolean() }, ({ documents }, { asNew }) => documents.save(asNew)),

  browseTo: command({ index: Index, rules: v.optional(Rules) }, ({ documents }, { index, rules }) =>
    documents.browseTo(index, rules),
  ),

  scrollCatalogue: command({ top: Index }, ({ documents }, { top }) => documents.catalogue?.scrollTo(top)),

  closeCatalogue: command({}, ({ documents }) => documents.closeCatalogue()),
};
