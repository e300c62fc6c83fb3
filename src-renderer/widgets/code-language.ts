// Colours and completion for CodeMirror. They go by single words, so they work in a text that does not parse yet.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { Glossary } from '../../src-main/language/glossary';

const NAME = /[\p{L}_][\p{L}\d_]*/gu;
const FIRST_NAME = new RegExp(`^${NAME.source}`, 'u');
const NOT_CODE = /#.*|["“][^"”\n]*["”]?/g;

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.atom, color: 'var(--one)' },
  { tag: [tags.number, tags.string], color: 'var(--two)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

function colouring(keywords: readonly string[], words: readonly string[]): Extension {
  return StreamLanguage.define({
    languageData: { commentTokens: { line: '#' } },
    token(stream) {
      if (stream.match(/^#.*/)) return 'comment';
      if (stream.match(/^["“][^"”]*["”]?/)) return 'string';
      if (stream.match(/^\d+(\.\d+)?/)) return 'number';
      if (!stream.match(FIRST_NAME)) stream.next();
      if (keywords.includes(stream.current())) return 'keyword';
      return words.includes(stream.current()) ? 'atom' : null;
    },
  });
}

function complete(known: readonly Completion[], context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  if (/#|["“]/.test(before)) return null;
  const typed = /[\p{L}\d_]*$/u.exec(before)?.[0] ?? '';
  const from = pos - typed.length;
  const rest = `${state.sliceDoc(0, from)} ${state.sliceDoc(pos)}`.replace(NOT_CODE, '');
  const own = [...new Set(rest.match(NAME))].filter((name) => known.every(({ label }) => label !== name));
  const all = [...own.map((label) => ({ label, detail: 'your own name', boost: 1 })), ...known];
  // After a whole name, Enter must keep its usual meaning.
  if (!explicit && (!typed || all.some(({ label }) => label === typed))) return null;
  return { from, options: all.filter(({ label }) => label.toLowerCase().startsWith(typed.toLowerCase())) };
}

/** A glossary with no sections gives colours alone. */
export function languageFor({ keywords, sections }: Glossary): Extension {
  const explained = sections
    .flatMap(({ entries }) => entries)
    .flatMap(({ usage, meaning }) => {
      const label = FIRST_NAME.exec(usage)?.[0];
      return label ? { label, displayLabel: usage, detail: meaning } : [];
    });
  const words = explained.map(({ label }) => label);
  const known = [...explained, ...keywords.flatMap((label) => (words.includes(label) ? [] : { label }))];
  return [
    colouring(keywords, words),
    syntaxHighlighting(COLOURS),
    sections.length > 0
      ? autocompletion({ icons: false, override: [(context) => complete(known, context)] })
      : [],
  ];
}
