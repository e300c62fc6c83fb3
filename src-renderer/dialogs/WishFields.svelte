<!-- What is wanted of a random game. -->
<script lang="ts">
  import type { KindCard, Wishes } from '../../src-main/games/registry';

  let { wishes = $bindable(), kind }: { wishes: Wishes; kind: KindCard } = $props();

  const WINNERS = [undefined, 1, 2] as const;

  const wish = (change: Wishes): void => void (wishes = { ...wishes, ...change });
</script>

<fieldset class="stack small">
  <legend>Find a game in which…</legend>
  {#if kind.hasWinner}
    <select
      aria-label="Who wins"
      value={wishes.winner ?? 0}
      onchange={({ currentTarget }) => wish({ winner: WINNERS[currentTarget.selectedIndex] })}
    >
      {#each WINNERS as winner (winner ?? 0)}<option value={winner ?? 0}>
          {winner ? `Player ${winner} wins` : 'Either player wins'}
        </option>{/each}
    </select>
  {/if}
  <label class="row">
    <input
      type="checkbox"
      checked={wishes.unique ?? false}
      onchange={({ currentTarget }) => wish({ unique: currentTarget.checked })}
    /> Only one first move is best
  </label>
  {#if kind.ruleOfThumb}<label class="row">
      <input
        type="checkbox"
        checked={wishes.trap ?? false}
        onchange={({ currentTarget }) => wish({ trap: currentTarget.checked })}
      />
      “{kind.ruleOfThumb}” picks a wrong first move
    </label>{/if}
  <label class="row spread">
    Alpha-beta makes this many cuts
    <input
      size="4"
      placeholder="3..5"
      value={wishes.cuts ?? ''}
      oninput={({ currentTarget }) => wish({ cuts: currentTarget.value || undefined })}
    />
  </label>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 6px 10px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
</style>
