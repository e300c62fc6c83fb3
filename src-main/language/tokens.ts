import { MistakeError, type Span } from './mistake';

export interface Token extends Span {
  readonly kind: 'number' | 'name' | 'symbol' | 'string' | 'end';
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
  ['-', '−', '–'],
  ['..', '...', '…'],
  ['^', '**'],
  ['xor', '⊕'],
  ['in', '∈'],
  ['*', '×', '·'],
  ['%', 'mod'],
  ...['no', 'where', ...'<>+/()[]{},:'].map((symbol) => [symbol]),
];
const SYMBOLS = new Map(SPELLINGS.flatMap((spellings) => spellings.map((text) => [text, spellings[0]])));

/** Symbols that are names too, and operators only between two operands. */
const ALSO_NAMES = ['xor', 'in'];

const TOKEN =
  /(\d+(?:\.\d+)?)|([\p{L}_][\p{L}\d_]*)|["“'‘]([^"”'’\n]*)["”'’]|#.*|\.{2,3}|\*\*|<[=-]>|[=!]==|[<>=!]=|[=-]>|&&|\|\||\S/gu;
const LIKELY_MEANT: Partial<Record<string, string[]>> = {
  '&': ['and'],
  '|': ['or'],
  '~': ['not'],
  '.': [':'],
  ';': [','],
};

/** Comments are left out. */
export function tokenize(source: string): Token[] {
  const matches = [...source.matchAll(TOKEN)].filter(([text]) => !text.startsWith('#'));
  return matches.map(({ 0: text, 1: number, 2: name, 3: string, index }): Token => {
    const span = { start: index, end: index + text.length };
    const symbol = SYMBOLS.get(text);
    if (symbol && !ALSO_NAMES.includes(text)) return { kind: 'symbol', text: symbol, ...span };
    if (string !== undefined) return { kind: 'string', text: string, ...span };
    if (number || name) return { kind: number ? 'number' : 'name', text, ...span };
    throw new MistakeError(span, `“${text}” has no meaning here.`, LIKELY_MEANT[text]);
  });
}
