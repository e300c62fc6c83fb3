<!-- The learner lists the strategies, and then marks the equilibria in the table that they make. -->
<script lang="ts">
  import type { EquilibriaPanel, ExerciseView } from '../../src-main/session/modes/equilibria/panel';
  import { send } from '../state.svelte';
  import { finishTyping, textField } from '../widgets/text-field.svelte';

  const { exercise, chosen }: { exercise: ExerciseView; chosen: EquilibriaPanel['chosen'] } = $props();
  const { lists, marked } = $derived(exercise);
  const id = $props.id();

  const CLAIMS = [
    ['none', 'Not an equilibrium'],
    ['nash', 'Nash, but not subgame perfect'],
    ['perfect', 'Subgame perfect'],
  ] as const;

  const fieldFor = (player: number): ReturnType<typeof textField> =>
    textField({
      value: () => lists?.find((list) => list.player === player)?.text ?? '',
      isLive: true,
      report: (text, stroke) => send('enterStrategies', { player, text, stroke }),
    });

  async function check(): Promise<void> {
    await finishTyping();
    await send('checkEquilibria');
  }
</script>

{#if lists}
  <p>List each player’s pure strategies, one on each line. Put / between the moves of a strategy.</p>
  {#each lists.map(({ player }) => player) as player, index (player)}
    <div class="stack">
      <label class="toned player-{player + 1}" for="{id}-{player}">{lists[index].name}’s strategies</label>
      <p class="small muted">Moves: {lists[index].order}</p>
      <textarea id="{id}-{player}" rows="4" spellcheck="false" {@attach fieldFor(player)}></textarea>
    </div>
  {/each}
{:else if chosen}
  <p>
    Choose each cell that is a Nash equilibrium, and say whether it is subgame perfect. If there is none, just
    check.
  </p>
  <div class="card current stack" role="radiogroup" aria-label={chosen.name}>
    <strong>{chosen.name}</strong>
    {#each CLAIMS as [stability, label] (stability)}
      <label class="row">
        <input
          type="radio"
          name={id}
          checked={chosen.stability === stability}
          onchange={() => send('claimProfile', { stability })}
        />
        {label}
      </label>
    {/each}
  </div>
{/if}
<button class="primary" onclick={check}>Check</button>
<div role="status">
  {#if marked}<p class="callout {marked.isRight ? 'good' : 'bad'}">{marked.text}</p>{/if}
</div>
<button class="quiet small" onclick={() => send('clearEquilibria')}>Clear all my answers</button>

<style>
  div.stack:not(.card) {
    gap: 2px;
  }

  textarea {
    resize: vertical;
  }
</style>
