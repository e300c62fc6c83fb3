<script lang="ts">
  import { send, ui } from '../state.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Segmented from '../widgets/Segmented.svelte';

  const KINDS = [
    ['token', 'Token game'],
    ['thrones', 'Game of Thrones'],
  ] as const;
  const FILLS = [
    ['random', 'Random'],
    ['zero', 'All zero'],
  ] as const;
  const FAMILIES = {
    Random: 'Each arc is decided by a coin. The same seed gives the same tournament.',
    Transitive: 'Each vertex beats all the later ones.',
    Rotational: 'Round a circle, each vertex beats the next half. It needs an odd number of vertices.',
    Paley: 'i beats j when j − i is a square modulo n. It needs a prime n such as 7, 11, 19 or 23.',
  };
  type Family = keyof typeof FAMILIES;

  const isPart = ui.dialog === 'addTournament';
  let kind = $state<'token' | 'thrones'>(isPart ? 'thrones' : 'token');
  let fill = $state<'random' | 'zero'>('random');
  let family = $state<Family>('Random');
  let vertices = $derived(kind === 'token' ? 4 : isPart ? 5 : 7);
  let moves = $state('2');
  let seed = $state(1);

  const isRandom = $derived(kind === 'token' ? fill === 'random' : family === 'Random');

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const isMade =
      kind === 'token'
        ? await send('newTokenGame', { vertices, moves, seed: isRandom ? seed : null })
        : await send(isPart ? 'addTournament' : 'newTournament', {
            family,
            vertices,
            seed: isRandom ? seed : 0,
          });
    if (isMade) ui.dialog = undefined;
  }
</script>

<Dialog title={isPart ? 'Add a tournament' : 'New game'} width={440}>
  <form class="stack" id="new-game" onsubmit={create}>
    {#if !isPart}<Segmented
        label="Game"
        options={KINDS}
        value={kind}
        onchange={(value) => (kind = value)}
      />{/if}
    <label class="row spread">
      Vertices <input type="number" min="1" max="2000" required bind:value={vertices} />
    </label>
    {#if kind === 'token'}
      <label class="row spread">Moves each <input required bind:value={moves} /></label>
      <div class="row spread">
        Rewards <Segmented
          label="Rewards"
          options={FILLS}
          value={fill}
          onchange={(value) => (fill = value)}
        />
      </div>
    {:else}
      <label class="row spread">
        Kind
        <select bind:value={family}>
          {#each Object.keys(FAMILIES) as name (name)}<option>{name}</option>{/each}
        </select>
      </label>
      <p class="muted small">{FAMILIES[family]}</p>
    {/if}
    <label class="row spread">
      Seed <input type="number" min="0" max="2147483647" required disabled={!isRandom} bind:value={seed} />
    </label>
  </form>
  {#snippet footer()}
    <button onclick={() => (ui.dialog = undefined)}>Cancel</button>
    <button class="primary" form="new-game">{isPart ? 'Add' : 'Create'}</button>
  {/snippet}
</Dialog>

<style>
  input,
  select {
    width: 160px;
  }

  input:disabled {
    opacity: 0.45;
  }

  p {
    min-height: 2lh;
  }
</style>
