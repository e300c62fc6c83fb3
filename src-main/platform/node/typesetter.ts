import { createRequire } from 'node:module';
import type * as MathJax from '../../figures/drawing/mathjax';
import { TYPESETTER_PATH } from './threads';

/** Text is measured in the midst of a layout, which cannot wait for an import. So the first formula loads MathJax here. */
export const outlineOf: typeof MathJax.outlineOf = (tex, scale) =>
  (createRequire(TYPESETTER_PATH)(TYPESETTER_PATH) as typeof MathJax).outlineOf(tex, scale);
