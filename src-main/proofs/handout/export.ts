import { InputError } from '../../base/errors';
import type { Drawing } from '../../core/picture';
import type { TreeNode } from '../../core/tree/node';
import { writeExport } from '../../figures/export';
import type { PaperName } from '../../figures/paper';
import type { Handout, HandoutOptions, Slides } from './document';
import { handoutOf } from './handout';
import { handoutPages, slidePages } from './pages';
import { slidesOf } from './slides';

export const HANDOUT_FORMATS = ['pdf', 'html', 'tex'] as const;
export type HandoutFormat = (typeof HANDOUT_FORMATS)[number];

/** A proof for reading, as data that can cross threads. */
export interface Printable {
  readonly format: HandoutFormat;
  readonly document: Handout | Slides;
  readonly paper: PaperName;
}

/** On the paper `slide`, a proof has a step a slide. */
export function printableProof(
  root: TreeNode,
  options: HandoutOptions,
  format: HandoutFormat,
  paper: PaperName,
): Printable {
  if (paper === 'slide' && format === 'html')
    throw new InputError('Slides are written as PDF or as LaTeX, and not as a web page.');
  return { format, paper, document: (paper === 'slide' ? slidesOf : handoutOf)(root, options) };
}

export const pagesOf = ({ document, paper }: Printable): Drawing[] =>
  'slides' in document ? slidePages(document) : handoutPages(document, paper);

export async function writePrintable(printable: Printable): Promise<Uint8Array | string> {
  const { format, document, paper } = printable;
  if (format === 'pdf') return writeExport({ format, pages: pagesOf(printable), scale: 1 });
  if ('slides' in document) return (await import('./tex')).slidesTex(document);
  return format === 'tex'
    ? (await import('./tex')).handoutTex(document, paper)
    : (await import('./html')).handoutHtml(document);
}
