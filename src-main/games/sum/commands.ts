import { commandsOn, Index, Text, TextFields } from '../../base/command';
import { typedCount } from '../../base/counts';
import { InputError } from '../../base/errors';
import { createGame, settingsOf, withSettings } from '../creating';
import type { GameContext } from '../hosts';
import { withoutPart, withParts } from './edits';
import { asSum, SUM_LIMITS } from './spec';

/** These take any impartial game, and make a sum of it. */
const command = commandsOn((context: GameContext) => ({ ...context, sum: asSum(context.spec) }));

export const commands = {
  addHeap: command({}, ({ spec, sum, edit }) => edit(withParts(spec, { heaps: [...sum.heaps, 1] }))),

  setHeap: command({ heap: Index, text: Text }, ({ spec, sum, edit }, { heap, text }) =>
    edit(withParts(spec, { heaps: sum.heaps.toSpliced(heap, 1, Number(typedCount(text, SUM_LIMITS.heap))) })),
  ),

  /** Adds the heap whose size is the game's Grundy value, which makes the sum's value 0. */
  addCancellingHeap: command({}, ({ spec, sum, edit, value: { grundy } }) => {
    if (grundy === undefined)
      throw new InputError('The Grundy value is not known, so neither is the heap that cancels it.');
    edit(withParts(spec, { heaps: [...sum.heaps, grundy] }));
  }),

  /** The new part takes the settings of those before it. */
  addPart: command({ kind: Text, values: TextFields }, ({ spec, sum, edit }, { kind, values }) => {
    const part = withSettings(createGame(kind, values), { ...settingsOf(spec), misere: undefined });
    edit(withParts(spec, { parts: [...sum.parts, part] }));
    return true;
  }),

  removePart: command({ part: Index }, ({ sum, edit }, { part }) => edit(withoutPart(sum, part))),
};
