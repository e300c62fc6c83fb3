<svelte:options namespace="svg" />

<script lang="ts">
  import type { Point, Shape } from '../../src-main/core/picture';

  const { shape }: { shape: Shape } = $props();

  const pointList = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

  // As a style, since an attribute cannot hold a CSS variable.
  const style = $derived(
    shape.kind === 'text'
      ? `fill:${shape.fill}`
      : `fill:${shape.fill ?? 'none'};stroke:${shape.stroke ?? 'none'};stroke-width:${shape.strokeWidth ?? 1};stroke-dasharray:${shape.dashed ? '4 3' : 'none'}`,
  );
</script>

{#if shape.kind === 'rect'}
  {const { x, y, width, height, radius } = $derived(shape)}
  <rect x={x - width / 2} y={y - height / 2} {width} {height} rx={radius} {style} />
{:else if shape.kind === 'polyline'}
  <path d="M{pointList(shape.points)}{shape.closed ? 'Z' : ''}" stroke-linejoin="round" {style} />
{:else if shape.kind === 'curve'}
  <path d="M{pointList([shape.from])} Q{pointList([shape.control, shape.to])}" {style} />
{:else}
  {const { x, y, size, bold, anchor, text } = $derived(shape)}
  <text {x} {y} font-size={size} font-weight={bold ? 600 : 400} text-anchor={anchor} {style}>{text}</text>
{/if}
