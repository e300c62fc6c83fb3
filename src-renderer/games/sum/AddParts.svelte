<script lang="ts">
  import { app, ui } from '../../state.svelte';
  import { sendToSum } from './send';

  const { result } = $derived(app.head);
</script>

<section class="stack">
  <h2>Play it in a sum</h2>
  <div class="row wrap">
    <button onclick={() => sendToSum('addHeap', {})}>Add a heap</button>
    <button onclick={() => (ui.dialog = 'addPart')}>Add a game…</button>
    <button
      disabled={result !== 1}
      title={result === 2 ? 'Its value is already 0' : undefined}
      onclick={() => sendToSum('addCancellingHeap', {})}
    >
      Add the Nim heap that cancels this game
    </button>
  </div>
</section>

<style>
  button {
    flex: auto;
    padding-inline: 8px;
    white-space: normal;
  }
</style>
