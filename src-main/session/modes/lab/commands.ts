import * as v from 'valibot';
import { commandsOn, Stroke } from '../../../base/command';
import type { Services } from '../services';
import { LAB } from './mode';
import { sizeCommands } from './size-commands';

const command = commandsOn(({ workspace }: Services) => workspace.modeOf(LAB));

const commands = {
  ...sizeCommands,

  /** Between the open game's table, and the work that the study holds from another game's Lab. */
  switchLab: command({}, ({ place }, _, { workspace }) =>
    workspace.restart(LAB, { ...place, isChosen: !place.isChosen }),
  ),

  enterInLab: command(
    { change: v.looseObject({}), stroke: Stroke },
    (lab, { change, stroke }, { workspace }) => {
      if ('enter' in lab) lab.enter(change);
      workspace.keepWork(stroke);
    },
  ),
};

export const lab = { ...LAB, commands };
