import * as v from 'valibot';
import { PaneSchema } from '../preferences';
import { command } from '../command';

const Side = v.picklist(['left', 'right']);

export const windowCommands = {
  /** Stops whatever the progress bar stands for. */
  cancel: command({}, ({ tasks }) => tasks.cancelShown()),

  solveAgain: command({}, ({ workspace }) => workspace.solveAgain()),

  dismissNotice: command({}, (session) => void (session.notice = null)),

  togglePane: command({ side: Side }, ({ preferences }, { side }) => {
    const pane = preferences.current[side];
    preferences.update({ [side]: { ...pane, folded: !pane.folded } });
  }),

  setPane: command({ side: Side, pane: PaneSchema }, ({ preferences }, { side, pane }) =>
    preferences.update({ [side]: pane }),
  ),
};
