import * as v from 'valibot';
import { command, Index, Text } from '../../command';

export const playCommands = {
  /** `selected` is the node selected in the explorer; `again`, wherever the last game began. */
  newMatch: command({ from: v.picklist(['start', 'selected', 'again']) }, ({ workspace }, { from }) => {
    const { root, explorer } = workspace.stage;
    workspace.startMatch(
      from === 'again' ? workspace.currentMatch.start : from === 'start' ? root : explorer.selected,
    );
    workspace.mode = 'play';
  }),

  configureMatch: command(
    {
      side: v.picklist([1, 2, 'both']),
      opponent: Text,
      chance: v.pipe(Index, v.maxValue(100)),
      showValues: v.boolean(),
    },
    ({ workspace }, settings) => workspace.currentMatch.configure(settings),
  ),

  hint: command({}, ({ workspace }) => void (workspace.currentMatch.wantsHint = true)),

  review: command({}, ({ workspace }) => void (workspace.currentMatch.wantsReview = true)),

  takeBack: command({}, ({ workspace: { currentMatch: match } }) =>
    match.goTo(match.undoTarget ?? match.selected),
  ),

  replay: command({}, ({ workspace: { currentMatch: match } }) =>
    match.goTo(match.redoTarget ?? match.selected),
  ),

  /** Shows a move of the game in the explorer, beside the moves that could have been made instead. */
  explorePly: command({ ply: Index }, ({ workspace }, { ply }) => {
    const { explorer } = workspace.stage;
    const node = workspace.currentMatch.selected.path.at(ply);
    if (!node?.parent) return;
    explorer.setView('all');
    explorer.focusOn(node.parent);
    explorer.reveal(node);
    workspace.mode = 'explore';
  }),
};
