import * as v from 'valibot';
import { flatten, MOST_LEVELS } from '../../../core/tree/outline';
import { followAsFar, lineId, type TreeNode } from '../../../core/tree/node';
import { VIEWS } from '../../../core/tree/views';
import type { Session } from '../../session';
import { MODES } from '../../workspace/workspace';
import { command, Index, Text, typedCount } from '../../command';

/** A click may arrive for a node that has just gone; it is ignored. */
function withNode({ workspace: { active } }: Session, id: string, act: (node: TreeNode) => void): void {
  const shown = flatten(active.scene().outline).map(({ node }) => node);
  const node = [...shown, ...active.selected.path].find((each) => each.id === id);
  if (node) act(node);
}

export const treeCommands = {
  setMode: command({ mode: v.picklist(MODES) }, ({ workspace }, { mode }) => void (workspace.mode = mode)),

  select: command({ id: Text }, (session, { id }) =>
    withNode(session, id, (node) => session.workspace.active.select(node)),
  ),

  toggle: command({ id: Text }, (session, { id }) => {
    const { active } = session.workspace;
    withNode(session, id, (node) => ('toggle' in active ? active.toggle(node) : active.select(node)));
  }),

  showMore: command({ id: Text }, (session, { id }) => {
    const { active } = session.workspace;
    if ('showMore' in active) withNode(session, id, (node) => active.showMore(node));
  }),

  play: command({ move: Text }, ({ workspace: { active } }, { move }) => {
    if (active.takesMoves && active.selected.moves.includes(move)) active.play(move);
  }),

  setView: command({ view: v.picklist(VIEWS) }, ({ workspace }, { view }) =>
    workspace.stage.explorer.setView(view),
  ),

  setDepth: command({ text: Text }, ({ workspace, tasks }, { text }) =>
    tasks.runInSlices(
      'Unfolding',
      workspace.stage.explorer.setDepth(Number(typedCount(text, BigInt(MOST_LEVELS)))),
    ),
  ),

  focus: command({}, ({ workspace: { stage } }) => stage.explorer.focusOn(stage.explorer.selected)),

  unfocus: command({}, ({ workspace }) => workspace.stage.explorer.unfocus()),

  followBestPlay: command({}, ({ workspace }) => workspace.stage.explorer.followBestPlay()),

  /** Writes the note on a node; an empty one is removed. */
  setNote: command({ id: Text, text: Text }, (session, { id, text }) => {
    const { workspace } = session;
    withNode(session, id, ({ line }) => {
      const { notes } = workspace.content;
      const index = notes.findIndex((note) => lineId(note.line) === id);
      const written = text.trim() ? [{ line, text }] : [];
      if (index < 0 && written.length === 0) return;
      workspace.annotate(
        { notes: index < 0 ? [...notes, ...written] : notes.toSpliced(index, 1, ...written) },
        `note ${id}`,
      );
    });
  }),

  goToNote: command({ index: Index }, ({ workspace: { content, stage } }, { index }) => {
    stage.explorer.reveal(followAsFar(stage.root, content.notes.at(index)?.line ?? []));
  }),

  turnNotes: command({ text: Text }, ({ workspace: { stage } }, { text }) => {
    stage.explorer.notesPage = Number(typedCount(text));
  }),

  removeNote: command({ index: Index }, ({ workspace }, { index }) => {
    workspace.annotate({ notes: workspace.content.notes.toSpliced(index, 1) });
  }),
};
