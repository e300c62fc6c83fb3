import * as v from 'valibot';
import { commandsOn, Index } from '../../../base/command';
import { EXPLORE } from '../explore/mode';
import type { Services } from '../services';
import { PLAY } from './mode';
import { MatchSettings } from './place';

const command = commandsOn(({ workspace }: Services) => workspace.modeOf(PLAY));

const commands = {
  /** `selected` is the node selected in the explorer; `again`, wherever the last game began. */
  newMatch: command(
    { from: v.picklist(['start', 'selected', 'again']) },
    (match, { from }, { workspace }) => {
      const { root, selected } = workspace.explorer;
      const start = { start: root, selected, again: match.start }[from].line;
      workspace.restart(PLAY, { settings: match.settings, start });
      workspace.switchTo(PLAY.name);
    },
  ),

  configureMatch: command(MatchSettings.entries, (match, settings) => match.configure(settings)),

  hint: command({}, (match) => void (match.wantsHint = true)),

  review: command({}, (match) => void (match.wantsReview = true)),

  takeBack: command({}, (match) => match.goTo(match.undoTarget ?? match.selected)),

  replay: command({}, (match) => match.goTo(match.redoTarget ?? match.selected)),

  /** Opens the explorer just before a move of the game, where it explains the best move, with both on show and the mistake lit. */
  explorePly: command({ ply: Index }, (match, { ply }, { workspace }) => {
    const { explorer } = workspace;
    const node = match.selected.path.at(ply);
    if (!node?.parent) return;
    explorer.setView('all');
    explorer.focusOn(node.parent);
    for (const move of [node.move, node.parent.advice ?? node.move]) explorer.reveal(node.parent.child(move));
    explorer.showRefutation(node);
    workspace.switchTo(EXPLORE.name);
  }),
};

export const play = { ...PLAY, commands };
