import { UNWATCHED } from '../../../src-main/base/work';
import { FORMATS, writeExport } from '../../../src-main/exports/formats';
import { treeData } from '../../../src-main/exports/subjects/tree';

export const DATA_FORMATS = FORMATS.filter(({ write }) => write.tree).map(({ id }) => id);

/** A scene as a data file. */
export const treeText = (scene, format, title = 'T') =>
  writeExport({ kind: 'tree', content: treeData({ scene, title }), request: { format } }, UNWATCHED);
