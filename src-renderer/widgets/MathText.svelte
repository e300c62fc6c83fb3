<!-- Text that may have mathematics between dollar signs. The build puts this round all text: see build/maths-in-text.mts. -->
<script lang="ts" module>
  import { hasMarkup, partsOf, readable } from '../../src-main/base/maths/text';

  export const shownPlainly = (text: unknown): unknown => (typeof text === 'string' ? readable(text) : text);
</script>

<script lang="ts">
  const { text }: { text: unknown } = $props();
</script>

{#snippet formula(tex: string, reading: string)}
  {#await import('./typeset')}{reading}{:then { typeset }}<span
      role="img"
      aria-label={reading}
      {@attach typeset(tex)}
    ></span>{/await}
{/snippet}

{#if typeof text === 'string' && hasMarkup(text)}<span>
    {#each partsOf(text) as { tex, reading }, index (index)}{#if tex}{@render formula(
          tex,
          reading,
        )}{:else}{reading}{/if}{/each}
  </span>{:else}{text}{/if}

<style>
  /* As one box, it is never wrapped, and an ellipsis takes it whole. */
  [role='img'] {
    display: inline-block;
    position: relative;
    white-space: nowrap;
  }

  span :global(.katex) {
    font-size: 1.15em;
    line-height: 1;
  }
</style>
