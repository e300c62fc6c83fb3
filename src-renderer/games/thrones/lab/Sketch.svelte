<script lang="ts">
  import type { Portrait } from '../../../../src-main/games/thrones/lab/portrait';

  interface Props {
    portrait: Portrait;
    /** Whether it is large enough to name its vertices. */
    labelled?: boolean;
    /** The vertices that break a claim. */
    marked?: readonly number[];
  }

  const { portrait, labelled = false, marked = [] }: Props = $props();

  const { vertices } = $derived(portrait);
  const radius = $derived(labelled ? 13 : 8);
  const places = $derived(
    vertices.map((_, index) => {
      const angle = (2 * Math.PI * index) / vertices.length;
      const ring = vertices.length > 1 ? 98 - radius : 0;
      return { x: ring * Math.sin(angle), y: -ring * Math.cos(angle) };
    }),
  );

  /** The arc is drawn along the x axis, and this moves it into place. */
  function arc(from: number, to: number): { transform: string; tip: number } {
    const { x, y } = places[from];
    const dx = places[to].x - x;
    const dy = places[to].y - y;
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    return { transform, tip: Math.hypot(dx, dy) - radius - (labelled ? 2 : 4) };
  }

  const description = $derived(
    vertices
      .map(({ name, king, beats }) => {
        const beaten = beats.map((other) => vertices[other].name).join(', ') || 'nobody';
        return `${name}${king ? ', a king,' : ''} beats ${beaten}.`;
      })
      .join(' '),
  );
</script>

<svg viewBox="-100 -100 200 200" role="img" aria-label={description} aria-hidden={!labelled}>
  {#each vertices as { beats }, from (from)}
    {#each beats as to (to)}
      {const { transform, tip } = $derived(arc(from, to))}
      <g {transform}>
        <line x1={radius} x2={tip - 8} />
        <path d="M{tip} 0 l-9 -2.8 v5.6 z" />
      </g>
    {/each}
  {/each}
  {#each vertices as { name, king }, index (index)}
    {const { x, y } = $derived(places[index])}
    {#if marked.includes(index)}<circle class="mark" cx={x} cy={y} r={radius + 5} />{/if}
    <circle class={{ king }} cx={x} cy={y} r={radius} />
    {#if labelled}<text {x} {y}>{name}</text>{/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  line {
    stroke: var(--faint);
    stroke-width: 1.1;
  }

  path {
    fill: var(--muted);
  }

  circle {
    fill: var(--paper);
    stroke: var(--muted);
    stroke-width: 1.2;
  }

  circle.king {
    fill: color-mix(in srgb, var(--gold) 30%, var(--paper));
    stroke: var(--gold);
    stroke-width: 3;
  }

  circle.mark {
    fill: none;
    stroke: var(--bad);
    stroke-width: 2.5;
    stroke-dasharray: 5 2.5;
  }

  text {
    fill: var(--ink);
    font-size: 12px;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
