<!-- Any game's position, with its moves and edits to click. -->
<script lang="ts">
  import type { Picture, Target } from '../../src-main/core/picture';
  import type { PositionView } from '../../src-main/session/snapshot';
  import { inquire } from '../widgets/inquiry.svelte';
  import ShapeView from '../widgets/ShapeView.svelte';

  interface Props {
    picture: Picture;
    outcomes: PositionView['outcomes'];
    /** Without one of these, those targets do nothing. */
    onmove?: (move: string) => unknown;
    onedit?: (edit: NonNullable<Target['edit']>) => unknown;
    /** The picture while a target is pointed at. */
    pointingAt: (id: string) => Promise<Picture | undefined>;
  }

  const { picture, outcomes, onmove, onedit, pointingAt }: Props = $props();

  let pointed = $state<string>();
  const redrawn = inquire(
    () => (pointed === undefined ? undefined : { id: pointed, picture }),
    ({ id }) => pointingAt(id),
  );
  const shown = $derived.by(() => {
    const { last } = redrawn;
    return last && last.question.id === pointed && last.question.picture === picture ? last.answer : picture;
  });

  const outcomeOf = $derived(new Map(outcomes));
  /** Drawn round the origin, so that the three differ in shape as well as colour. */
  const SIGNS = { wins: 'M-4 0l3 3 5-6', draws: 'M-3.5-2h7m-7 4h7', loses: 'M-2.5-2.5l5 5m0-5l-5 5' };

  const canPlay = ({ move }: Target): boolean => move !== undefined && onmove !== undefined;
  const canEdit = ({ edit }: Target): boolean => edit !== undefined && onedit !== undefined;

  function activate(target: Target): void {
    if (target.move !== undefined && onmove) onmove(target.move);
    else if (target.edit) onedit?.(target.edit);
  }

  function onkeydown(event: KeyboardEvent, target: Target): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    activate(target);
  }
</script>

<svg
  role="group"
  aria-label="Board"
  viewBox="0 0 {picture.width} {picture.height}"
  style:max-width="{picture.width * 1.2}px"
>
  <g aria-hidden="true">
    {#each shown.shapes as shape, index (index)}<ShapeView {shape} />{/each}
    <!-- A move that is only pointed at shows through the position as it stands. -->
    {#if shown !== picture && picture.targets?.some(({ id, markAt }) => id === pointed && markAt)}
      <g opacity="0.55">
        {#each picture.shapes as shape, index (index)}<ShapeView {shape} />{/each}
      </g>
    {/if}
  </g>
  {#each picture.targets ?? [] as target, index (index)}
    {const { area, label, edit, move, markAt } = $derived(target)}
    {const id = $derived(markAt && !canPlay(target) ? undefined : target.id)}
    {const outcome = $derived(outcomeOf.get(move ?? ''))}
    {#if !edit || canEdit(target)}
      <!-- Edits stay out of the tab order: there may be dozens, and the game's editor offers them too. -->
      <g
        class="target"
        role="button"
        tabindex={canPlay(target) || id !== undefined ? 0 : -1}
        aria-label={label}
        aria-disabled={!canPlay(target) && !edit}
        onclick={() => activate(target)}
        onkeydown={(event) => onkeydown(event, target)}
        onpointerenter={() => (pointed = id)}
        onpointerleave={() => (pointed = undefined)}
        onfocus={() => (pointed = id)}
        onblur={() => (pointed = undefined)}
      >
        <title>{label}{outcome ? `: ${outcome}` : ''}</title>
        <ShapeView
          shape={area.kind === 'curve'
            ? { ...area, stroke: 'var(--glow)', strokeWidth: 9 }
            : { ...area, fill: 'var(--glow)', stroke: 'var(--outline)', strokeWidth: 2.5 }}
        />
        {#if outcome && markAt}
          <g class="mark {outcome}" transform="translate({markAt.x} {markAt.y})">
            <circle r="8" /><path d={SIGNS[outcome]} />
          </g>
        {/if}
      </g>
    {/if}
  {/each}
</svg>
{#if outcomes.length > 0}
  <div class="row small muted key">
    {#each Object.entries(SIGNS) as [outcome, sign] (outcome)}
      <svg viewBox="-9 -9 18 18" aria-hidden="true">
        <g class="mark {outcome}"><circle r="8" /><path d={sign} /></g>
      </svg>{outcome}
    {/each}
  </div>
{/if}
{#if picture.caption}
  <p class={['small', { muted: shown === picture }]} aria-live="polite">{shown.caption}</p>
{/if}

<style>
  svg {
    flex: none;
    align-self: center;
    width: 100%;
    max-height: 62vh;
    overflow: visible;
    user-select: none;
  }

  .target {
    --glow: transparent;
    --outline: transparent;
    outline: none;
  }

  .target[aria-disabled='false'] {
    cursor: pointer;
  }

  .target[aria-disabled='false']:hover,
  .target:focus-visible {
    --glow: color-mix(in srgb, var(--accent) 16%, transparent);
    --outline: var(--accent);
  }

  .mark {
    fill: var(--paper);
    stroke: var(--muted);
    stroke-width: 1.6;
    stroke-linecap: round;
  }

  .mark circle {
    stroke: none;
  }

  .mark path {
    fill: none;
  }

  .wins {
    fill: var(--good);
    stroke: var(--paper);
  }

  .draws {
    fill: var(--well);
  }

  .loses {
    fill: var(--bad-tint);
    stroke: var(--bad);
  }

  .key {
    gap: 4px;
    justify-content: center;
  }

  .key svg {
    width: 15px;
    margin-left: 6px;
  }

  /* Keeps what is below from jumping as the caption changes. */
  p {
    min-height: 4lh;
  }
</style>
