<!-- A game against the proved strategy, from a start that may be far too large for a tree. -->
<script lang="ts">
  import type { LargeGamePanel } from '../../src-main/session/modes/play/match';
  import { answerField } from '../shell/answer-field';
  import { app, send } from '../state.svelte';
  import { inquire } from '../widgets/inquiry.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import { finishTyping, textField } from '../widgets/text-field.svelte';

  const { panel }: { panel: LargeGamePanel } = $props();

  const FIELD = 'large game move';
  const STARTERS = [
    ['user', 'You move first'],
    ['riposte', 'Riposte moves first'],
  ] as const;

  const { game } = $derived(panel);
  const views = inquire(
    () => ({ game, revision: app.head.revision }),
    () => send('largeGameView'),
  );
  const view = $derived(views.last?.answer);
  let hintAt = $state.raw<unknown>();

  const change = (changed: Partial<typeof game>): unknown =>
    send('setLargeGame', { game: { ...game, moves: [], ...changed } });
  const typing = answerField(() => FIELD);
  const startField = (name: string): ReturnType<typeof textField> =>
    textField({
      value: () => game.start[name] ?? view?.counters.find((each) => each.name === name)?.typed ?? '',
      report: (text) => change({ start: { ...game.start, [name]: text } }),
    });

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await finishTyping();
    await send('playLargeMove', { text: app.unfinished[FIELD]?.text ?? '', field: FIELD });
  }
</script>

<div class="page">
  <section class="stack" aria-label="Play at any size">
    <div class="row spread">
      <h2>Play at any size</h2>
      <button onclick={() => send('setLargeGame', {})}>Back to the tree</button>
    </div>
    <p class="muted">
      {app.head.rules} Riposte plays by its proved strategy, so a start such as 10^18 will do.
    </p>
    {#if view}
      <div class="row wrap">
        {#each view.counters as { name } (name)}
          <label class="row">Start with {name} = <input {@attach startField(name)} /></label>
        {/each}
        <Segmented
          label="Who moves first"
          options={STARTERS}
          value={game.userStarts ? 'user' : 'riposte'}
          onchange={(who) => change({ userStarts: who === 'user' })}
        />
      </div>
      <div class="card current stack" role="status">
        {#each view.counters as { name, value } (name)}<p class="counter">{name} = {value}</p>{/each}
        <p><strong>{view.status}</strong></p>
        {#if view.refusal}<p class="callout bad">{view.refusal}</p>{/if}
        {#if hintAt === game && view.hint}<p class="callout">{view.hint}</p>{/if}
      </div>
      <form class="row wrap" onsubmit={play}>
        <input
          class="move"
          aria-label="Your move"
          placeholder={view.usage.join(', or ')}
          required
          disabled={!view.takesMoves}
          {@attach typing}
        />
        <button class="primary" disabled={!view.takesMoves}>Play</button>
        <button type="button" disabled={!view.takesMoves} onclick={() => (hintAt = game)}>Hint</button>
        <button
          type="button"
          disabled={game.moves.length === 0}
          onclick={() => change({ moves: game.moves.slice(0, -1) })}
        >
          Undo
        </button>
        <button type="button" disabled={game.moves.length === 0} onclick={() => change({})}>New game</button>
      </form>
      <ol reversed aria-label="Moves so far">
        {#each view.history.toReversed() as { isUsers, text }, index (index)}
          <li class={{ muted: isUsers }}>{text}</li>
        {/each}
      </ol>
    {/if}
  </section>
</div>

<style>
  .page {
    flex: 1;
    padding: 20px;
    overflow-y: auto;
  }

  section {
    gap: 12px;
    max-width: 760px;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }

  .counter {
    font-size: 1.6em;
    font-variant-numeric: tabular-nums;
  }

  .move {
    flex: 1;
  }
</style>
