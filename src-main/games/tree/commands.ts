import * as v from 'valibot';
import { commandsOn, Stroke, Text } from '../../base/command';
import { InputError } from '../../base/errors';
import { PLAYERS } from '../../core/rules';
import { contextFor, type GameContext } from '../hosts';
import {
  addMove,
  deleteMove,
  edited,
  nameMove,
  setEstimate,
  setMover,
  setOdds,
  setPayoff,
  shiftMove,
  type Change,
} from './edits';
import { addPlayer, joinSet, leaveSet, removePlayer } from './player-edits';
import type { TreeSpec } from './spec';
import { graft, moved, PLACES, readSubtree, subtreeText } from './subtrees';

const command = commandsOn((context: GameContext) => contextFor<TreeSpec>('tree', context));

type Context = GameContext<TreeSpec>;

function change({ spec, line, edit }: Context, made: Change, group?: string): void {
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

const FIELDS = { name: nameMove, payoff: setPayoff, odds: setOdds, estimate: setEstimate };

export const commands = {
  addMove: command({}, (context) => change(context, addMove)),

  deleteMove: command({}, (context) => change(context, deleteMove)),

  shiftMove: command({ by: v.picklist([-1, 1]) }, (context, { by }) => change(context, shiftMove(by))),

  setMover: command({ mover: v.picklist([...PLAYERS, 'chance']) }, (context, { mover }) =>
    change(context, setMover(mover)),
  ),

  copy: command({}, ({ spec, line, copyText }) => copyText(subtreeText(spec, line))),

  /** Answers `false` if the clipboard holds no subtree. */
  paste: command({}, async (context) => {
    const subtree = readSubtree(await context.readClipboard());
    if (subtree) change(context, graft(subtree));
    return subtree !== undefined;
  }),

  /** `id` and `target` are nodes on show. */
  moveSubtree: command(
    { id: Text, target: Text, place: v.picklist(PLACES) },
    ({ spec, lineTo, edit }, { id, target, place }) => {
      const from = lineTo(id);
      const to = lineTo(target);
      if (from && to) edit(moved(spec, from, to, place));
    },
  ),

  addPlayer: command({}, (context) => change(context, addPlayer)),

  removePlayer: command({}, (context) => change(context, removePlayer)),

  joinSet: command({ line: v.array(Text) }, (context, { line }) => change(context, joinSet(line))),

  leaveSet: command({}, (context) => change(context, leaveSet)),

  type: command(
    { field: v.picklist(['name', 'payoff', 'odds', 'estimate']), text: Text, stroke: Stroke },
    (context, { field, text, stroke }) => faultIn(() => change(context, FIELDS[field](text), stroke)),
  ),
};
