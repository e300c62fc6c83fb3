<script lang="ts">
  import type { BoardArc, Ring } from '../../src-main/figures/drawing/ring';
  import type { ThronesBoard } from '../../src-main/games/board';
  import { curvePath } from '../widgets/svg';
  import Arrow from './Arrow.svelte';
  import Crown from './Crown.svelte';
  import RingVertex from './RingVertex.svelte';

  interface Props {
    board: ThronesBoard;
    ring: Ring;
    pointed?: number;
    onpoint: (vertex?: number) => void;
    onflip?: (from: number, to: number) => void;
  }

  const { board, ring, pointed, onpoint, onflip }: Props = $props();

  const { vertices } = $derived(board);
  const subject = $derived(
    pointed === undefined || vertices[pointed].deleted ? undefined : vertices[pointed],
  );
  const isLive = ({ from, to }: BoardArc): boolean => !vertices[from].deleted && !vertices[to].deleted;

  /** Which step of a route from the pointed vertex an arc is, if any. */
  function stepOf({ from, to }: BoardArc): 1 | 2 | undefined {
    if (from === pointed) return subject && 1;
    return subject?.via[to] === from && to !== pointed ? 2 : undefined;
  }

  function lookOf(index: number): 'deleted' | 'pointed' | 'heir' | 'marked' | undefined {
    if (vertices[index].deleted) return 'deleted';
    if (index === pointed) return 'pointed';
    if (subject?.unreached.includes(index)) return 'marked';
    return subject?.heirs.includes(index) ? 'heir' : undefined;
  }
</script>

<svg
  role="group"
  aria-label="Tournament"
  viewBox="0 0 {ring.width} {ring.height}"
  style:max-width="{ring.width * 1.4}px"
>
  {#each ring.arcs as arc (`${arc.from} ${arc.to}`)}
    {#if !isLive(arc)}
      <g opacity="0.14"><Arrow {arc} colour="var(--muted)" /></g>
    {:else if !stepOf(arc)}
      <g class="arc" opacity={subject ? 0.25 : 1}>
        <Arrow {arc} colour="var(--arc)" />
        {#if onflip}
          <!-- The table offers the same by keyboard. -->
          <path
            class="target"
            role="presentation"
            d={curvePath(arc.start, arc.control, arc.head[0])}
            onclick={() => onflip(arc.from, arc.to)}
          />
        {/if}
      </g>
    {/if}
  {/each}
  {#each ring.arcs.filter((arc) => isLive(arc) && stepOf(arc)) as arc (`${arc.from} ${arc.to}`)}
    <Arrow {arc} colour="var(--accent)" width={stepOf(arc) === 1 ? 2.2 : 1.6} dashed={stepOf(arc) === 2} />
  {/each}
  {#each ring.vertices as vertex, index (index)}
    {const { name, king, score, deleted, move } = $derived(vertices[index])}
    {const { x, y } = $derived(vertex.outside)}
    <RingVertex
      {vertex}
      {move}
      label={deleted ? `${name}, deleted` : `${name}, ${king ? 'a king, ' : ''}score ${score}`}
      look={lookOf(index)}
      onpoint={(isPointed) => onpoint(isPointed ? index : undefined)}
    />
    {#if king}<g transform="translate({x} {y - 5})"><Crown /></g>{/if}
    {#if !deleted}<text {x} y={y + (king ? 10 : 4)}>{score}</text>{/if}
  {/each}
</svg>

<style>
  svg {
    --arc: var(--muted);
    align-self: center;
    width: 100%;
    max-height: var(--most-height);
  }

  .arc:has(.target:hover) {
    --arc: var(--accent);
  }

  .target {
    fill: none;
    stroke: transparent;
    stroke-width: 9;
    cursor: pointer;
  }

  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: middle;
  }
</style>
