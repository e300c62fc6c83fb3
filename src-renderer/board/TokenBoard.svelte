<script lang="ts">
  import type { Ring } from '../../src-main/figures/drawing/ring';
  import type { TokenBoard } from '../../src-main/games/board';
  import Arrow from './Arrow.svelte';
  import RingVertex from './RingVertex.svelte';

  const { board, ring }: { board: TokenBoard; ring: Ring | null } = $props();

  const stepOn = (from: number, to: number): TokenBoard['path'][number] | undefined =>
    board.path.findLast((step) => step.from === from && step.to === to);
</script>

{#if ring}
  <svg
    role="group"
    aria-label="Graph"
    viewBox="0 0 {ring.width} {ring.height}"
    style:max-width="{ring.width * 1.15}px"
  >
    {#each ring.arcs.filter(({ from, to }) => !stepOn(from, to)) as arc (`${arc.from} ${arc.to}`)}
      <Arrow {arc} colour="var(--faint)" />
    {/each}
    {#each ring.arcs as arc (`${arc.from} ${arc.to}`)}
      {const player = $derived(stepOn(arc.from, arc.to)?.player)}
      {#if player}<Arrow
          {arc}
          colour="var(--{player === 1 ? 'one' : 'two'})"
          width={2.4}
          dashed={player === 2}
        />{/if}
    {/each}
    {#each ring.vertices as vertex, index (index)}
      {const name = $derived(board.names[index])}
      <RingVertex
        {vertex}
        label={index === board.token ? `${name}, with the token` : `Move to ${name}`}
        move={board.moves[index]}
        look={index === board.token ? 'token' : undefined}
      />
    {/each}
  </svg>
{:else}
  <p class="card">
    The token is on <strong>{board.names[board.token]}</strong>.
    {#if board.path.length > 0}
      <span class="small trail">
        {board.names[board.path[0].from]}
        {#each board.path as { to, player }, index (index)}
          <span class="toned player-{player}">{` → ${board.names[to]}`}</span>
        {/each}
      </span>
    {/if}
  </p>
{/if}

<p class="row wrap scores">
  <span class="toned player-1">Player 1: {board.scores[0]}</span>
  <span class="toned player-2">Player 2: {board.scores[1]}</span>
</p>

<style>
  svg {
    align-self: center;
    width: 100%;
  }

  .trail {
    display: block;
  }

  .scores {
    justify-content: center;
    gap: 0 14px;
  }
</style>
