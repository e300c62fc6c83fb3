<svelte:options namespace="svg" />

<script lang="ts">
  import type { Point, Shape, TextShape } from '../../src-main/core/picture';
  import { placeLine } from '../../src-main/figures/drawing/typeset-shape';

  const { shape }: { shape: Shape } = $props();

  const pointList = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

  // As a style, since an attribute cannot hold a CSS variable.
  const style = $derived(
    shape.kind === 'text'
      ? `fill:${shape.fill}`
      : `fill:${shape.fill ?? 'none'};stroke:${shape.stroke ?? 'none'};stroke-width:${shape.strokeWidth ?? 1};stroke-dasharray:${shape.dashed ? '4 3' : 'none'}`,
  );
</script>

{#snippet plain({ x, y, size, bold, anchor, text }: TextShape)}
  <text {x} {y} font-size={size} font-weight={bold ? 600 : 400} text-anchor={anchor} {style}>{text}</text>
{/snippet}

{#if shape.kind === 'rect'}
  {const { x, y, width, height, radius } = $derived(shape)}
  <rect x={x - width / 2} y={y - height / 2} {width} {height} rx={radius} {style} />
{:else if shape.kind === 'polyline'}
  <path d="M{pointList(shape.points)}{shape.closed ? 'Z' : ''}" stroke-linejoin="round" {style} />
{:else if shape.kind === 'curve'}
  <path d="M{pointList([shape.from])} Q{pointList([shape.control, shape.to])}" {style} />
{:else if shape.typeset}
  {const { words, origin, scale } = $derived(placeLine(shape, shape.typeset))}
  <g role="img" aria-label={shape.typeset.reading}>
    {#each words as word, index (index)}{@render plain(word)}{/each}
    <path transform="translate({origin.x} {origin.y}) scale({scale})" d={shape.typeset.path} {style} />
  </g>
{:else}
  {@render plain(shape)}
{/if}
