import * as v from 'valibot';
import { commandsOn, Index, Text } from '../../../base/command';
import type { Session } from '../../session';

const command = commandsOn(({ workspace }: Session) => workspace.match);

export const playCommands = {
  /** `selected` is the node selected in the explorer; `again`, wherever the last game began. */
  newMatch: command(
    { from: v.picklist(['start', 'selected', 'again']) },
    (match, { from }, { workspace }) => {
      const { root, selected } = workspace.stage.explorer;
      workspace.startMatch({ start: root, selected, again: match.start }[from]);
      workspace.mode = 'play';
    },
  ),

  configureMatch: command(
    {
      side: v.picklist([1, 2, 'both']),
      opponent: Text,
      chance: v.pipe(Index, v.maxValue(100)),
      showValues: v.boolean(),
    },
    (match, settings) => match.configure(settings),
  ),

  hint: command({}, (match) => void (match.wantsHint = true)),

  review: command({}, (match) => void (match.wantsReview = true)),

  takeBack: command({}, (match) => match.goTo(match.undoTarget ?? match.selected)),

  replay: command({}, (match) => match.goTo(match.redoTarget ?? match.selected)),

  /** Opens the explorer just before a move of the game, where it explains the best move, with both on show. */
  explorePly: command({ ply: Index }, (match, { ply }, { workspace }) => {
    const { explorer } = workspace.stage;
    const node = match.selected.path.at(ply);
    if (!node?.parent) return;
    explorer.setView('all');
    explorer.focusOn(node.parent);
    for (const move of [node.move, node.parent.reply ?? node.move]) explorer.reveal(node.parent.child(move));
    explorer.tip = node;
    explorer.select(node.parent);
    workspace.mode = 'explore';
  }),
};
