import { outlineOf } from '#native/typesetter';
import { partsOf, type TextPart } from '../../base/maths/text';
import type { FormulaOutline } from './mathjax';

/** TeX's letters are smaller than Inter's of the same size. */
const SCALE = 1.15;
const MOST_KEPT = 5000;

const outlines = new Map<string, FormulaOutline | undefined>();

export interface TypesetPart extends TextPart {
  /** Present exactly where `tex` is. */
  readonly outline?: FormulaOutline;
}

/** The parts of a text, in which a formula that MathJax cannot set is plain. */
export function typesetParts(text: string): TypesetPart[] {
  return partsOf(text).map((part) => {
    const { source, tex } = part;
    if (!tex) return part;
    if (outlines.size > MOST_KEPT) outlines.clear();
    if (!outlines.has(tex)) outlines.set(tex, outlineOf(tex, SCALE));
    const outline = outlines.get(tex);
    return outline ? { ...part, outline } : { source, reading: source };
  });
}
