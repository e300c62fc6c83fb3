// Each key in the tree, or in a field that edits it, acts on the result of the one before, however fast they come.
// While an action is on its way to the main process, later keys are held back. Afterwards they are played in order
// to whatever has the focus by then.
import { tick } from 'svelte';

const TAKERS = '[role=tree], [data-type-ahead]';

const held: (() => void)[] = [];
const actions: Promise<unknown>[] = [];
let playing: Promise<void> | undefined;

/** A key that the page makes has no effect of its own, so it is typed by hand. */
function play({ key, shiftKey }: KeyboardEvent): void {
  const target = document.activeElement;
  if (!target?.matches(TAKERS)) return;
  const event = new KeyboardEvent('keydown', { key, shiftKey, bubbles: true, cancelable: true });
  if (!target.dispatchEvent(event) || !(document.activeElement instanceof HTMLInputElement)) return;
  if (key === 'Backspace') document.execCommand('delete');
  else if (key.length === 1) document.execCommand('insertText', false, key);
}

async function playHeld(): Promise<void> {
  while (actions.length > 0) {
    await Promise.allSettled(actions.splice(0));
    await tick();
    for (let next; actions.length === 0 && (next = held.shift());) next();
  }
  playing = undefined;
}

/** Holds back further keys until the action is done, and the page shows its result. */
export function holdKeysFor(action: unknown): void {
  actions.push(Promise.resolve(action));
  playing ??= playHeld();
}

/** For an action that comes as no key, such as a paste: it takes its place among them. */
export function inTurn(action: () => unknown): void {
  if (playing) held.push(() => holdKeysFor(action()));
  else holdKeysFor(action());
}

export const heldKeysPlayed = (): Promise<void> => playing ?? Promise.resolve();

function hold(event: KeyboardEvent): void {
  const { key, target, isTrusted, ctrlKey, metaKey, altKey } = event;
  if (!playing || !isTrusted || ctrlKey || metaKey || altKey || key === 'Shift') return;
  if (!(target instanceof Element) || !target.matches(TAKERS)) return;
  // Tab must still lead out of the tree.
  if (key === 'Tab' && target.role === 'tree' && held.length === 0) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  held.push(() => play(event));
}

addEventListener('keydown', hold, { capture: true });
