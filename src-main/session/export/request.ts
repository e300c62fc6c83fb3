import * as v from 'valibot';
import { PAPERS } from '../../figures/paper';

export const ExportRequestEntries = {
  subject: v.picklist(['tree', 'board', 'proof', 'game', 'search']),
  part: v.optional(v.picklist(['step', 'slides', 'worksheet', 'key'])),
  format: v.pipe(v.string(), v.maxLength(20)),
  scope: v.picklist(['visible', 'subtree', 'strategy']),
  values: v.picklist(['shown', 'absent', 'worksheet', 'key']),
  palette: v.picklist(['colour', 'textbook']),
  transparent: v.boolean(),
  heading: v.boolean(),
  notes: v.boolean(),
  /** Without a size of page, a picture is as large as it needs to be. */
  page: v.optional(v.picklist(PAPERS)),
  method: v.optional(v.picklist(['cases', 'induction'])),
  withGame: v.optional(v.boolean()),
  scale: v.pipe(v.number(), v.minValue(0.25), v.maxValue(8)),
};

export type ExportRequest = v.InferOutput<v.StrictObjectSchema<typeof ExportRequestEntries, undefined>>;
