<!-- The tree as text. -->
<script lang="ts">
  import type { TreeView } from '../../../src-main/games/tree/editor-view';
  import { app } from '../../state.svelte';
  import type { EditorProps } from '../editor';
  import { newStroke, sendToTree } from './send';

  const { view, part }: EditorProps<TreeView> = $props();

  const saved = $derived(view.text ?? '');
  /** What is being typed. A faulty text stays until the tree changes by other means, so that it can be mended. */
  let typed = $state<string>();
  let fault = $state<string | null>();
  let isFocused = false;
  let stroke = 0;

  /** Texts on their way to the tree. Any other that comes back is another tree, opened from a menu or dropped. */
  let sent: string[] = [];

  $effect(() => {
    const place = sent.indexOf(saved);
    sent = place < 0 ? [] : sent.slice(place);
    if (place < 0 || !isFocused) [typed, fault] = [undefined, undefined];
  });

  async function type(text: string): Promise<void> {
    typed = text;
    sent.push(text);
    const found = await sendToTree('typeTree', { text, stroke }, part);
    if (typed === text) fault = found;
  }

  /** A new line starts under the last, and further in after a colon. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    const { value, selectionStart } = event.currentTarget;
    const line = value.slice(0, selectionStart).split('\n').pop() ?? '';
    const deeper = /:\s*(@\S+)?\s*(max|min|player \d|chance|nature)?\s*$/i.test(line) ? '  ' : '';
    document.execCommand('insertText', false, `\n${/^\s*/.exec(line)?.[0]}${deeper}`);
  }
</script>

<section class="stack">
  <h2>The tree as text</h2>
  {#if view.text === undefined}
    <p class="small muted">This tree is too large to show as text. Export the game to edit it.</p>
  {:else}
    <textarea
      aria-label="The tree as text"
      aria-invalid={!!fault}
      spellcheck="false"
      readonly={app.head.mode !== 'explore' && app.head.mode !== 'search'}
      value={typed ?? saved}
      oninput={({ currentTarget }) => type(currentTarget.value)}
      onfocus={() => ([isFocused, stroke] = [true, newStroke()])}
      onblur={() => (isFocused = false)}
      {onkeydown}></textarea>
    {#if fault}<p class="callout bad small" role="status">{fault}</p>{/if}
    <details class="small">
      <summary>How to write one</summary>
      <p>Nest lists, as in <code>[[3, 5], [2, 9]]</code>, or indent named moves:</p>
      <pre>stay: (1, 5)
go: player 2
  yield: (2, 1)
  toss: chance
    heads (1/3): (0, 0)
    tails (2/3): (4, 0)</pre>
      <p>
        The players alternate unless you say who moves. Mark a node <code>@A</code>, and reach it again with
        <code>see A</code>.
      </p>
    </details>
  {/if}
</section>

<style>
  textarea,
  pre,
  code {
    font: 0.88em/1.5 var(--code);
  }

  textarea {
    min-height: 9em;
    max-height: 48vh;
    overflow: auto;
    white-space: pre;
    resize: none;
    field-sizing: content;
  }
</style>
