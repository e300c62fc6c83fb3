<script lang="ts">
  import type { Prose } from '../../src-main/proofs/handout/document';
  import { typeset } from './typeset';

  const { text }: { text: Prose } = $props();
</script>

{#each [text].flat() as piece, index (index)}{#if typeof piece === 'string'}{piece}{:else}<span
      {@attach typeset(piece.formula)}
    ></span>{/if}{/each}

<style>
  span {
    position: relative;
  }

  span :global(.katex) {
    font-size: 1.1em;
  }
</style>
