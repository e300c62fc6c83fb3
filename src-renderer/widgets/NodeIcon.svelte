<!-- The shape and colour of the nodes at which someone moves. -->
<script lang="ts">
  import type { Mover } from '../../src-main/core/rules';
  import type { Glyph } from '../../src-main/figures/tree/figure';
  import { cornersOf, radiusOf } from '../../src-main/figures/tree/node-shape';

  const { mover, glyph }: { mover: Mover | 'end'; glyph?: Glyph } = $props();

  const SIZE = { width: 10, height: 10 };

  const corners = $derived(cornersOf(mover, SIZE, glyph));
</script>

<svg class={glyph ?? `player-${mover}`} viewBox="-6 -6 12 12" aria-hidden="true">
  {#if corners}
    <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} />
  {:else}
    <rect x="-5" y="-5" width="10" height="10" rx={radiusOf(mover, SIZE, glyph)} />
  {/if}
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: 12px;
    height: 12px;
    margin-right: 4px;
    vertical-align: -1.5px;
    fill: none;
    stroke: var(--tone, var(--ink));
    stroke-width: 1.3;
  }

  .dot {
    fill: var(--ink);
  }

  .player-chance {
    stroke-dasharray: 2.5 1.5;
  }
</style>
