<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Attachment } from 'svelte/attachments';
  import type { ExplorePanel } from '../../src-main/session/modes/explore-panel';
  import { app, send } from '../state.svelte';

  const { panel }: { panel: ExplorePanel } = $props();

  const id = $derived(app.selection.id);
  let unanswered = 0;

  async function write(text: string): Promise<void> {
    unanswered++;
    await send('setNote', { id, text });
    unanswered--;
  }

  /** The echo of an earlier keystroke must not overwrite the later ones. */
  const follow =
    (text: string): Attachment<HTMLTextAreaElement> =>
    (field) => {
      if (unanswered === 0 && field.value.trim() !== text.trim()) field.value = text;
    };
</script>

<section class="stack">
  <h2>Notes</h2>
  <textarea
    aria-label="Note on this node"
    placeholder="Write a note on this node"
    maxlength="2000"
    oninput={({ currentTarget }) => write(currentTarget.value)}
    {@attach follow(id && panel.note)}></textarea>
  <ul>
    {#each panel.notes as { where, text, isStranded }, index (index)}
      <li class="row">
        <button class="entry" title={text} onclick={() => send('goToNote', { index })}>
          <span class="clipped">
            <strong>{where}{isStranded ? ' (this line is no longer in the game)' : ''}:</strong>
            {text}
          </span>
        </button>
        <button class="icon quiet" title="Remove the note" onclick={() => send('removeNote', { index })}>
          <X size={13} />
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  textarea {
    min-height: 50px;
    border-color: var(--line);
    resize: none;
    field-sizing: content;
  }

  textarea::placeholder {
    color: var(--muted);
  }

  li {
    gap: 0;
  }

  .entry {
    min-width: 0;
  }
</style>
