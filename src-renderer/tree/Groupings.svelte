<!-- Information sets and the frames of subgames. They take no clicks, so they lie behind the canvas. -->
<script lang="ts">
  import { hasMarkup } from '../../src-main/base/maths/text';
  import type { Figure } from '../../src-main/figures/tree/figure';
  import ShapeView from '../widgets/ShapeView.svelte';
  import { DETAIL_ZOOM, zoomOf, type Camera } from './camera';
  import { labelShapes } from './formulas';

  const { figure, camera }: { figure: Figure; camera: Camera } = $props();
  const { pan, scale } = $derived(camera);
  const isDetailed = $derived(zoomOf(camera) >= DETAIL_ZOOM);
</script>

<svg aria-hidden="true">
  <g transform="translate({pan.x} {pan.y}) scale({scale.x} {scale.y})">
    {#each figure.frames ?? [] as { x, y, width, height }, index (index)}
      <rect class="subgame" x={x - width / 2} y={y - height / 2} {width} {height} rx="8" />
    {/each}
    {#each figure.setLines ?? [] as { player, points, name }, index (index)}
      <g class={['information-set', figure.isPlain ? 'plain' : `player-${player}`]}>
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
        {#if name && isDetailed && hasMarkup(name.text)}
          {#each labelShapes( { ...name, bold: !figure.isPlain, fill: 'var(--tone)' } ) as shape, line (line)}<ShapeView
              {shape}
            />{/each}
        {:else if name && isDetailed}<text x={name.x} y={name.y} font-size={name.size}>{name.text}</text>{/if}
      </g>
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    top: var(--top);
    left: var(--left);
    width: 100%;
    height: 100%;
  }

  rect,
  polyline {
    fill: none;
    vector-effect: non-scaling-stroke;
  }

  rect {
    stroke: var(--accent);
  }

  polyline {
    stroke: var(--tone);
    stroke-width: 1.8;
    stroke-dasharray: 6 4;
    stroke-linejoin: round;
  }

  text {
    fill: var(--tone);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .plain {
    --tone: var(--ink);
  }

  .plain polyline {
    stroke-width: 1;
  }

  .plain text {
    font-weight: 400;
  }
</style>
