import { OutOfReachError } from '../base/errors';
import type { Drawing } from '../core/picture';
import { holdsPages, isPicture, type Exportable, type PictureFormat, type TreeFormat } from './export';
import type { PaperName } from './paper';
import { treeDrawing, treePages, type TreeSheet } from './tree-pages';
import { recordOf } from './tree/record';

/** Everything that `writeExport` needs, as data that can cross threads. Without `paper`, a picture is any size. */
export function exportableTree(
  sheet: TreeSheet,
  format: TreeFormat,
  scale: number,
  paper?: PaperName,
): Exportable {
  const { scene, title } = sheet;
  if (isPicture(format))
    return exportablePages(paper ? treePages(sheet, paper) : [treeDrawing(sheet)], format, scale);
  // A Gambit game cannot do without its payoffs.
  const record = recordOf(format === 'efg' ? { ...scene, value: undefined } : scene);
  const { valueKind, rules } = scene.outline.node;
  return { format, record, title, meaning: valueKind.payoffLegend(rules) };
}

export function exportablePages(pages: readonly Drawing[], format: PictureFormat, scale: number): Exportable {
  if (pages.length > 1 && !holdsPages(format))
    throw new OutOfReachError(
      `This takes ${pages.length} pages, and ${format.toUpperCase()} holds one. Choose PDF, or less of the tree.`,
    );
  return { format, pages, scale };
}
