<script lang="ts">
  import type { LabGuide } from './lab-state.svelte';

  const { sections }: { sections: LabGuide['reference'] } = $props();
</script>

{#each sections as { heading, entries } (heading)}
  <h2>{heading}</h2>
  <dl class="card small">
    {#each entries as { usage, meaning } (usage)}
      <dt>{usage}</dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
{/each}

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(96px, 116px) 1fr;
    align-items: baseline;
    gap: 3px 8px;
    margin: 0 0 8px;
  }

  dt {
    color: var(--accent);
    overflow-wrap: anywhere;
    font-family: var(--code);
  }

  dd {
    margin: 0;
  }
</style>
