import * as v from 'valibot';
import { commandsOn, Index, Text } from '../../../base/command';
import { InputError } from '../../../base/errors';
import { ALGORITHMS, isLast, ORDERS, searchObstacle, TIES } from '../../../core/search/steps';
import type { Session } from '../../session';
import type { Search } from './search';

const command = commandsOn(({ workspace }: Session) => workspace.search);

/** Resolves at once if the step is near, so that quick presses of a key each count. */
const goTo = (search: Search, index: number, { tasks }: Session): Promise<void> =>
  tasks.runInSlices('Searching', search.goTo(index));

export const searchCommands = {
  searchNext: command({}, (search, _, session) => goTo(search, search.step.index + 1, session)),

  searchBack: command({}, (search, _, session) => goTo(search, Math.max(0, search.step.index - 1), session)),

  searchTo: command({ index: Index }, (search, { index }, session) => goTo(search, index, session)),

  searchToEnd: command({}, (search, _, session) => goTo(search, Infinity, session)),

  setSearch: command(
    {
      algorithm: v.optional(v.picklist(ALGORITHMS)),
      ties: v.optional(v.picklist(TIES)),
      order: v.optional(v.picklist(ORDERS)),
      isExercise: v.optional(v.boolean()),
    },
    (search, { isExercise, ...change }, { workspace }) => {
      const obstacle =
        (change.algorithm && searchObstacle(search.root.rules, change.algorithm)) ??
        (isExercise && search.exerciseObstacle);
      if (obstacle) throw new InputError(obstacle);
      // A finished run stays finished, so that settings can be compared at a glance.
      const step = isLast(search.step) && !change.algorithm ? Number.MAX_SAFE_INTEGER : 0;
      workspace.restartSearch({ ...search.place, ...change, step, entries: search.entriesFor(isExercise) });
    },
  ),

  enterWorking: command(
    {
      id: Text,
      entry: v.strictObject({
        value: v.optional(Text),
        alpha: v.optional(Text),
        beta: v.optional(Text),
        isCut: v.optional(v.boolean()),
      }),
    },
    (search, { id, entry }) => search.enter(entry, id),
  ),

  clearWorking: command({}, (search) => search.clear()),

  checkWorking: command({}, (search) => search.check()),
};
