import type { Passage } from '../../core/argument';
import type { Graphic, Size } from '../../core/picture';
import type { PictureStyle } from '../../figures/drawing/palette';

/** Words, or a formula in TeX. */
export type Cell = string | { readonly formula: string };

export type Block =
  /** `lead` is set in bold before the text: "Lemma 2." */
  | { readonly kind: 'text'; readonly lead?: string; readonly text: string; readonly isStatement?: boolean }
  | { readonly kind: 'formula'; readonly formula: string }
  /** The first row holds the headings. A small picture may stand beside it. */
  | { readonly kind: 'table'; readonly rows: readonly (readonly Cell[])[]; readonly beside?: Graphic }
  | { readonly kind: 'figure'; readonly graphic: Graphic };

/** A proof set out for reading, before any markup. */
export interface Handout {
  readonly title: string;
  readonly palette: PictureStyle['palette'];
  readonly blocks: readonly Block[];
}

/** One step of a proof, with its tree. */
export interface Slide {
  readonly heading: string;
  readonly blocks: readonly Block[];
  readonly figure?: Graphic;
}

export interface Slides extends Omit<Handout, 'blocks'> {
  readonly slides: readonly Slide[];
}

export interface HandoutOptions {
  readonly title: string;
  readonly method: 'cases' | 'induction';
  readonly palette: PictureStyle['palette'];
  readonly notes: readonly string[];
}

/** A figure this wide has text of 7 points when it is as wide as the page. */
export const FIGURE_ROOM: Size = { width: 760, height: 620 };

export const blocksOf = ({ text, formulas = [] }: Passage, lead?: string): Block[] => [
  { kind: 'text', lead, text },
  ...formulas.map((formula): Block => ({ kind: 'formula', formula })),
];

/** Joins "Player 1" and "Lemma 2" with a space at which no line breaks. */
export const tied = (text: string): string => text.replace(/\b(Player|Lemma|[Cc]ases?) (?=\d)/g, '$1\u00a0');
