import * as v from 'valibot';
import { commandsOn, Prose, Stroke, Text } from '../../base/command';
import { InputError } from '../../base/errors';
import { contextFor, type GameContext } from '../hosts';
import {
  addMove,
  deleteMove,
  edited,
  nameMove,
  setMover,
  setOdds,
  setPayoff,
  shiftMove,
  type Change,
} from './edits';
import { readTyped, withText } from './formats/json';
import type { TreeSpec } from './spec';

const command = commandsOn((context: GameContext) => contextFor<TreeSpec>('tree', context));

type Context = GameContext<TreeSpec>;

function change({ spec, line, edit, faultyText }: Context, made: Change, group?: string): void {
  if (faultyText) throw new InputError('The tree’s text has a mistake. Mend it or discard it first.');
  edit(edited(spec, line, made), group);
}

/** What is wrong with a text that is still being typed is shown beside it, and is no failure. */
function faultIn(attempt: () => void): string | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const FIELDS = { name: nameMove, payoff: setPayoff, odds: setOdds };

export const commands = {
  addMove: command({}, (context) => change(context, addMove)),

  deleteMove: command({}, (context) => change(context, deleteMove)),

  shiftMove: command({ by: v.picklist([-1, 1]) }, (context, { by }) => change(context, shiftMove(by))),

  setMover: command({ mover: v.picklist([1, 2, 'chance']) }, (context, { mover }) =>
    change(context, setMover(mover)),
  ),

  type: command(
    { field: v.picklist(['name', 'payoff', 'odds']), text: Text, stroke: Stroke },
    (context, { field, text, stroke }) => faultIn(() => change(context, FIELDS[field](text), stroke)),
  ),

  /** A text with a mistake is kept beside the last tree that could be read. */
  typeTree: command({ text: Prose, stroke: Stroke }, ({ spec, edit, keepFaultyText }, { text, stroke }) => {
    const fault = faultIn(() => {
      const tree = withText(readTyped(text), text);
      edit({ game: { ...tree, misere: tree.payoffs ? undefined : spec.misere } }, stroke);
    });
    keepFaultyText(fault ? { text, fault } : undefined, stroke);
  }),

  discardText: command({}, ({ keepFaultyText }) => keepFaultyText(undefined)),
};
