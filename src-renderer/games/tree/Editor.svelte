<!-- The tree as text. -->
<script lang="ts">
  import { gameTextField } from '../../../src-main/base/fields';
  import type { TreeView } from '../../../src-main/games/tree/editor-view';
  import { app } from '../../state.svelte';
  import { textField } from '../../widgets/text-field.svelte';
  import type { EditorProps } from '../editor';
  import { sendToTree } from './send';

  const { view, part }: EditorProps<TreeView> = $props();

  const faulty = $derived(app.unfinished[gameTextField(part)]);
  const field = textField({
    value: () => faulty?.text ?? view.text ?? '',
    subject: () => String(app.head.opened),
    isLive: true,
    report: (text, stroke) => sendToTree('typeTree', { text, stroke }, part),
  });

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
  {#if view.text === undefined && !faulty}
    <p class="small muted">This tree is too large to show as text. Export the game to edit it.</p>
  {:else}
    <textarea
      aria-label="The tree as text"
      aria-invalid={!!faulty}
      spellcheck="false"
      {@attach field}
      {onkeydown}></textarea>
    {#if faulty}
      <div class="callout bad small">
        <p role="status">{faulty.fault}</p>
        <button class="link" onclick={() => sendToTree('discardText', {}, part)}>
          Back to the text of the tree on show
        </button>
      </div>
    {/if}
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
