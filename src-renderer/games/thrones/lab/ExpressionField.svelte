<script lang="ts">
  import type { Mistake } from '../../../../src-main/language/mistake';
  import { finishTyping, textField } from '../../../widgets/text-field.svelte';
  import { sendToThrones } from '../send';
  import { enter, typed } from './lab-state.svelte';

  interface Props {
    label: string;
    hint: string;
    placeholder: string;
    name: 'hypothesis' | 'conclusion' | 'by' | 'against' | 'condition';
    type?: 'condition' | 'quantity';
  }

  const { label, hint, placeholder, name, type = 'condition' }: Props = $props();

  const value = $derived(typed()[name]);
  const typing = textField({
    value: () => value,
    isLive: true,
    report: (text, stroke) => enter({ [name]: text }, stroke),
  });

  const id = $props.id();
  let field: HTMLTextAreaElement;
  let review = $state.raw<{ source: string; mistake?: Mistake | null }>({ source: '' });

  async function inspect(source: string): Promise<Mistake | null | undefined> {
    const mistake = source.trim() ? await sendToThrones('findMistake', { source, type }) : null;
    if (source === value) review = { source, mistake };
    return mistake;
  }

  /** Whether the text is blank or well formed. If it is neither, the cursor goes to the mistake. */
  export async function validate(): Promise<boolean> {
    await finishTyping();
    const mistake = await inspect(value);
    if (mistake) {
      field.focus();
      field.setSelectionRange(mistake.start, mistake.end);
    }
    return mistake === null;
  }

  function correct({ start, end }: Mistake, word: string): void {
    field.focus();
    field.setRangeText(word, start, end, 'end');
    field.dispatchEvent(new Event('input'));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    field.form?.requestSubmit();
  }

  $effect(() => void inspect(value));

  const { source, mistake } = $derived(review);
</script>

<div class="field">
  <label for={id}><strong>{label}</strong> <span class="muted">{hint}</span></label>
  <div class="editor">
    <textarea
      {id}
      {placeholder}
      {onkeydown}
      spellcheck="false"
      aria-invalid={Boolean(mistake)}
      aria-describedby="{id}-mistake"
      bind:this={field}
      {@attach typing}></textarea>
    {#if mistake}
      {const { start, end } = $derived(mistake)}
      <!-- An invisible copy of the text lies over it, and carries the underline. -->
      <pre aria-hidden="true">{source.slice(0, start)}<mark>{source.slice(start, end) || '\u00a0'}</mark
        >{source.slice(end)}</pre>
    {/if}
  </div>
  <div class="mistake row wrap small">
    <p id="{id}-mistake" aria-live="polite">{mistake?.message}</p>
    {#if mistake?.suggestions.length}
      <div class="row">
        <span class="muted">Try</span>
        {#each mistake.suggestions as word (word)}
          <button type="button" onclick={() => correct(mistake, word)}>{word}</button>
        {/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .field {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }

  .editor {
    position: relative;
  }

  textarea,
  pre {
    display: block;
    width: 100%;
    margin: 0;
    padding: 8px 10px;
    font: 14px/1.6 var(--code);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  textarea {
    overflow: hidden;
    resize: none;
    field-sizing: content;
  }

  textarea::placeholder {
    color: var(--muted);
    font-style: italic;
  }

  textarea[aria-invalid='true'] {
    border-color: var(--bad);
  }

  pre {
    position: absolute;
    inset: 1px;
    width: auto;
    color: transparent;
    pointer-events: none;
  }

  mark {
    color: transparent;
    background: color-mix(in srgb, var(--bad) 14%, transparent);
    text-decoration: underline wavy var(--bad) 1.5px;
    text-decoration-skip-ink: none;
    text-underline-offset: 3px;
  }

  .mistake {
    gap: 2px 6px;
    min-height: 24px;
  }

  p {
    color: var(--bad);
  }

  button {
    min-height: 24px;
    padding: 0 8px;
    font-family: var(--code);
  }
</style>
