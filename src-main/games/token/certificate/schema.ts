import * as v from 'valibot';

/* The shape of a certificate. What each step claims is explained beside the code that checks it. */

export const FORMAT = 'riposte-certificate';
export const VERSION = 1;

const INDEX = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const COUNT = v.pipe(v.string(), v.regex(/^\d{1,19}$/));
const DECIMAL = v.pipe(v.string(), v.regex(/^-?\d{1,200}(\.\d{1,200})?$/));
const ROW = v.array(DECIMAL);

export const CERTIFICATE = v.object({
  winner: v.picklist([1, 2]),
  method: v.picklist(['strategy', 'table', 'grundy']),
  steps: v.custom<unknown[]>(Array.isArray, 'Expected a list'),
});

const MOVE = { move: v.string(), reward: DECIMAL };
const CITATION = { lemma: v.optional(INDEX) };

export const STRATEGY_STEP = v.variant('kind', [
  v.strictObject({
    kind: v.literal('lemma'),
    vertex: v.string(),
    plies: COUNT,
    bound: DECIMAL,
    cases: v.array(v.strictObject({ ...MOVE, reply: v.optional(v.strictObject(MOVE)), ...CITATION })),
  }),
  v.strictObject({ kind: v.literal('opening'), ...MOVE, ...CITATION }),
]);

export const TABLE_STEP = v.variant('kind', [
  v.strictObject({ kind: v.literal('row'), plies: COUNT, values: ROW }),
  v.strictObject({
    kind: v.literal('periodic'),
    from: COUNT,
    to: COUNT,
    base: v.array(ROW),
    drift: v.array(ROW),
  }),
]);

/** A set of vertices in hexadecimal; the lowest bit is the first vertex. */
const SET = v.pipe(v.string(), v.regex(/^[1-9a-f][0-9a-f]{0,49}$/));
const POSITION = { part: v.optional(INDEX), left: SET };

/** These come by the million, so the commonest has no `kind`. Vertices are numbered from 1. */
export const GRUNDY_STEP = v.variant('kind', [
  v.strictObject({
    kind: v.optional(v.never()),
    ...POSITION,
    grundy: INDEX,
    replies: v.array(v.nullable(INDEX)),
  }),
  v.strictObject({ kind: v.literal('winning-move'), ...POSITION, move: INDEX }),
  v.strictObject({ kind: v.literal('score-n-2'), ...POSITION, vertex: INDEX }),
  v.strictObject({ kind: v.literal('top-component'), ...POSITION, top: SET, like: SET }),
]);

export type StrategyStep = v.InferOutput<typeof STRATEGY_STEP>;
export type TableStep = v.InferOutput<typeof TABLE_STEP>;
export type GrundyStep = v.InferOutput<typeof GRUNDY_STEP>;
export type Method = v.InferOutput<typeof CERTIFICATE>['method'];
