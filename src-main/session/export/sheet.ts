import { OutOfReachError } from '../../base/errors';
import { grouped } from '../../base/words';
import { lineId } from '../../core/tree/node';
import { flatten, isFolded, wholeOutline } from '../../core/tree/outline';
import { isPicture, type TreeFormat } from '../../figures/export';
import { defaultOutline, type TreeSheet } from '../../figures/tree-pages';
import type { Scene } from '../../figures/tree/scene';
import { wholeScene, WINDOW_CAP } from '../../figures/tree/whole-scene';
import { keyScene, worksheetLevels, worksheetScene } from '../../figures/tree/worksheet';
import { placedNote } from '../../study/study';
import type { Workspace } from '../workspace/workspace';
import type { ExportRequest } from './request';

const MOST_STRATEGY_NODES = 20_000;

/** A search has exports of its own, so there the tree is the one that Explore shows. */
type Source = Pick<Workspace, 'active' | 'stage' | 'content'>;
const sourceOf = ({ mode, active, stage, content }: Workspace): Source => ({
  stage,
  content,
  active: mode === 'search' || mode === 'explore' ? stage.explorer : active,
});

function scopedScene({ active, stage }: Source, { scope, format }: ExportRequest): Scene {
  const { explorer, root } = stage;
  const scene = active.scene();
  if (!isPicture(format as TreeFormat) && (scope === 'strategy' || active === explorer)) {
    const top = { visible: scene.outline.node, subtree: active.selected, strategy: root }[scope];
    return wholeScene(top, scope === 'strategy' ? 'strategy' : explorer.view, WINDOW_CAP);
  }
  // A subtree may not hold the original.
  const once = explorer.once && scope !== 'subtree';
  if (scope === 'strategy') {
    const outline = wholeOutline(root, 'strategy', MOST_STRATEGY_NODES, once);
    if (outline) return { outline, view: 'strategy' };
    throw new OutOfReachError(
      `The whole strategy has more than ${grouped(MOST_STRATEGY_NODES)} nodes. Export the visible tree, or the proof as a certificate.`,
    );
  }
  const outline = active === explorer ? explorer.outline(once) : scene.outline;
  if (scope === 'visible') return { ...scene, outline };
  const shown = flatten(outline).find(({ node }) => node === active.selected) ?? outline;
  // A folded node alone would make no picture.
  const isShut = active === explorer && isFolded(shown);
  return {
    ...scene,
    outline: isShut ? defaultOutline(shown.node, explorer.view, explorer.display, once) : shown,
  };
}

/** Puts notes on their nodes. A proof or a game shows little of the tree, so there the others are listed. */
function notesFor(
  { active, stage, content }: Source,
  scene: Scene,
  request: ExportRequest,
): Pick<TreeSheet, 'scene' | 'otherNotes'> {
  const prefix = request.scope === 'strategy' || active.linePrefix === undefined ? [] : active.linePrefix;
  const shown = new Set(flatten(scene.outline).map(({ node }) => node.id));
  const notes = new Map<string, string>();
  const otherNotes: string[] = [];
  for (const { line, text } of request.notes ? content.notes : []) {
    const id = prefix?.every((move, ply) => line[ply] === move) && lineId(line.slice(prefix.length));
    if (id && shown.has(id)) notes.set(id, text);
    else if (active !== stage.explorer) otherNotes.push(placedNote({ line, text }));
  }
  return { scene: { ...scene, notes }, otherNotes };
}

/** The tree that a request asks for, and what goes with it. */
export function sheetFor(workspace: Workspace, request: ExportRequest): TreeSheet {
  const { title } = workspace.content;
  const { values, withGame = false } = request;
  const source = sourceOf(workspace);
  const sheet = { title, style: request, display: source.stage.explorer.display, withGame };
  if (values === 'shown' || values === 'absent') {
    const { scene, otherNotes } = notesFor(source, scopedScene(source, request), request);
    return { ...sheet, otherNotes, scene: values === 'shown' ? scene : { ...scene, value: () => 'absent' } };
  }
  const top = request.scope === 'subtree' ? source.stage.explorer.selected : source.stage.root;
  const levels = worksheetLevels(top, request.page ? 'pages' : 'picture');
  // A Gambit file cannot do without its payoffs.
  return values === 'key' || request.format === 'efg'
    ? {
        ...sheet,
        ...notesFor({ ...source, active: source.stage.explorer }, keyScene(top, levels), request),
        title: `${title}, answer key`,
        withGame: true,
      }
    : {
        ...sheet,
        scene: worksheetScene(top, levels),
        title: `${title}, worksheet`,
        withGame: true,
        hasNameLine: true,
      };
}
