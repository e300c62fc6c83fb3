import { InputError, OutOfReachError } from '../../base/errors';
import type { Draft, FileContent } from '../../base/files';
import { grouped } from '../../base/words';
import type { Drawing } from '../../core/picture';
import { flatten, isFolded, wholeOutline } from '../../core/tree/outline';
import {
  DATA_FORMATS,
  isPicture,
  PICTURE_FORMATS,
  type Exportable,
  type TreeFormat,
} from '../../figures/export';
import { positionDrawing, positionPanel } from '../../figures/position-drawing';
import { exportableTree } from '../../figures/tree-export';
import { readableOutline } from '../../figures/tree/readable';
import type { Scene } from '../../figures/tree/scene';
import { wholeScene, WINDOW_CAP } from '../../figures/tree/whole-scene';
import { asAnswerKey, asWorksheet } from '../../figures/tree/worksheet';
import { checkPngSize } from '../../figures/writers/png-limit';
import { writersFor, type GameSpec } from '../../games/registry';
import type { JobInput } from '../../jobs/jobs';
import { handoutOf, type Handout } from '../../proofs/handout/handout';
import { newStudy, STUDY_FILE } from '../../study/study';
import type { FileKind } from '../host';
import type { Session } from '../session';
import type { Workspace } from '../workspace/workspace';
import type { ExportRequest } from './request';

export interface ExportFormat extends FileKind {
  readonly id: string;
  readonly canCopy: boolean;
  readonly isPicture?: boolean;
}

export type ExportPreview =
  | { drawing: Drawing; caption: string }
  | { handout: Handout }
  | { text: string }
  | { message: string; blocks: boolean };

type WritingJob = 'writeStudy' | 'writeGame' | 'writeExport' | 'handout' | 'certificate';

interface Plan {
  readonly name: string;
  readonly kind: ExportFormat;
  readonly drawing?: Drawing;
  /** Given a draft, the content goes there instead. */
  readonly content: (into?: Draft) => Promise<FileContent>;
}

const MOST_STRATEGY_NODES = 20_000;
const MOST_PREVIEW_SHAPES = 6000;
const PREVIEW_LETTERS = 4000;

const LABELS: Record<TreeFormat, string> = {
  svg: 'SVG',
  png: 'PNG',
  pdf: 'PDF',
  tex: 'TikZ for LaTeX',
  dot: 'Graphviz DOT',
  efg: 'Gambit',
  json: 'JSON',
};

const PROOF_FORMATS = [
  { id: 'html', label: 'Handout as a web page', extension: 'html', canCopy: true },
  { id: 'tex', label: 'Handout in LaTeX', extension: 'tex', canCopy: true },
  { id: 'certificate', label: 'Certificate', extension: 'json', canCopy: false },
];

export function formatsFor(subject: ExportRequest['subject'], game: GameSpec): ExportFormat[] {
  if (subject === 'proof') return PROOF_FORMATS;
  // Only a study can hold every game, Nim heaps and all.
  if (subject === 'game')
    return [...writersFor(game), { id: 'study', ...STUDY_FILE }].map(({ id, label, extension }) => ({
      id,
      label,
      extension,
      canCopy: true,
    }));
  const ids = subject === 'tree' ? [...PICTURE_FORMATS, ...DATA_FORMATS] : PICTURE_FORMATS;
  return ids.map((id) => ({
    id,
    label: LABELS[id],
    extension: id,
    canCopy: id !== 'pdf',
    isPicture: isPicture(id),
  }));
}

function scopedScene({ active, stage }: Workspace, { scope, format }: ExportRequest): Scene {
  const scene = active.scene();
  if (!isPicture(format as TreeFormat) && (scope === 'strategy' || active === stage.explorer)) {
    const top = { visible: scene.outline.node, subtree: active.selected, strategy: stage.root }[scope];
    const view = scope === 'strategy' ? 'strategy' : stage.explorer.view;
    return { ...wholeScene(top, view, WINDOW_CAP), notes: stage.explorer.scene().notes };
  }
  if (scope === 'visible') return scene;
  if (scope === 'subtree') {
    const shown = flatten(scene.outline).find(({ node }) => node === active.selected) ?? scene.outline;
    // A folded node alone would make no picture.
    const isShut = active === stage.explorer && isFolded(shown);
    return { ...scene, outline: isShut ? readableOutline(shown.node, stage.explorer.view).outline : shown };
  }
  const outline = wholeOutline(stage.root, 'strategy', MOST_STRATEGY_NODES);
  if (!outline) {
    throw new OutOfReachError(
      `The whole strategy has more than ${grouped(MOST_STRATEGY_NODES)} nodes. Export the visible tree, or the proof as a certificate.`,
    );
  }
  return { outline, view: 'strategy', notes: stage.explorer.scene().notes };
}

function exportable(workspace: Workspace, request: ExportRequest): Exportable {
  const { title } = workspace.content;
  const { scale, values } = request;
  const format = request.format as TreeFormat;
  if (request.subject === 'board' && isPicture(format)) {
    const drawing = positionDrawing(workspace.active.selected, title, request);
    if (!drawing)
      throw new OutOfReachError('This position is too large to draw. Export the game as a table instead.');
    return { format, scale, drawing };
  }
  const scoped = scopedScene(workspace, request);
  const scene = request.notes ? scoped : { ...scoped, notes: undefined };
  const picture = { title, style: request, scale };
  if (values === 'shown') return exportableTree(scene, format, picture);
  if (values === 'absent') return exportableTree({ ...scene, value: () => 'absent' }, format, picture);
  const [sheet, suffix] =
    values === 'key' ? [asAnswerKey(scene), 'answer key'] : [asWorksheet(scene), 'worksheet'];
  return exportableTree(sheet, format, {
    ...picture,
    title: `${title}, ${suffix}`,
    above: positionPanel(scene.outline.node, request),
  });
}

/** Settles what is to be written, so that a refusal comes before any file is chosen. */
export function planExport({ workspace, tasks }: Session, request: ExportRequest): Plan {
  const { title, game } = workspace.content;
  const { solution } = workspace.stage;
  const { subject } = request;
  const kind = formatsFor(subject, game).find(({ id }) => id === request.format);
  if (!kind) throw new InputError(`The ${subject} cannot be exported as ${request.format}.`);
  const isSheet = subject === 'tree' && (request.values === 'worksheet' || request.values === 'key');
  const name = `${title} ${isSheet ? request.values : subject}`;
  const planFor = <Job extends WritingJob>(stage: string, job: Job, input: JobInput<Job>): Plan => ({
    name,
    kind,
    content: (into) => tasks.run(stage, job, input, { into }),
  });

  if (kind.id === 'study') return planFor('Writing the game', 'writeStudy', newStudy(title, game));
  if (subject === 'game') return planFor('Writing the game', 'writeGame', { spec: game, format: kind.id });
  if (subject === 'proof') {
    const { obstacle } = workspace.stage.proofs;
    if (obstacle) throw new OutOfReachError(obstacle);
    if (kind.id === 'certificate') return planFor('Writing the certificate', 'certificate', solution);
    const format = kind.id === 'tex' ? 'tex' : 'html';
    return planFor('Writing the handout', 'handout', { solution, title, format });
  }
  const item = exportable(workspace, request);
  const drawing = 'drawing' in item ? item.drawing : undefined;
  if (drawing && item.format === 'png') checkPngSize(drawing, request.scale);
  return { ...planFor('Drawing', 'writeExport', item), drawing };
}

export async function previewExport(session: Session, request: ExportRequest): Promise<ExportPreview> {
  try {
    const plan = planExport(session, request);
    const { drawing } = plan;
    if (drawing) {
      const scale = request.format === 'png' ? request.scale : 1;
      const caption = `${grouped(Math.ceil(drawing.width * scale))} × ${grouped(Math.ceil(drawing.height * scale))} pixels`;
      if (drawing.shapes.length <= MOST_PREVIEW_SHAPES) return { drawing, caption };
      return { message: `At ${caption} this is too large to preview. It can still be saved.`, blocks: false };
    }
    if (request.format === 'certificate') {
      return {
        message:
          'A certificate holds the game and its whole proof. Open it in Riposte, or run “riposte check”, to verify it without the solver.',
        blocks: false,
      };
    }
    if (request.format === 'html') {
      const { stage, content } = session.workspace;
      return { handout: handoutOf(stage.root, content.title) };
    }
    const text = String(await plan.content());
    return { text: text.length > PREVIEW_LETTERS ? `${text.slice(0, PREVIEW_LETTERS)}\n…` : text };
  } catch (error) {
    if (error instanceof InputError || error instanceof OutOfReachError)
      return { message: error.message, blocks: true };
    throw error;
  }
}
