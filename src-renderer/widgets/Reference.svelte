<script lang="ts">
  import type { Glossary } from '../../src-main/language/glossary';

  const { glossary }: { glossary: Glossary } = $props();
</script>

{#each glossary.sections as { heading, entries } (heading)}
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
    grid-template-columns: var(--usage-width, 116px) 1fr;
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

  @container reference (width < 340px) {
    dl {
      display: block;
    }

    dd {
      margin-bottom: 4px;
    }
  }
</style>
