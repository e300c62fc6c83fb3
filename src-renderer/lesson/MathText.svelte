<!-- A lesson's text, with $inline$ and $$displayed$$ mathematics. -->
<script lang="ts">
  import { typeset } from '../widgets/typeset';

  const { text }: { text: string } = $props();

  /** As in Pandoc, a dollar sign that closes has no space before it and no digit after, so "$5 or $10" is plain. */
  const MATH = /(\$\$[^$]+\$\$|(?<!\\)\$(?!\s)[^$\n]*[^$\s\\]\$(?!\d))/;

  const paragraphs = $derived(text.split(/\n\s*\n/).map((paragraph) => paragraph.split(MATH)));
</script>

{#each paragraphs as parts, index (index)}
  <p>
    {#each parts as part, place (place)}{#if place % 2}<span
          class={{ formula: part.startsWith('$$') }}
          {@attach typeset(part.replace(/^\$\$/, '\\displaystyle ').replace(/^\$|\$+$/g, ''))}
        ></span>{:else}{part.replaceAll('\\$', '$')}{/if}{/each}
  </p>
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }

  p :global(:is(.player-1, .player-2)) {
    color: var(--tone);
  }

  .formula {
    display: block;
    position: relative;
    padding-block: 2px;
    margin: 4px 0;
    overflow: auto hidden;
    text-align: center;
  }
</style>
