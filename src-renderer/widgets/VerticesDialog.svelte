<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { app, send, ui } from '../state.svelte';
  import Dialog from './Dialog.svelte';
  import { textField } from './text-field.svelte';

  const { setup } = $derived(app);
  const lists = $derived(setup.kind === 'token' ? [setup.names] : setup.names);
  const fewest = $derived(setup.kind === 'token' ? 2 : 1);
</script>

<Dialog title="Vertices" width={400} height={480}>
  {#each lists as names, part (part)}
    <section class="stack">
      {#if lists.length > 1}<h3>Tournament {String.fromCharCode(65 + part)}</h3>{/if}
      {#each names as name, vertex (vertex)}
        <div class="row">
          <span class="muted">{vertex + 1}</span>
          <input
            aria-label="Name of vertex {vertex + 1}"
            {@attach textField({
              value: () => name,
              report: (typed) => send('renameVertex', { part, vertex, name: typed }),
            })}
          />
          <button
            class="icon quiet"
            title="Remove {name}"
            disabled={names.length <= fewest}
            onclick={() => send('removeVertex', { part, vertex })}
          >
            <Trash size={15} />
          </button>
        </div>
      {/each}
      <button onclick={() => send('setVertexCount', { part, text: String(names.length + 1) })}>
        Add a vertex
      </button>
    </section>
  {/each}
  {#snippet footer()}<button class="primary" onclick={() => (ui.dialog = undefined)}>Done</button>{/snippet}
</Dialog>

<style>
  .row {
    padding: 3px;
    content-visibility: auto;
    contain-intrinsic-height: 30px;
  }

  section {
    gap: 0;
  }

  section > button {
    margin-top: 6px;
  }

  span {
    min-width: 24px;
    text-align: right;
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
