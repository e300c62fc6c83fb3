// What the New dialog asks for: one game, or a set of exam sheets.
import * as v from 'valibot';
import { commandsOn, Text, TextFields } from '../../base/command';
import { wholeNumber } from '../../base/counts';
import type { Drawing } from '../../core/picture';
import { createGame, kindCards, kindOf, outlookFor } from '../../games/registry';
import { newStudy } from '../../study/study';
import type { Session } from '../session';

const command = commandsOn((session: Session) => session);

const PDF = { label: 'PDF', extension: 'pdf' };

const Wanted = v.strictObject({
  winner: v.optional(v.picklist([1, 2])),
  unique: v.optional(v.boolean()),
  trap: v.optional(v.boolean()),
  cuts: v.optional(Text),
});

export const newCommands = {
  gameKinds: command({}, kindCards),

  gameOutlook: command({ kind: Text, values: TextFields }, (_, { kind, values }) => outlookFor(kind, values)),

  /** Answers `true` once the game is open. */
  newGame: command(
    { kind: Text, values: TextFields, wishes: v.optional(Wanted) },
    async ({ documents, tasks }, { kind, values, wishes = {} }) => {
      const { noun, title } = kindOf({ kind });
      const game = Object.values(wishes).some(Boolean)
        ? await tasks.run('Looking for a game', 'fillOrder', { kind, values, wishes })
        : createGame(kind, values);
      return documents.replace(newStudy(noun ? `New ${noun}` : title, game));
    },
  ),

  makeSheets: command(
    {
      kind: Text,
      values: TextFields,
      wishes: Wanted,
      count: Text,
      title: Text,
      page: v.picklist(['a4', 'letter']),
      palette: v.picklist(['colour', 'textbook']),
    },
    async ({ tasks, files, notices }, { kind, values, wishes, count, title, ...style }) => {
      const name = title.trim() || kindOf({ kind }).title;
      const options = {
        ...style,
        title: name,
        count: wholeNumber(
          count.trim(),
          'The number of sheets',
          1,
          (await import('../../jobs/sheets')).MOST_SHEETS,
        ),
      };
      const { sheets, keys } = await tasks.run('Making the sheets', 'sheets', {
        order: { kind, values, wishes },
        options,
      });
      const save = (suffix: string, pages: readonly Drawing[]): Promise<string> =>
        files.export(`${name} ${suffix}`, PDF, (into) =>
          tasks.run('Drawing', 'writeExport', { format: 'pdf', pages, scale: 1 }, { into }),
        );
      notices.show('info', `Exported ${await save('sheets', sheets)} and ${await save('keys', keys)}.`);
      return true;
    },
  ),
};
