<script lang="ts">
  import type { TokenSetup } from '../../../src-main/session/setup';
  import { app, send, ui } from '../../state.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import MarginChart from './MarginChart.svelte';
  import RewardGrid from './RewardGrid.svelte';

  const { setup }: { setup: TokenSetup } = $props();

  const { board } = $derived(app.position);
  const isPlaying = $derived(app.head.mode === 'play');
</script>

{#if board.kind === 'token'}
  <section class="stack">
    <h2>Rewards, from row to column</h2>
    <RewardGrid {board} isLocked={isPlaying} />
  </section>

  {#if !isPlaying}
    <section class="stack settings" aria-label="Game settings">
      <div class="row spread">
        <span>Vertices <button class="link" onclick={() => (ui.dialog = 'vertices')}>Edit…</button></span>
        <Stepper
          label="Vertices"
          value={String(setup.names.length)}
          least={2}
          onchange={(text) => send('setVertexCount', { part: 0, text })}
        />
      </div>
      <div class="row spread">
        <span>Moves each</span>
        <Stepper label="Moves each" value={setup.moves} onchange={(text) => send('setMoves', { text })} />
      </div>
      <label class="row spread">
        <span>Start</span>
        <select
          value={setup.start}
          onchange={({ currentTarget }) => send('setStart', { vertex: currentTarget.selectedIndex })}
        >
          {#each setup.names as name, vertex (name)}<option value={vertex}>
              {board.names[vertex]}
            </option>{/each}
        </select>
      </label>
    </section>
    {#if setup.chart.length > 0 && !app.head.hidesValues}<MarginChart
        bars={setup.chart}
        moves={setup.moves}
      />{/if}
  {/if}
{/if}

<style>
  .settings {
    gap: 6px;
  }

  span {
    flex: none;
  }

  select {
    min-width: 84px;
  }
</style>
