<script lang="ts">
  import type { Drawing, Paint } from '../../src-main/core/picture';
  import { curvePath, pointList } from './svg';

  const { drawing }: { drawing: Drawing } = $props();

  const paint = ({
    fill = 'none',
    stroke,
    strokeWidth,
    dashed,
  }: Paint): Record<string, string | number | undefined> => ({
    fill,
    stroke,
    'stroke-width': strokeWidth,
    'stroke-dasharray': dashed ? '4 3' : undefined,
  });
</script>

<svg
  role="img"
  aria-label={drawing.title}
  viewBox="0 0 {drawing.width} {drawing.height}"
  width={drawing.width}
  height={drawing.height}
>
  <rect width={drawing.width} height={drawing.height} fill={drawing.background ?? 'none'} />
  {#each drawing.shapes as shape, index (index)}
    {#if shape.kind === 'rect'}
      {const { x, y, width, height, radius } = $derived(shape)}
      <rect x={x - width / 2} y={y - height / 2} {width} {height} rx={radius} {...paint(shape)} />
    {:else if shape.kind === 'polyline'}
      <path d="M{pointList(shape.points)}{shape.closed ? 'Z' : ''}" {...paint(shape)} />
    {:else if shape.kind === 'curve'}
      <path d={curvePath(shape.from, shape.control, shape.to)} {...paint(shape)} />
    {:else}
      {const { x, y, size, bold, anchor, fill } = $derived(shape)}
      <text {x} {y} {fill} font-size={size} font-weight={bold ? 600 : 400} text-anchor={anchor}>
        {shape.text}
      </text>
    {/if}
  {/each}
</svg>

<style>
  svg {
    flex: none;
    max-width: 100%;
    height: auto;
    max-height: var(--most-height, none);
  }
</style>
