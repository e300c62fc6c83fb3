<script lang="ts">
  import type { TournamentSetup } from '../../../src-main/session/setup';
  import { app, send, ui } from '../../state.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import { RULE_OPTIONS } from '../../widgets/words';

  const { setup }: { setup: TournamentSetup } = $props();

  const isSum = $derived(setup.names.length !== 1 || setup.heaps.length > 0);
</script>

<section class="stack" aria-label="Game settings">
  {#if setup.names.length > 0}
    <div class="row spread wrap">
      <span>Delete</span>
      <Segmented
        label="A move deletes"
        options={RULE_OPTIONS}
        value={setup.rules}
        onchange={(rules) => send('setRules', { rules })}
      />
    </div>
  {/if}
  {#each setup.names as names, part (part)}
    {const label = $derived(isSum ? `Vertices of ${String.fromCharCode(65 + part)}` : 'Vertices')}
    <div class="row spread">
      <span>{label} <button class="link" onclick={() => (ui.dialog = 'vertices')}>Edit…</button></span>
      <Stepper
        {label}
        value={String(names.length)}
        least={1}
        onchange={(text) => send('setVertexCount', { part, text })}
      />
    </div>
  {/each}
  {#each setup.heaps as size, heap (heap)}
    <div class="row spread">
      <span>Heap {heap + 1}</span>
      <Stepper
        label="Heap {heap + 1}"
        value={String(size)}
        onchange={(text) => send('setHeap', { heap, text })}
      />
    </div>
  {/each}
</section>

<section class="stack">
  <h2>Play it in a sum</h2>
  <div class="row wrap">
    <button onclick={() => send('setHeap', { heap: setup.heaps.length, text: '1' })}>Add a heap</button>
    <button onclick={() => (ui.dialog = 'addTournament')}>Add a tournament…</button>
    <button
      class="long"
      disabled={app.head.winner !== 1}
      title={app.head.winner === 2 ? 'Its value is already 0' : undefined}
      onclick={() => send('addCancellingHeap')}
    >
      Add the Nim heap that cancels this {isSum ? 'sum' : 'tournament'}
    </button>
  </div>
</section>

<style>
  .row.wrap > button {
    flex: auto;
    padding-inline: 8px;
  }

  .long {
    white-space: normal;
  }
</style>
