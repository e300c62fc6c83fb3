import { SvelteSet } from 'svelte/reactivity';
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/*
 * The one rule for text that the main process also holds. From the first keystroke the field owns it, and no
 * snapshot touches it. The field hands it back on Enter, on losing the focus, or when a command needs it.
 */

interface Options {
  /** The main process's text. */
  value(): string;
  /** What the text is about. When that changes, the field shows the new subject's text at once. */
  subject?(): string;
  /** Whether to report every keystroke, or only the finished text. */
  readonly isLive?: boolean;
  /** `stroke` stays the same until the field hands its text back, so that those keystrokes undo as one. */
  report(text: string, stroke: string): unknown;
}

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');

let strokes = 0;

/** Names one spell of typing. The time tells it from those before the page was reloaded. */
export const newStroke = (): string => `${performance.timeOrigin} ${++strokes}`;

const owners = new SvelteSet<() => Promise<void>>();

/** Resolves once every field has reported its text and handed it back. */
export async function finishTyping(): Promise<void> {
  await Promise.all([...owners].map((handBack) => handBack()));
}

export type Direction = 'undo' | 'redo';

const undoRules = new WeakMap<Element, (direction: Direction) => boolean>();

/**
 * Whether the next step is the browser's to take. Its history spans the page and knows nothing of snapshots, so for
 * text that the main process holds it is trusted only within the present spell of typing.
 */
export const undoesItself = (field: Element | null, direction: Direction): boolean =>
  field !== null && isTextField(field) && (undoRules.get(field)?.(direction) ?? true);

export function textField(options: Options): Attachment<HTMLInputElement | HTMLTextAreaElement> {
  return (field) => {
    let isOwner = $state(false);
    let keystrokes = 0;
    let stroke = newStroke();
    let reported = { keystrokes, answer: undefined as unknown };

    function report(): unknown {
      if (reported.keystrokes < keystrokes)
        reported = { keystrokes, answer: options.report(field.value, stroke) };
      return reported.answer;
    }

    function release(): void {
      reported.keystrokes = keystrokes;
      isOwner = false;
      stroke = newStroke();
      owners.delete(handBack);
    }

    async function handBack(): Promise<void> {
      const typed = keystrokes;
      await report();
      if (typed === keystrokes) release();
    }

    // The study can undo a short answer as it is, and would take back a long text all at once.
    const hasOwnSteps = !options.isLive || field instanceof HTMLTextAreaElement;
    let textBefore = '';
    undoRules.set(
      field,
      (direction) => hasOwnSteps && isOwner && (direction === 'redo' || field.value.trim() !== textBefore),
    );

    field.oninput = (event) => {
      if (!isOwner && event instanceof InputEvent && event.inputType.startsWith('history')) {
        // Undoing in another field has run on into this one.
        field.value = options.value();
        return;
      }
      if (!isOwner) textBefore = options.value().trim();
      keystrokes++;
      isOwner = true;
      owners.add(handBack);
      if (options.isLive) report();
    };
    field.onchange = field.onblur = handBack;

    const subject = $derived(options.subject?.());
    $effect(() => {
      if (subject) untrack(release);
    });
    $effect(() => {
      const value = options.value();
      // A space that has just been typed is no difference worth moving the cursor for.
      if (isOwner || field.value.trim() === value.trim()) return;
      field.value = value;
      // Typing then replaces the new text, as it would have replaced the old.
      if (document.activeElement === field) field.select();
    });
    return () => void handBack();
  };
}
