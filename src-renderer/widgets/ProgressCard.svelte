<script lang="ts">
  import { app, send } from '../state.svelte';

  /** A dialog has a Cancel of its own. */
  const { action = 'Cancel' }: { action?: string } = $props();
</script>

{#if app.progress}
  <div class="card row">
    <label class="stack">
      {app.progress.stage}…
      <progress value={app.progress.fraction}></progress>
    </label>
    <button onclick={() => send('cancel')}>{action}</button>
  </div>
{/if}

<style>
  div {
    gap: 16px;
  }

  label {
    flex: 1;
    gap: 4px;
  }
</style>
