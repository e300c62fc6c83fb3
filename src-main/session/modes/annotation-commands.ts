// The author lights, labels and nudges parts of the tree. Like notes, these belong to the game in every step of a lesson.
import * as v from 'valibot';
import { commandsOn, Stroke, Text } from '../../base/command';
import { lineId } from '../../core/tree/node';
import {
  ANNOTATION_FIELDS,
  MOST_NUDGE,
  type Annotation,
  type PlacedAnnotation,
} from '../../figures/tree/annotation';
import { withSharedChange } from '../../study/study';
import type { Session } from '../session';
import type { Workspace } from '../workspace/workspace';
import { nodeOnShow } from './presenter';

const STEP = 12;

const command = commandsOn(({ workspace }: Session) => workspace);

function keep(workspace: Workspace, all: readonly PlacedAnnotation[], stroke?: string): void {
  if (JSON.stringify(all) === JSON.stringify(workspace.game.annotations ?? [])) return;
  workspace.change(
    withSharedChange(workspace.study, { annotations: all.length > 0 ? all : undefined }),
    stroke,
  );
}

/** Changes the fields that are given. One that is false, empty or 0 is removed. */
function annotate(
  workspace: Workspace,
  id: string,
  change: (old: Annotation) => Annotation,
  stroke?: string,
): void {
  const { annotations } = workspace;
  const line = nodeOnShow(workspace.active, id)?.line;
  if (!annotations || !line) return;
  const found = annotations.findIndex((each) => lineId(each.line) === id);
  const index = found < 0 ? annotations.length : found;
  const old = annotations.at(index) ?? {};
  const fields = Object.entries({ ...old, ...change(old), line: undefined }).filter(([, value]) => value);
  const written = fields.length > 0 ? [{ line, ...Object.fromEntries(fields) }] : [];
  keep(workspace, annotations.toSpliced(index, 1, ...written), stroke);
}

export const annotationCommands = {
  annotate: command(
    { id: Text, ...ANNOTATION_FIELDS, stroke: Stroke },
    (workspace, { id, stroke, ...change }) => annotate(workspace, id, () => change, stroke),
  ),

  nudge: command({ id: Text, way: v.picklist([-1, 1]) }, (workspace, { id, way }) =>
    annotate(workspace, id, ({ nudge = 0 }) => ({
      nudge: Math.max(-MOST_NUDGE, Math.min(MOST_NUDGE, nudge + way * STEP)),
    })),
  ),

  clearAnnotations: command({}, (workspace) => keep(workspace, [])),
};
