<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { hasMarkup } from '../../src-main/base/maths/text';
  import type { ExplorePanel } from '../../src-main/session/modes/explore/panel';
  import { app, send } from '../state.svelte';
  import Stepper from '../widgets/Stepper.svelte';
  import { textField } from '../widgets/text-field.svelte';

  const { panel }: { panel: ExplorePanel } = $props();

  const note = textField({
    value: () => panel.note,
    subject: () => app.selection.id,
    isLive: true,
    report: (text, stroke) => send('setNote', { id: app.selection.id, text, stroke }),
  });
</script>

<section class="stack">
  <h2>Notes</h2>
  <textarea aria-label="Note on this node" placeholder="Write a note on this node" {@attach note}></textarea>
  {#if hasMarkup(panel.note)}<p>{panel.note}</p>{/if}
  <ul>
    {#each panel.notes as { index, where, text, isStranded } (index)}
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
  {#if panel.notesPages > 1}
    <div class="row spread">
      <span class="muted">Page, of {panel.notesPages}</span>
      <Stepper
        label="Page of notes"
        value={String(panel.notesPage)}
        least={1}
        canRise={panel.notesPage < panel.notesPages}
        onchange={(text) => send('turnNotes', { text })}
      />
    </div>
  {/if}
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
