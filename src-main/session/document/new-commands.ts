// What the New dialog asks for.
import * as v from 'valibot';
import { commandsOn, Text, TextFields } from '../../base/command';
import { typedCount } from '../../base/counts';
import { MAX_SEED } from '../../base/random';
import { checkParameters, createGame, kindCards, kindOf } from '../../games/registry';
import { ownStudy } from '../../study/study';
import type { Session } from '../session';

const command = commandsOn((session: Session) => session);

export const CriteriaSchema = v.strictObject({
  winner: v.optional(v.picklist([1, 2])),
  unique: v.optional(v.boolean()),
  trap: v.optional(v.boolean()),
  cuts: v.optional(Text),
});

export const newCommands = {
  gameKinds: command({}, kindCards),

  checkParameters: command({ kind: Text, values: TextFields }, (_, { kind, values }) =>
    checkParameters(kind, values),
  ),

  /** Answers `true` once the game is open. */
  newGame: command(
    { kind: Text, values: TextFields, criteria: v.optional(CriteriaSchema) },
    async ({ documents, tasks, preferences }, { kind, values, criteria = {} }) => {
      const { noun, title } = kindOf({ kind });
      const seed = Number(typedCount(values.seed ?? '1', MAX_SEED));
      const game = Object.values(criteria).some(Boolean)
        ? await tasks.run('Looking for a game', 'findGame', { kind, values, seed, criteria })
        : createGame(kind, values);
      return documents.replace(
        ownStudy(noun ? `New ${noun}` : title, game, preferences.current.startsHidden),
      );
    },
  ),
};
