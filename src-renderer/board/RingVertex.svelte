<script lang="ts">
  import type { BoardVertex } from '../../src-main/figures/drawing/ring';
  import { app, send } from '../state.svelte';

  interface Props {
    vertex: BoardVertex;
    /** For screen readers, and as a tooltip. */
    label: string;
    move: string | null;
    look?: 'token' | 'deleted' | 'pointed' | 'marked' | 'heir';
    onpoint?: (isPointed: boolean) => void;
  }

  const { vertex, label, move, look, onpoint }: Props = $props();

  const { x, y, width, height, size, text } = $derived(vertex);
  const canPlay = $derived(move !== null && app.position.takesMoves);

  function play(): void {
    if (move !== null && canPlay) void send('play', { move });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    play();
  }
</script>

<g
  class={look}
  role="button"
  tabindex={canPlay || onpoint ? 0 : -1}
  aria-label={label}
  aria-disabled={!canPlay}
  onclick={play}
  {onkeydown}
  onpointerenter={() => onpoint?.(true)}
  onpointerleave={() => onpoint?.(false)}
  onfocus={() => onpoint?.(true)}
  onblur={() => onpoint?.(false)}
>
  <title>{label}</title>
  <rect x={x - width / 2} y={y - height / 2} {width} {height} rx={height / 2} />
  <text {x} y={y + size * 0.32} font-size={size}>{text}</text>
</g>

<style>
  g {
    outline: none;
    cursor: default;
    user-select: none;
  }

  rect {
    fill: var(--paper);
    stroke: var(--ink);
    stroke-width: 1.3;
  }

  text {
    fill: var(--ink);
    text-anchor: middle;
  }

  g[aria-disabled='false'] {
    cursor: pointer;
  }

  g[aria-disabled='false']:hover rect,
  g:focus-visible rect,
  .pointed rect {
    fill: var(--accent-tint);
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  g.token rect {
    fill: var(--accent);
    stroke: var(--accent);
  }

  .token text {
    fill: var(--on-accent);
  }

  .deleted {
    opacity: 0.3;
  }

  .deleted rect,
  .marked rect {
    stroke-dasharray: 3 2;
  }

  .marked rect {
    fill: var(--bad-tint);
    stroke: var(--bad);
    stroke-width: 2;
  }

  .heir rect {
    stroke: var(--gold);
    stroke-width: 3;
  }
</style>
