<!-- The cell being typed in. Every keystroke that makes a number re-solves the game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cell } from '../../widgets/Grid.svelte';
  import { newStroke } from '../../widgets/text-field.svelte';
  import { sendToToken } from './send';

  interface Props extends Cell {
    label: string;
    original: string;
    /** The key that began the edit, which replaces the cell's text. */
    typed?: string;
    problem: string;
    /** With a step, the grid takes the focus back and moves on. */
    onleave: (step?: Cell) => void;
  }

  let { problem = $bindable(), ...props }: Props = $props();
  // Fixed for the life of the field, whose last requests may outlive it.
  const { row, column, label, original, typed, onleave } = untrack(() => ({ ...props }));

  const stroke = newStroke();
  const STEPS: Partial<Record<string, Cell>> = {
    Enter: { row: 1, column: 0 },
    ArrowDown: { row: 1, column: 0 },
    ArrowUp: { row: -1, column: 0 },
    Tab: { row: 0, column: 1 },
  };
  let accepted = original;
  let hasTyped = false;
  let hasLeft = false;

  async function type(text: string): Promise<string> {
    if (text === accepted) return '';
    accepted = text;
    hasTyped = true;
    return (await sendToToken('typeReward', { row, column, text, stroke })) ?? '';
  }

  /** What is no number is not kept: the cell goes back to what it was, and a message says why. */
  async function leave(text: string, step?: Cell): Promise<void> {
    if (hasLeft) return;
    hasLeft = true;
    onleave(step);
    const fault = text === original ? '' : await judged;
    problem = fault && `${fault} The cell is unchanged.`;
    if (!hasTyped || (text !== original && !fault)) return;
    await sendToToken('abandonTyping', { stroke });
    // Something else, such as a save, may have come between the keystrokes.
    await type(original);
  }

  let judged = Promise.resolve('');

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const { key, shiftKey, currentTarget } = event;
    const step = STEPS[key];
    if (key === 'Escape') void leave(original, { row: 0, column: 0 });
    else if (step)
      void leave(currentTarget.value, shiftKey ? { row: -step.row, column: -step.column } : step);
    else return;
    event.preventDefault();
  }

  function begin(field: HTMLInputElement): void {
    field.value = typed ?? original;
    field.focus();
    if (typed === undefined) field.select();
    else judged = type(typed);
  }
</script>

<input
  aria-label="Reward from {label}"
  {onkeydown}
  oninput={({ currentTarget }) => (judged = type(currentTarget.value))}
  onblur={({ currentTarget }) => queueMicrotask(() => leave(currentTarget.value))}
  {@attach (field) => untrack(() => begin(field))}
/>

<style>
  input[aria-label][aria-label] {
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: 0;
    border: none;
    border-radius: 0;
    outline-offset: -2px;
    text-align: center;
  }
</style>
