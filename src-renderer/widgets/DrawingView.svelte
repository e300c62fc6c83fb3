<script lang="ts">
  import type { Drawing } from '../../src-main/core/picture';
  import ShapeView from './ShapeView.svelte';

  const { drawing }: { drawing: Drawing } = $props();
</script>

<svg
  role="img"
  aria-label={drawing.title}
  viewBox="0 0 {drawing.width} {drawing.height}"
  width={drawing.width}
  height={drawing.height}
>
  <rect width={drawing.width} height={drawing.height} fill={drawing.background ?? 'none'} />
  {#each drawing.shapes as shape, index (index)}<ShapeView {shape} />{/each}
</svg>

<style>
  svg {
    flex: none;
    max-width: var(--most-width, 100%);
    height: auto;
    max-height: var(--most-height, none);
  }
</style>
