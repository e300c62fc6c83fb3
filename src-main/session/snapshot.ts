import { layOutBoard, type Ring } from '../figures/drawing/ring';
import type { Figure } from '../figures/tree/figure';
import { layOut } from '../figures/tree/layout';
import type { Scene } from '../figures/tree/scene';
import type { Board } from '../games/board';
import type { Player, SolveStatus } from '../core/game';
import type { CatalogueView } from './document/catalogue-browser';
import type { ImportView } from './document/documents';
import { EXAMPLE_LIST } from './document/examples';
import { LESSONS, type LessonView } from './document/lessons';
import type { Mode } from './modes/mode';
import type { Preferences } from './preferences';
import type { Notice, Session } from './session';
import type { Setup } from './setup';
import type { Progress } from './tasks';
import type { ModeName, Workspace } from './workspace/workspace';

export type Panel =
  ReturnType<Workspace['active']['panel']> | { readonly kind: 'unavailable'; readonly reason: string };

export interface Head {
  /** Of the game that everything else in the snapshot is about. */
  readonly revision: number;
  readonly title: string;
  readonly summary: string;
  readonly mode: ModeName;
  readonly status: SolveStatus;
  readonly verdict?: string;
  readonly winner?: Player;
  readonly obstacle?: string;
  readonly hidesValues: boolean;
  readonly isDirty: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface Selection {
  readonly id: string;
  readonly frame: string;
  readonly isSurvey: boolean;
  /** The last moves of the line to it, after `skipped` earlier ones. */
  readonly crumbs: readonly { id: string; label: string; player?: Player }[];
  readonly skipped: number;
}

export interface PositionView {
  readonly board: Board;
  readonly rings: readonly (Ring | null)[];
  /** Absent once the game is over. */
  readonly mover?: Player;
  readonly takesMoves: boolean;
}

/** All that the window shows. It travels as JSON, one part at a time, as parts change. */
export interface Snapshot {
  readonly head: Head;
  readonly figure: Figure;
  readonly selection: Selection;
  readonly position: PositionView;
  readonly setup: Setup;
  readonly panel: Panel;
  readonly progress: Progress | null;
  readonly notice: Notice | null;
  readonly lesson: LessonView | null;
  readonly catalogue: CatalogueView | null;
  readonly importing: ImportView | null;
  readonly panes: Pick<Preferences, 'left' | 'right'>;
  readonly library: { readonly examples: typeof EXAMPLE_LIST; readonly lessons: readonly string[] };
}

const CRUMBS = 10;
const NAME_LETTERS = 10;

const figures = new WeakMap<Scene, Figure>();

export function snapshotOf({ workspace, tasks, notice, lesson, documents, preferences }: Session): Snapshot {
  const { stage, active, history, mode } = workspace;
  const { root, solution } = stage;
  const { wording } = root.solved.game;
  const { selected, hidesValues, takesMoves, isSurvey = false }: Mode<Panel> = active;
  const scene = active.scene();
  const figure = figures.get(scene) ?? layOut(scene);
  figures.set(scene, figure);
  const { path } = selected;
  const board = root.solved.board(path.map(({ position }) => position));
  const obstacle = mode === 'prove' ? stage.proofObstacle : undefined;
  const crumbs = [path[0], ...path.slice(1).slice(-CRUMBS)];
  return {
    head: {
      revision: workspace.revision,
      title: history.present.title,
      summary: wording.summary,
      mode,
      status: solution.status,
      verdict: hidesValues ? undefined : root.solved.verdict(root.position),
      winner: hidesValues ? undefined : root.value.winner,
      obstacle: root.solved.obstacle,
      hidesValues,
      isDirty: history.isDirty,
      canUndo: history.canUndo,
      canRedo: history.canRedo,
    },
    figure,
    selection: {
      id: selected.id,
      frame: `${workspace.opened} ${solution.kind} ${active.frame}`,
      isSurvey,
      crumbs: crumbs.map(({ id, parent, move, position }) => ({
        id,
        label: parent
          ? wording.moveLabel(move)
          : position === root.position
            ? 'Start'
            : wording.nodeLabel(position),
        player: parent?.mover,
      })),
      skipped: path.length - crumbs.length,
    },
    position: {
      board,
      rings: layOutBoard(board, NAME_LETTERS),
      mover: selected.isOver ? undefined : selected.mover,
      takesMoves,
    },
    setup: stage.setup,
    panel: obstacle ? { kind: 'unavailable', reason: obstacle } : active.panel(),
    progress: tasks.progress,
    notice,
    lesson: lesson ?? null,
    catalogue: documents.catalogue?.view ?? null,
    importing: documents.pending?.view ?? null,
    panes: { left: preferences.current.left, right: preferences.current.right },
    library: { examples: EXAMPLE_LIST, lessons: LESSONS.map(({ title }) => title) },
  };
}
