// CodeMirror in the colours of theme.css, which follow light and dark by themselves.
import { EditorView } from '@codemirror/view';

export const THEME = EditorView.theme({
  '&': { flex: '1', minWidth: '0' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'var(--code)',
    lineHeight: '1.6',
    scrollbarWidth: 'thin',
    scrollbarColor: 'var(--faint) transparent',
  },
  '.cm-content': { padding: '6px 0', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0 8px' },
  '.cm-placeholder': { color: 'var(--muted)', fontStyle: 'italic' },
  '.cm-gutters': { border: 'none', color: 'var(--muted)', background: 'none' },
  '.cm-lit': { background: 'var(--accent-tint)', boxShadow: '0 2px var(--accent)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--well)' },
  '.cm-lintRange-error': {
    background: 'var(--bad-tint)',
    textDecoration: 'underline wavy var(--bad) 1.5px',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '3px',
  },
  '.cm-lintPoint:after': { borderBottomColor: 'var(--bad)' },
  '.cm-tooltip': {
    overflow: 'hidden',
    border: '1px solid var(--faint)',
    borderRadius: '7px',
    background: 'var(--paper)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--code)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 8px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    color: 'var(--ink)',
    background: 'var(--accent-tint)',
  },
  '.cm-completionDetail': { marginLeft: '1.2em', color: 'var(--muted)', font: '12px Inter, sans-serif' },
});
