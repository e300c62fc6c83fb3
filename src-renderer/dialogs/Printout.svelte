<script lang="ts">
  import type { Drawing } from '../../src-main/core/picture';
  import DrawingView from '../widgets/DrawingView.svelte';

  const { pages }: { pages: readonly Drawing[] } = $props();
</script>

<div class="printout">
  {#each pages as drawing, index (index)}
    <div class="page" style:height="{Math.floor(drawing.height) - 1}px"><DrawingView {drawing} /></div>
  {/each}
</div>

<style>
  .printout {
    display: none;
  }

  .page {
    overflow: hidden;
    break-inside: avoid;
  }

  @media print {
    .printout {
      display: block;
    }

    :global(body:has(.printout)) {
      display: block;
      height: auto;
      overflow: visible;
      background: none;
    }

    :global(body:has(.printout) > :not(.printout)) {
      display: none;
    }
  }
</style>
