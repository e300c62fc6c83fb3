<script lang="ts">
  import { app, send } from '../state.svelte';

  const { name, moves }: { name: string; moves: readonly string[] } = $props();
</script>

<div class="row wrap">
  {#each moves as move, left (move)}
    <button
      title="{name}: leave {left}"
      disabled={!app.position.takesMoves}
      onclick={() => send('play', { move })}
    ></button>
  {:else}
    <span class="muted">Empty</span>
  {/each}
</div>

<style>
  div {
    gap: 4px;
  }

  button,
  button:disabled {
    width: 24px;
    min-height: 24px;
    padding: 0;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
    background: var(--faint);
    opacity: 1;
  }

  /* A click takes the counter and all those after it. */
  button:enabled:is(:hover, :focus-visible),
  button:enabled:is(:hover, :focus-visible) ~ button {
    border: 1.5px dashed var(--accent);
    background: var(--accent-tint);
  }
</style>
