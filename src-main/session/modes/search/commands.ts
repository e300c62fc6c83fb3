import * as v from 'valibot';
import { commandsOn, Index, Stroke, Text } from '../../../base/command';
import { InputError } from '../../../base/errors';
import { algorithmOf, SearchSettingsSchema } from '../../../core/search/algorithms/all';
import { isLast } from '../../../core/search/steps';
import type { Services } from '../services';
import { SEARCH } from './mode';
import { EntrySchema } from './place';
import type { Search } from './search';

const command = commandsOn(({ workspace }: Services) => workspace.modeOf(SEARCH));

/** Resolves at once if the step is near, so that quick presses of a key each count. */
const goTo = (search: Search, index: number, { tasks }: Services): Promise<void> =>
  tasks.runInSlices('Searching', search.goTo(index));

const commands = {
  searchNext: command({}, (search, _, session) => goTo(search, search.step.index + 1, session)),

  searchBack: command({}, (search, _, session) => goTo(search, Math.max(0, search.step.index - 1), session)),

  searchTo: command({ index: Index }, (search, { index }, session) => goTo(search, index, session)),

  searchToEnd: command({}, (search, _, session) => goTo(search, Infinity, session)),

  setSearch: command(
    {
      ...v.partial(SearchSettingsSchema).entries,
      isExercise: v.optional(v.boolean()),
    },
    (search, change, { workspace }) => {
      const obstacle =
        (change.algorithm && algorithmOf(change.algorithm).obstacle(search.root.rules)) ??
        (change.isExercise && search.exerciseObstacle);
      if (obstacle) throw new InputError(obstacle);
      // A finished run stays finished, so that settings can be compared at a glance.
      const step = isLast(search.step) && !change.algorithm ? Number.MAX_SAFE_INTEGER : 0;
      workspace.restart(SEARCH, { ...search.place, ...change, step, pointed: undefined });
    },
  ),

  enterWorking: command(
    { id: Text, entry: EntrySchema, stroke: Stroke },
    (search, { id, entry, stroke }, { workspace }) => {
      search.enter(entry, id);
      workspace.keepWork(stroke);
    },
  ),

  clearWorking: command({}, (search) => search.clear()),

  checkWorking: command({}, (search) => search.check()),
};

export const search = { ...SEARCH, commands };
