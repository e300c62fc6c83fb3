import * as v from 'valibot';
import { PaneSchema } from '../preferences';
import { command } from './command';

export const windowCommands = {
  /** Stops whatever the progress bar stands for. */
  cancel: command({}, ({ tasks }) => tasks.cancelShown()),

  solveAgain: command({}, ({ workspace }) => workspace.solveAgain()),

  dismissNotice: command({}, (session) => void (session.notice = null)),

  setPane: command(
    { side: v.picklist(['left', 'right']), pane: PaneSchema },
    ({ preferences }, { side, pane }) => preferences.update({ [side]: pane }),
  ),
};
