<!-- Beside the table: the formula, and the selected cell with its moves. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { SizePanel } from '../../src-main/session/modes/lab/size-lab';
  import { send } from '../state.svelte';
  import { answerFor, drawing, problemIn, selection, shared, sizesText, tableKey } from './answers.svelte';
  import FormulaForm from './FormulaForm.svelte';

  const { panel }: { panel: SizePanel } = $props();

  const MOST_MOVES = 200;

  const hasTable = $derived(answerFor(panel, drawing) !== undefined);
  const last = $derived(selection.last?.question.table === tableKey(panel) ? selection.last : undefined);
  const cell = $derived(answerFor(panel, selection));
  const moves = $derived(cell?.moves.toSorted((a, b) => Number(b.isBest) - Number(a.isBest)) ?? []);
  const hasLeaves = $derived(moves.some(({ leaves }) => leaves));

  $effect(() => {
    if (hasTable) selection.ask({ table: tableKey(panel), point: panel.point });
  });
</script>

{#if panel.formula}<FormulaForm {panel} formula={panel.formula} />{/if}

{#if last}
  <section class="stack" aria-label="The selected cell">
    <div class="row spread wrap">
      <h2 aria-live="polite">{sizesText(panel, last.question.point)}</h2>
      {#if cell}<button onclick={() => send('openCell')}>Open its tree</button>{/if}
    </div>
    <p aria-live="polite">
      {#if cell}<strong>{cell.verdict}</strong> {cell.working}{:else}{problemIn(last.answer)}{/if}
    </p>
    {#if cell && moves.length > 0}
      <table onpointerleave={() => (shared.pointed = undefined)}>
        <thead>
          <tr class="muted small">
            <th>Move</th>
            {#if hasLeaves}<th>Leaves</th>{/if}
            <th>{cell.valueHeading}</th>
            <th><span class="for-readers">Best</span></th>
          </tr>
        </thead>
        <tbody>
          {#each moves.slice(0, MOST_MOVES) as { label, leaves, cells, value, isBest }, index (index)}
            <tr class={{ best: isBest }} onpointerenter={() => (shared.pointed = cells)}>
              <td>{label}</td>
              {#if hasLeaves}<td>{leaves}</td>{/if}
              <td>{value}</td>
              <td>
                {#if isBest}<Check size={14} role="img" aria-label="A best move" />{/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if moves.length > MOST_MOVES}<p class="muted small">Its tree has the other moves.</p>{/if}
    {/if}
  </section>
{/if}

<style>
  h2 {
    color: var(--ink);
    font-size: 15px;
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 2px 6px;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  tbody tr:hover {
    background: var(--well);
  }

  .best {
    color: var(--one);
    font-weight: 600;
  }
</style>
