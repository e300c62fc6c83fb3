import type { Player } from '../core/rules';
import { piecesOf, type Piece, type Prose } from './handout/document';

/** A stretch of text in one style. */
export interface Span {
  readonly text: string;
  readonly player?: Player;
  readonly bold?: boolean;
}

const SYMBOLS: Partial<Record<string, string>> = {
  le: '≤',
  ge: '≥',
  ne: '≠',
  oplus: '⊕',
  dots: '…',
  max: 'max',
  min: 'min',
  gcd: 'gcd',
  bmod: ' mod ',
  cdot: '·',
  times: '×',
  to: '→',
  lfloor: '⌊',
  rfloor: '⌋',
  _: '_',
  '{': '{',
  '}': '}',
  ' ': ' ',
};
const STYLES: Partial<Record<string, Partial<Span>>> = {
  one: { player: 1 },
  two: { player: 2 },
  mathbf: { bold: true },
  underline: { bold: true },
};

/** The little TeX that arithmetic needs, as styled text, for a PDF or a terminal. */
export function spansOf(formula: string): Span[] {
  const tex = formula
    .replace(/\\max_\{(.*?)\}/, 'max over $1 of ')
    .replace(/ ?\\bmod ?/g, '\\bmod{}')
    .replace(/(\\lfloor) | (?=\\rfloor)/g, '$1{}')
    .replaceAll('{-}', ' - ')
    .replace(/(^|[=(\\] ?|\{)- (?=[\d\\])/g, '$1-')
    .replace(/,(?=\w)/g, ', ');
  const spans: Span[] = [];
  const open: Partial<Span>[] = [];
  let next: Partial<Span> = {};
  for (const [token, command] of tex.matchAll(/\\([a-z]+|.)|[{}]|[^\\{}]+/g)) {
    if (token === '{') open.push({ ...open.at(-1), ...next });
    else if (token === '}') open.pop();
    const text = command ? (SYMBOLS[command] ?? '') : token.replace(/[{}]/, '').replaceAll('-', '−');
    if (text) spans.push({ ...open.at(-1), text });
    next = STYLES[command] ?? {};
  }
  return spans;
}

export const plainFormula = (formula: string): string =>
  spansOf(formula)
    .map(({ text }) => text)
    .join('');

const pieceSpans = (piece: Piece): Span[] =>
  typeof piece === 'string' ? [{ text: piece }] : spansOf(piece.formula);

/** Neighbours in one style are joined, so that no line breaks between a formula and its comma. */
export function proseSpans(text: Prose): Span[] {
  const spans: Span[] = [];
  for (const piece of piecesOf(text))
    for (const span of pieceSpans(piece)) {
      const last = spans.at(-1);
      if (last && last.player === span.player && last.bold === span.bold)
        spans[spans.length - 1] = { ...last, text: last.text + span.text };
      else spans.push(span);
    }
  return spans;
}

export const plainProse = (text: Prose): string =>
  proseSpans(text)
    .map((span) => span.text)
    .join('');
