import * as v from 'valibot';
import { commandsOn, Index, Text, TextFields } from '../../base/command';
import { typedCount } from '../../base/counts';
import { startsWithMoves } from '../../core/tree/typed-line';
import { CODE_PAGES } from '../../formats/reading';
import type { Session } from '../session';
import { exampleStudy } from './examples';

const command = commandsOn(({ documents }: Session) => documents);

/** Those that make a game answer `true` once it is open. */
export const documentCommands = {
  open: command({}, async (documents, _, { host }) => {
    const path = await host.chooseFileToOpen();
    if (path) await documents.open({ path });
  }),

  /** With `mayBeLine`, legal moves of the open game are shown in it, and only other text is read as a game. */
  paste: command(
    { mayBeLine: v.optional(v.boolean()) },
    async (documents, { mayBeLine }, { host, workspace }) => {
      const text = await host.readClipboard();
      const { explorer, root } = workspace.stage;
      if (!mayBeLine || !startsWithMoves(root, text)) return documents.open({ text });
      explorer.openLine(text);
      workspace.mode = 'explore';
    },
  ),

  answerImport: command(
    {
      moves: v.optional(Text),
      format: v.optional(Text),
      game: v.optional(Text),
      start: v.optional(Text),
      branching: v.optional(Text),
      block: v.optional(Text),
      columns: v.optional(Text),
      sheet: v.optional(Text),
      'arcs-from': v.optional(v.picklist(['rows', 'columns'])),
      separator: v.optional(v.picklist(['tab', 'semicolon', 'bar', 'comma', 'space'])),
      encoding: v.optional(v.picklist(CODE_PAGES)),
      decimal: v.optional(v.picklist(['point', 'comma'])),
    },
    (documents, { moves, ...options }) =>
      documents.answer(() => ({ ...options, moves: moves ? String(typedCount(moves)) : undefined })),
  ),

  acceptImport: command({}, (documents) => documents.acceptPending()),

  cancelImport: command({}, (documents) => void (documents.pending = undefined)),

  save: command({ asNew: v.boolean() }, (documents, { asNew }) => documents.save(asNew)),

  openExample: command({ title: Text }, (documents, { title }) => documents.replace(exampleStudy(title))),

  browseTo: command({ index: Index, settings: v.optional(TextFields) }, (documents, { index, settings }) =>
    documents.browseTo(index, settings),
  ),

  scrollCatalogue: command({ top: Index }, ({ catalogue }, { top }) => catalogue?.scrollTo(top)),

  closeCatalogue: command({}, (documents) => documents.closeCatalogue()),
};
