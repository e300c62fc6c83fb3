<script lang="ts">
  import type { TablePanel } from '../../src-main/session/modes/prove/induction';
  import { send } from '../state.svelte';
  import Stepper from '../widgets/Stepper.svelte';

  const { panel }: { panel: TablePanel } = $props();
</script>

<section class="stack">
  <h2>The table V(k, i)</h2>
  <div class="card scroller">
    <table>
      <thead>
        <tr class="muted">
          <th>k</th>{#each panel.columns as name, index (index)}<th title={name}>
              <div class="clipped">{name}</div>
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each panel.rows as { row, cells } (row)}
          <tr>
            <th class="muted" scope="row">{row}</th>
            {#each cells as { column, value, role } (column)}
              <td>
                <button
                  class="quiet {role}"
                  aria-label="V({row}, {panel.allColumns[column]}){value && ` = ${value}`}"
                  onclick={() => send('goToCell', { row, column })}
                >
                  {value || '·'}
                </button>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row wrap">
    <span class="muted">Row</span>
    <Stepper
      label="Row"
      value={panel.row}
      canRise={panel.row !== panel.lastRow}
      onchange={(row) => send('goToCell', { row, column: panel.column })}
    />
    <select
      aria-label="Vertex"
      value={panel.column}
      onchange={({ currentTarget }) =>
        send('goToCell', { row: panel.row === '0' ? '1' : panel.row, column: currentTarget.selectedIndex })}
    >
      {#each panel.allColumns as name, column (column)}<option value={column}>{name}</option>{/each}
    </select>
    <button class="link" onclick={() => send('concludeTable')}>Skip to the end</button>
  </div>
</section>

<style>
  .scroller {
    padding: 6px;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th div {
    max-width: 70px;
    margin: auto;
  }

  td button {
    width: 100%;
    min-height: 26px;
    padding: 0 4px;
  }

  td .current {
    border-color: var(--accent);
    color: var(--accent);
    background: var(--accent-tint);
    font-weight: 600;
  }

  td .source {
    border: 1px dashed var(--accent);
  }
</style>
