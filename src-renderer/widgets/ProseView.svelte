<script lang="ts">
  import type { Prose } from '../../src-main/proofs/handout/document';
  import { typeset } from './typeset';

  const { text }: { text: Prose } = $props();

  const given = $derived([text].flat().filter((piece) => piece !== ''));
  /** A stop or a comma joins the formula before it, so that no line begins with one. */
  const pieces = $derived(
    given.map((piece, index) => {
      const next = given.at(index + 1);
      if (typeof piece === 'string')
        return typeof given[index - 1] === 'object' ? piece.replace(/^[.,;]/, '') : piece;
      const stop = typeof next === 'string' && /^[.,;]/.exec(next);
      return stop ? { formula: `${piece.formula}\\text{${stop[0]}}` } : piece;
    }),
  );
</script>

{#each pieces as piece, index (index)}{#if typeof piece === 'string'}{piece}{:else}<span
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
