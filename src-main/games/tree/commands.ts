import * as v from 'valibot';
import { commandsOn, Index, Text } from '../../base/command';
import { InputError } from '../../base/errors';
import { contextFor, type GameContext } from '../hosts';
import { addMove, deleteMove, edited, nameMove, setMover, setOdds, setPayoff, shiftMove } from './edits';
import { readTyped, withText } from './formats/json';
import type { TreeSpec } from './spec';

const command = commandsOn((context: GameContext) => contextFor<TreeSpec>('tree', context));

type Context = GameContext<TreeSpec>;

const change = ({ spec, line, edit }: Context, made: Parameters<typeof edited>[2], group?: string): void =>
  edit(edited(spec, line, made), group);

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

  /** Keystrokes with the same `stroke` undo as one. */
  type: command(
    { field: v.picklist(['name', 'payoff', 'odds']), text: Text, stroke: Index },
    (context, { field, text, stroke }) =>
      faultIn(() => change(context, FIELDS[field](text), `${field} ${stroke}`)),
  ),

  typeTree: command({ text: v.string(), stroke: Index }, ({ spec, edit }, { text, stroke }) =>
    faultIn(() => {
      const tree = withText(readTyped(text), text);
      edit({ game: { ...tree, misere: tree.payoffs ? undefined : spec.misere } }, `text ${stroke}`);
    }),
  ),
};
