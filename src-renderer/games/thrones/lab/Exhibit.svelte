<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Portrait } from '../../../../src-main/games/thrones/lab/portrait';
  import { explore } from './lab-state.svelte';
  import Sketch from './Sketch.svelte';

  interface Props {
    title: string;
    portrait: Portrait;
    action: string;
    text?: string;
    line?: readonly string[];
    marked?: readonly number[];
    onopen?: () => void;
  }

  const {
    title,
    portrait,
    action,
    text,
    line,
    marked,
    onopen = () => explore(title, portrait, line),
  }: Props = $props();

  const { vertices, winner, grundy, triangle } = $derived(portrait);
  const kings = $derived(vertices.filter(({ king }) => king).map(({ name }) => name));
</script>

<div class="card exhibit">
  <div class="picture"><Sketch {portrait} {marked} labelled /></div>
  <div class="stack">
    <h3>{title}</h3>
    {#if text}<p>{text}</p>{/if}
    <dl>
      <dt>Winner</dt>
      <dd class="toned player-{winner}">Player {winner}</dd>
      {#if grundy !== undefined}<dt>Grundy value</dt>
        <dd>{grundy}</dd>{/if}
      <dt>Kings, in gold</dt>
      <dd>{kings.join(', ')}</dd>
      {#if marked?.length}
        <dt>Ringed in red</dt>
        <dd>{[...new Set(marked)].map((vertex) => vertices[vertex].name).join(', ')}</dd>
      {/if}
      <dt>Scores</dt>
      <dd>{vertices.map(({ score }) => score).join(', ')}</dd>
      {#if triangle}
        <dt>Upper triangle</dt>
        <dd class="triangle">{triangle}</dd>
      {/if}
    </dl>
    <div>
      <button class="primary" onclick={() => onopen()}>
        {action}
        <ArrowRight size={14} />
      </button>
    </div>
  </div>
</div>

<style>
  .exhibit {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 12px 24px;
    padding: 14px 16px;
  }

  .picture {
    width: clamp(150px, 14vw, 210px);
  }

  .stack {
    flex: 1 1 220px;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 12px;
    margin: 0 0 4px;
  }

  dt {
    color: var(--muted);
  }

  dd {
    margin: 0;
  }

  .triangle {
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
