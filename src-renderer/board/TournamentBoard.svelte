<script lang="ts">
  import type { Ring } from '../../src-main/figures/drawing/ring';
  import type { ThronesBoard } from '../../src-main/games/board';
  import { app, send } from '../state.svelte';
  import CrossTable from '../games/thrones/CrossTable.svelte';
  import TournamentGraph from './TournamentGraph.svelte';
  import { vertexStory } from './vertex-story';

  interface Props {
    board: ThronesBoard;
    ring: Ring | null;
    part: number;
    /** For a part of a sum, which has no room to spare. */
    isCompact?: boolean;
  }

  const { board, ring, part, isCompact = false }: Props = $props();

  let pointedAt = $state<number>();
  let prefersTable = $state(false);
  const pointed = $derived(
    pointedAt !== undefined && pointedAt < board.vertices.length ? pointedAt : undefined,
  );
  const canEdit = $derived(app.head.mode === 'explore');

  const onpoint = (vertex?: number): void => void (pointedAt = vertex);
  const onflip = $derived(
    canEdit ? (from: number, to: number) => void send('flipArc', { part, from, to }) : undefined,
  );
</script>

{#if ring && !prefersTable}
  <TournamentGraph {board} {ring} {pointed} {onpoint} {onflip} --most-height={isCompact ? '190px' : 'none'} />
{:else}
  <CrossTable {board} {pointed} {onpoint} {onflip} />
{/if}

<p class={['small story', { muted: pointed === undefined, isCompact }]} aria-live="polite">
  {#if pointed !== undefined}
    {vertexStory(board, pointed)}
  {:else if !isCompact}
    A king (crowned) reaches every other vertex in one or two steps; a score counts wins. {ring &&
    !prefersTable
      ? ''
      : 'A dot means that the row beats the column.'} Point at a vertex to see its routes{canEdit
      ? `, or click ${ring && !prefersTable ? 'an arrow' : 'a cell'} to flip it`
      : ''}.
  {/if}
  {#if ring && pointed === undefined}
    <button class="link" onclick={() => (prefersTable = !prefersTable)}>
      Show as {prefersTable ? 'graph' : 'table'}
    </button>
  {/if}
</p>

<style>
  .story {
    min-height: calc(5lh + 6px);
  }

  .isCompact {
    min-height: 3lh;
  }
</style>
