import { SvelteSet } from 'svelte/reactivity';
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/*
 * The one rule for text that the main process also holds. From the first keystroke the field owns it, and no
 * snapshot touches it. The field hands it back on Enter, on losing the focus, or when a command needs it.
 */

export interface TextOptions {
  /** The main process's text. */
  value(): string;
  /** What the text is about. When that changes, the field shows the new subject's text at once. */
  subject?(): string;
  /** Whether to report every keystroke, or only the finished text. */
  readonly isLive?: boolean;
  /** `stroke` stays the same until the field hands its text back, so that those keystrokes undo as one. */
  report(text: string, stroke: string): unknown;
}

const isCodeField = (target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && 'code' in target.dataset;

export const isTextField = (target: EventTarget | null): boolean =>
  isCodeField(target) ||
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && target.type === 'text');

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
  field !== null && isTextField(field) && (undoRules.get(field)?.(direction) ?? !isCodeField(field));

/** Takes a step in the focused field's own history. False if the step is the study's to take. */
export function travelInField(field: Element | null, direction: Direction): boolean {
  if (!isCodeField(field)) return undoesItself(field, direction) && document.execCommand(direction);
  return !field.dispatchEvent(new CustomEvent('travel', { detail: direction, cancelable: true }));
}

/** Applies the rule to any kind of field, for as long as the effect that calls it lasts. */
export function shareText(
  options: TextOptions,
  field: { read(): string; write(text: string): void },
): { isOwner(): boolean; onTyped(): void; handBack(): Promise<void> } {
  let isOwner = $state(false);
  let keystrokes = 0;
  let stroke = newStroke();
  let reported = { keystrokes, answer: undefined as unknown };

  function report(): unknown {
    if (reported.keystrokes < keystrokes)
      reported = { keystrokes, answer: options.report(field.read(), stroke) };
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

  function onTyped(): void {
    keystrokes++;
    isOwner = true;
    owners.add(handBack);
    if (options.isLive) report();
  }

  const subject = $derived(options.subject?.());
  $effect(() => {
    if (subject) untrack(release);
  });
  $effect(() => {
    const value = options.value();
    if (!isOwner && field.read() !== value) field.write(value);
  });
  $effect(() => () => void handBack());
  return { isOwner: () => isOwner, onTyped, handBack };
}

export function textField(options: TextOptions): Attachment<HTMLInputElement | HTMLTextAreaElement> {
  return (field) => {
    const { isOwner, onTyped, handBack } = shareText(options, {
      read: () => field.value,
      write(text) {
        // A space that has just been typed is no difference worth moving the cursor for.
        if (field.value.trim() === text.trim()) return;
        field.value = text;
        // Typing then replaces the new text, as it would have replaced the old.
        if (document.activeElement === field) field.select();
      },
    });

    // The study can undo a short answer as it is, and would take back a long text all at once.
    const hasOwnSteps = !options.isLive || field instanceof HTMLTextAreaElement;
    let textBefore = '';
    undoRules.set(
      field,
      (direction) => hasOwnSteps && isOwner() && (direction === 'redo' || field.value.trim() !== textBefore),
    );

    field.oninput = (event) => {
      if (!isOwner() && event instanceof InputEvent && event.inputType.startsWith('history')) {
        // Undoing in another field has run on into this one.
        field.value = options.value();
        return;
      }
      if (!isOwner()) textBefore = options.value().trim();
      onTyped();
    };
    field.onchange = field.onblur = handBack;
  };
}
