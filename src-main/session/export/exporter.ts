import { InputError, OutOfReachError } from '../../base/errors';
import type { Draft, FileContent } from '../../base/files';
import { counted, grouped } from '../../base/words';
import type { Drawing } from '../../core/picture';
import { framed } from '../../figures/drawing/shapes';
import {
  DATA_FORMATS,
  isPicture,
  PICTURE_FORMATS,
  type Exportable,
  type TreeFormat,
} from '../../figures/export';
import { drawPages, paginate, papersFor, roomOn, unreadableWarning } from '../../figures/paper';
import { positionPanels, UNBOUNDED } from '../../figures/position-drawing';
import { exerciseSheet, searchSlides, stepSheet } from '../../figures/search/pages';
import { exportablePages, exportableTree } from '../../figures/tree-export';
import { checkPngSize } from '../../figures/writers/png-limit';
import { writersFor } from '../../games/registry';
import type { JobInput } from '../../jobs/jobs';
import { pagesOf, printableProof, type HandoutFormat } from '../../proofs/handout/export';
import { newStudy, placedNote, STUDY_FILE } from '../../study/study';
import type { FileKind } from '../host';
import type { Session } from '../session';
import type { Workspace } from '../workspace/workspace';
import type { ExportRequest } from './request';
import { sheetFor } from './sheet';

export interface ExportFormat extends FileKind {
  readonly id: string;
  readonly canCopy: boolean;
  readonly isPicture?: boolean;
}

export type ExportPreview =
  | { pages: readonly Drawing[]; caption: string; warning?: string }
  | { text: string }
  | { message: string; blocks: boolean };

type WritingJob = 'writeStudy' | 'writeGame' | 'writeExport' | 'handout' | 'certificate' | 'tableCsv';

interface Plan {
  readonly name: string;
  readonly kind: ExportFormat;
  readonly pages?: readonly Drawing[];
  /** Given a draft, the content goes there instead. */
  readonly content: (into?: Draft) => Promise<FileContent>;
}

const MOST_PREVIEW_SHAPES = 12_000;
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
  { id: 'pdf', label: 'Handout as PDF', extension: 'pdf', canCopy: false, isPicture: true },
  { id: 'html', label: 'Handout as a web page', extension: 'html', canCopy: true },
  { id: 'tex', label: 'Handout in LaTeX', extension: 'tex', canCopy: true },
  { id: 'certificate', label: 'Certificate', extension: 'json', canCopy: false },
];

const TABLE_FORMAT = { id: 'csv', label: 'The table V(k, i)', extension: 'csv', canCopy: true };

export function formatsFor(
  subject: ExportRequest['subject'],
  { content: { game }, stage }: Workspace,
): ExportFormat[] {
  if (subject === 'proof') return stage.proofs.hasTable ? [...PROOF_FORMATS, TABLE_FORMAT] : PROOF_FORMATS;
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

function exportable(workspace: Workspace, request: ExportRequest): Exportable {
  const { scale, page } = request;
  const format = request.format as TreeFormat;
  if (request.subject === 'search' && isPicture(format)) {
    const { root, run, step } = workspace.search;
    const { part = 'step' } = request;
    const sheet = {
      root,
      searcher: run.searcher,
      title: workspace.content.title,
      style: request,
      display: workspace.stage.explorer.display,
    };
    if (part === 'slides') return exportablePages(searchSlides(sheet), format, scale);
    return exportableTree(
      part === 'step' ? stepSheet(sheet, step) : exerciseSheet(sheet, part === 'key'),
      format,
      scale,
      page,
    );
  }
  if (request.subject !== 'board' || !isPicture(format))
    return exportableTree(sheetFor(workspace, request), format, scale, page);
  const { title } = workspace.content;
  const paper = page && papersFor(page)[0];
  const panels = positionPanels(workspace.active.selected, title, request, paper ? roomOn(paper) : UNBOUNDED);
  const pages = paper
    ? drawPages(paginate(panels, paper), paper, title, request)
    : [framed(panels, title, request)];
  return exportablePages(pages, format, scale);
}

/** Settles what is to be written, so that a refusal comes before any file is chosen. */
export function planExport({ workspace, tasks }: Session, request: ExportRequest): Plan {
  const { title, game } = workspace.content;
  const { solution } = workspace.stage;
  const { subject } = request;
  const kind = formatsFor(subject, workspace).find(({ id }) => id === request.format);
  if (!kind) throw new InputError(`The ${subject} cannot be exported as ${request.format}.`);
  const isSheet = subject === 'tree' && (request.values === 'worksheet' || request.values === 'key');
  const name = `${title} ${isSheet ? request.values : subject === 'search' ? `search ${request.part ?? 'step'}` : subject}`;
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
    if (kind.id === 'csv') return planFor('Writing the table', 'tableCsv', solution);
    const { method = 'cases', palette, page = 'a4' } = request;
    const notes = request.notes ? workspace.content.notes.map(placedNote) : [];
    const top = method === 'cases' ? workspace.stage.proofs.top : workspace.stage.root;
    const printable = printableProof(top, { title, method, palette, notes }, kind.id as HandoutFormat, page);
    return {
      ...planFor('Writing the handout', 'handout', printable),
      pages: kind.id === 'tex' ? undefined : pagesOf(printable),
    };
  }
  const item = exportable(workspace, request);
  const pages = 'pages' in item ? item.pages : undefined;
  if (pages && item.format === 'png') checkPngSize(pages[0], request.scale);
  return { ...planFor('Drawing', 'writeExport', item), pages };
}

function previewPages(pages: readonly Drawing[], { format, scale, page }: ExportRequest): ExportPreview {
  const [width, height] = [pages[0].width, pages[0].height].map((side) =>
    grouped(Math.ceil(side * (format === 'png' ? scale : 1))),
  );
  const size = page || pages.length > 1 ? counted(pages.length, 'page') : `${width} × ${height} pixels`;
  const warning = page || pages.length > 1 ? undefined : unreadableWarning(pages[0]);
  let shapes = 0;
  const shown = pages.filter((each) => (shapes += each.shapes.length) <= MOST_PREVIEW_SHAPES);
  if (shown.length === 0)
    return {
      message: `At ${size} this is too large to preview. It can still be saved. ${warning ?? ''}`,
      blocks: false,
    };
  return {
    pages: shown,
    caption: shown.length < pages.length ? `The first ${shown.length} of ${size}` : size,
    warning,
  };
}

export async function previewExport(session: Session, request: ExportRequest): Promise<ExportPreview> {
  try {
    const plan = planExport(session, request);
    if (plan.pages)
      return previewPages(
        plan.pages,
        request.subject === 'proof' ? { ...request, page: request.page ?? 'a4' } : request,
      );
    if (request.format === 'certificate') {
      return {
        message:
          'A certificate holds the game and its whole proof. Open it in Riposte, or run “riposte check”, to verify it without the solver.',
        blocks: false,
      };
    }
    const text = String(await plan.content());
    return { text: text.length > PREVIEW_LETTERS ? `${text.slice(0, PREVIEW_LETTERS)}\n…` : text };
  } catch (error) {
    if (error instanceof InputError || error instanceof OutOfReachError)
      return { message: error.message, blocks: true };
    throw error;
  }
}
