import * as v from 'valibot';
import { commandsOn } from '../base/command';
import { PaneSchema } from './preferences';
import type { Session } from './session';

const command = commandsOn((session: Session) => session);

const Side = v.picklist(['left', 'right']);

export const windowCommands = {
  /** Stops whatever the progress bar stands for. */
  cancel: command({}, ({ tasks }) => tasks.cancelShown()),

  solveAgain: command({}, ({ workspace }) => workspace.solveAgain()),

  dismissNotice: command({}, ({ notices }) => notices.clear()),

  setStartsHidden: command({ startsHidden: v.boolean() }, ({ preferences }, change) =>
    preferences.update(change),
  ),

  togglePane: command({ side: Side }, ({ preferences }, { side }) => {
    const pane = preferences.current[side];
    preferences.update({ [side]: { ...pane, folded: !pane.folded } });
  }),

  setPane: command({ side: Side, pane: PaneSchema }, ({ preferences }, { side, pane }) =>
    preferences.update({ [side]: pane }),
  ),
};
