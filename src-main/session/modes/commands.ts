import * as v from 'valibot';
import { commandsOn, Text, type Command } from '../../base/command';
import type { TreeNode } from '../../core/tree/node';
import { WINDOW_PALETTE } from '../../figures/drawing/palette';
import type { Session } from '../session';
import { MODES } from '../workspace/workspace';
import { nodeOnShow, type Mode } from './mode';

const command = commandsOn(({ workspace }: Session) => workspace.active);

const onNode = (act: (mode: Mode<unknown>, node: TreeNode) => void): Command<Session, { id: string }, void> =>
  command({ id: Text }, (mode, { id }) => {
    const node = nodeOnShow(mode, id);
    if (node) act(mode, node);
  });

/** What the tree and the board send, whatever the mode. */
export const treeCommands = {
  setMode: command({ mode: v.picklist(MODES) }, (_, { mode }, { workspace }) => void (workspace.mode = mode)),

  select: onNode((mode, node) => mode.select(node)),

  toggle: onNode((mode, node) => (mode.toggle ? mode.toggle(node) : mode.select(node))),

  showMore: onNode((mode, node) => mode.showMore?.(node)),

  play: command({ move: Text }, (mode, { move }) => {
    if (mode.takesMoves && mode.selected.moves.includes(move)) mode.play(move);
  }),
};

export const pictureCommands = {
  /** The position as it looks while one of its targets is pointed at. */
  pointAt: command({ id: Text }, ({ selected }, { id }) =>
    selected.picture({ palette: WINDOW_PALETTE, size: 'pane', pointed: id }),
  ),
};
