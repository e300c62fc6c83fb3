// The CodeMirror behind `CodeField.svelte`, in a file of its own so that it loads on first use.
import { acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, redo, undo } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { linter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { Glossary } from '../../src-main/language/glossary';
import type { Span } from '../../src-main/language/mistake';
import { languageFor } from './code-language';
import { THEME } from './code-theme';
import type { Direction } from './text-field.svelte';

export interface Setup {
  readonly placeholder?: string;
  /** Gives the start of a new line from the line above. Without it there is one line, and Enter is `onenter`. */
  readonly margin?: (above: string) => string;
  onenter(): void;
  oninput(): void;
}

type Slot = 'language' | 'light' | 'attributes';

const LIT = Decoration.mark({ class: 'cm-lit' });

const KEYS = [
  // With no completion on show, Tab leaves the field.
  { key: 'Tab', run: acceptCompletion },
  // With no typing to undo, the key goes on to the menu. So do those that hide the panes.
  ...historyKeymap.map((binding) => ({ ...binding, preventDefault: false })),
  ...defaultKeymap.filter(({ key }) => key !== 'Mod-[' && key !== 'Mod-]'),
];

export class CodeEditor {
  private readonly view: EditorView;
  private readonly slots = {
    language: new Compartment(),
    light: new Compartment(),
    attributes: new Compartment(),
  };

  constructor(
    host: HTMLElement,
    private readonly setup: Setup,
  ) {
    // In a shadow root CodeMirror adopts its style sheet. Elsewhere it would add a <style>, which the page's policy forbids.
    this.view = new EditorView({ parent: host.attachShadow({ mode: 'open' }) });
    this.text = '';
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Forgets the typing that could be undone, since that was of another text. */
  set text(doc: string) {
    const { view, setup } = this;
    const extensions = [
      Object.values(this.slots).map((slot) => slot.of(slot.get(view.state) ?? [])),
      keymap.of([{ key: 'Enter', run: () => this.enter() }, ...KEYS]),
      history(),
      bracketMatching(),
      // The message is under the field.
      linter(null, { tooltipFilter: () => [] }),
      setup.margin ? lineNumbers() : [],
      setup.placeholder ? placeholder(setup.placeholder) : [],
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged }) => docChanged && setup.oninput()),
      // A dropped file is for the window to open.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      THEME,
    ];
    const anchor = Math.min(view.state.selection.main.head, doc.replaceAll('\r', '').length);
    view.setState(EditorState.create({ doc, selection: { anchor }, extensions }));
  }

  speak(glossary: Glossary | undefined): void {
    this.fill('language', glossary ? languageFor(glossary) : []);
  }

  describe(attributes: Record<string, string>): void {
    this.fill('attributes', EditorView.contentAttributes.of({ ...attributes, tabindex: '0' }));
  }

  underline(span: Span | undefined): void {
    const marks = span ? [{ ...this.rangeOf(span), severity: 'error' as const, message: '' }] : [];
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  light(span: Span | undefined): void {
    const { from, to } = this.rangeOf(span ?? { start: 0, end: 0 });
    this.fill('light', from < to ? EditorView.decorations.of(Decoration.set(LIT.range(from, to))) : []);
    if (from < to && !this.view.hasFocus) this.view.dispatch({ effects: EditorView.scrollIntoView(from) });
  }

  select(span: Span): void {
    const { from, to } = this.rangeOf(span);
    this.view.focus();
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  }

  type(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text), { scrollIntoView: true, userEvent: 'input' });
  }

  /** False if there is no typing to undo or redo. */
  travel(direction: Direction): boolean {
    return { undo, redo }[direction](this.view);
  }

  destroy(): void {
    this.view.destroy();
  }

  private enter(): true {
    const { doc, selection } = this.view.state;
    const { from } = selection.main;
    const { margin, onenter } = this.setup;
    if (margin) this.type(`\n${margin(doc.sliceString(doc.lineAt(from).from, from))}`);
    else onenter();
    return true;
  }

  private rangeOf({ start, end }: Span): { from: number; to: number } {
    const { length } = this.view.state.doc;
    return { from: Math.min(start, length), to: Math.min(end, length) };
  }

  private fill(slot: Slot, content: Extension): void {
    this.view.dispatch({ effects: this.slots[slot].reconfigure(content) });
  }
}
