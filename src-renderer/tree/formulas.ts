// The canvas cannot typeset, so it asks the session for the outlines of the labels in view that have mathematics.
import { SvelteMap } from 'svelte/reactivity';
import type { TextShape, TypesetLine } from '../../src-main/core/picture';
import { HALF_CAP } from '../../src-main/figures/drawing/typeset-shape';
import { LEADING } from '../../src-main/figures/tree/figure';
import { send } from '../state.svelte';

type CentredText = Pick<TextShape, 'x' | 'y' | 'text' | 'size' | 'bold' | 'fill'>;

const MOST_KEPT = 3000;

/** By weight and text: each line of a label, or `null` for one that is plain. */
const known = new SvelteMap<string, readonly (TypesetLine | null)[]>();
const asked = new Set<string>();

async function fetchLines(key: string, { text, bold }: CentredText): Promise<void> {
  asked.add(key);
  const lines = await send('typeset', { text, bold });
  if (!lines) return;
  if (known.size > MOST_KEPT) known.clear();
  known.set(key, lines);
  asked.delete(key);
}

/** A shape for each line of a label, and none until they have arrived. */
export function labelShapes(label: CentredText, onArrival?: () => void): TextShape[] {
  const key = `${label.bold} ${label.text}`;
  const lines = known.get(key);
  if (!lines) {
    if (!asked.has(key)) void fetchLines(key, label).then(onArrival);
    return [];
  }
  return label.text.split('\n').map((text, index) => ({
    ...label,
    kind: 'text',
    anchor: 'middle',
    text,
    y: label.y + label.size * (HALF_CAP + (index - (lines.length - 1) / 2) * LEADING),
    typeset: lines[index] ?? undefined,
  }));
}
