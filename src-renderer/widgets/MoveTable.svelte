<script lang="ts">
  import type { MoveList } from '../../src-main/session/modes/move-rows';
  import { send } from '../state.svelte';
  import { grouped, playerName } from './words';

  const { moves }: { moves: MoveList } = $props();

  const AT_FIRST = 100;

  let shown = $state(AT_FIRST);
  const hasValues = $derived(moves.rows.some(({ value }) => value));
</script>

<section class="stack">
  <h2>
    {playerName(moves.mover)}’s {moves.rows.length === 1 ? 'move' : `${grouped(moves.rows.length)} moves`}
  </h2>
  {#if !hasValues && !moves.detailHeading}
    <div class="row wrap chips">
      {#each moves.rows as { move, label }, row (row)}
        <button onclick={() => send('play', { move })}><span class="clipped">{label}</span></button>
      {/each}
    </div>
  {:else}
    <div class="card">
      <table class={{ detailed: moves.detailHeading }}>
        <thead>
          <tr class="muted">
            <th>Move</th>
            {#if moves.detailHeading}<th>{moves.detailHeading}</th>{/if}
            {#if hasValues}<th>Value</th><th><span class="for-readers">Judgement</span></th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each moves.rows.slice(0, shown) as { move, label, detail, value, result, judgement, optimal }, row (row)}
            <tr class={{ optimal }}>
              <td>
                <button class="quiet" title={label} onclick={() => send('play', { move })}>
                  <span class="clipped">{label}</span>
                </button>
              </td>
              {#if moves.detailHeading}<td>{detail}</td>{/if}
              {#if hasValues}
                <td><span class="badge player-{result}">{value}</span></td>
                <td class="small judgement">{judgement}</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if moves.rows.length > shown}
        <button class="link" onclick={() => (shown = Infinity)}>
          Show all {grouped(moves.rows.length)}
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  .card {
    container-type: inline-size;
    position: relative;
    max-height: 236px;
    padding: 0 4px 4px;
    overflow: auto;
  }

  .chips {
    gap: 5px;
  }

  .chips button {
    max-width: 100%;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 6px 6px 2px;
    background: var(--paper);
    font-size: 11px;
  }

  td {
    padding: 0 6px;
    white-space: nowrap;
  }

  th,
  td {
    text-align: right;
  }

  tr > :first-child {
    text-align: left;
  }

  tbody tr {
    position: relative;
  }

  tbody tr:hover {
    background: var(--pane);
  }

  /* A long name gives way to the numbers beside it. */
  td button {
    max-width: max(106px, 100cqw - 125px);
    min-height: 26px;
    padding: 0;
  }

  .detailed td button {
    max-width: max(80px, 100cqw - 180px);
  }

  /* The whole row is the button's target. */
  td button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .judgement {
    color: var(--muted);
  }

  .optimal button,
  .optimal .judgement {
    font-weight: 600;
  }

  .optimal .judgement {
    color: var(--good);
  }
</style>
