import { MistakeError, type Span } from './mistake';

export interface Token extends Span {
  readonly kind: 'number' | 'name' | 'symbol' | 'end';
  /** For a symbol or a keyword, its first spelling below. */
  readonly text: string;
}

const SPELLINGS = [
  ['and', '&&', '∧'],
  ['or', '||', '∨'],
  ['not', '!', '¬'],
  ['implies', '=>', '->', '⇒', '→'],
  ['iff', '<=>', '<->', '⇔', '↔'],
  ['all', 'forall', 'every', '∀'],
  ['some', 'exists', '∃'],
  ['=', '==', '==='],
  ['!=', '!==', '≠'],
  ['<=', '≤'],
  ['>=', '≥'],
  ['-', '−'],
  ['*', '×', '·'],
  ['%', 'mod'],
  ...['no', 'count', 'sum', 'where', '<', '>', '+', '/', '(', ')', ',', ':'].map((symbol) => [symbol]),
];
const SYMBOLS = new Map(SPELLINGS.flatMap((spellings) => spellings.map((text) => [text, spellings[0]])));

const TOKEN = /(\d+(?:\.\d+)?)|([\p{L}_][\p{L}\d_]*)|<[=-]>|[=!]==|[<>=!]=|[=-]>|&&|\|\||\S/gu;
const LIKELY_MEANT: Partial<Record<string, string[]>> = {
  '&': ['and'],
  '|': ['or'],
  '~': ['not'],
  '.': [':'],
};

/** Keeps the parser's recursion shallow. */
const MAX_LENGTH = 1000;

export function tokenize(source: string): Token[] {
  if (source.length > MAX_LENGTH) {
    const excess = { start: MAX_LENGTH, end: source.length };
    throw new MistakeError(excess, `An expression may have at most ${MAX_LENGTH} characters.`);
  }
  const tokens = [...source.matchAll(TOKEN)].map(({ 0: text, 1: number, 2: name, index }): Token => {
    const span = { start: index, end: index + text.length };
    const symbol = SYMBOLS.get(text);
    if (symbol) return { kind: 'symbol', text: symbol, ...span };
    if (number || name) return { kind: number ? 'number' : 'name', text, ...span };
    throw new MistakeError(span, `“${text}” has no meaning here.`, LIKELY_MEANT[text]);
  });
  const end = source.trimEnd().length;
  return [...tokens, { kind: 'end', text: '', start: end, end }];
}
