import * as v from 'valibot';
import type { Line } from '../../core/rules';
import { lineId } from '../../core/tree/node';

export const MOST_NUDGE = 600;

export const ANNOTATION_FIELDS = {
  isNodeLit: v.optional(v.boolean()),
  isEdgeLit: v.optional(v.boolean()),
  nodeLabel: v.optional(v.string()),
  edgeLabel: v.optional(v.string()),
  /** How far the subtree is moved across the tree, from where the layout would put it. */
  nudge: v.optional(v.pipe(v.number(), v.integer(), v.minValue(-MOST_NUDGE), v.maxValue(MOST_NUDGE))),
};

/** What the author has added to a node, and to the edge that leads to it. */
export type Annotation = v.InferOutput<v.ObjectSchema<typeof ANNOTATION_FIELDS, undefined>>;

export type PlacedAnnotation = Annotation & { readonly line: Line };

/** By the ids of their nodes. */
export const annotationsById = (all: readonly PlacedAnnotation[]): ReadonlyMap<string, Annotation> =>
  new Map(all.map(({ line, ...annotation }) => [lineId(line), annotation]));
