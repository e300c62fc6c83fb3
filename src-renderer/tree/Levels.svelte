<script lang="ts">
  import type { Level } from '../../src-main/figures/tree/figure';
  import type { Camera } from './camera';

  const { levels, camera, height }: { levels: readonly Level[]; camera: Camera; height: number } = $props();

  /** Thinner bands would be a blur, and thinner captions would collide. */
  const [THINNEST_BAND, THINNEST_CAPTION] = [12, 38];

  const bands = $derived(
    levels
      .map((level, row) => ({
        ...level,
        row,
        y: camera.pan.y + level.top * camera.scale.y,
        size: (level.bottom - level.top) * camera.scale.y,
      }))
      .filter(({ y, size }) => size >= THINNEST_BAND && y < height && y + size > 0),
  );
</script>

{#each bands as { row, y, size, player, quantifier, text } (row)}
  <div class="player-{player}" style:translate="0 {y}px" style:height="{size}px" aria-hidden="true">
    {#if size >= THINNEST_CAPTION}
      <span class="toned">
        {#if typeof player === 'number'}P<span class="long">layer&nbsp;</span>{player}{:else}{player
            ? 'Chance'
            : 'Both'}{/if}
      </span>
      <span class="muted">{quantifier} <span class="long">{text}</span></span>
    {/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    flex-direction: column;
    justify-content: center;
    padding-left: 18px;
    background: var(--tone-band);
    font-size: 12px;
    line-height: 1.35;
  }

  .muted {
    font-size: 11.5px;
  }

  @container (width < 560px) {
    .long {
      display: none;
    }
  }
</style>
