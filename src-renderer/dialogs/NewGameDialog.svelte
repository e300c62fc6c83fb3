<script lang="ts">
  import type { KindCard, Parameter } from '../../src-main/games/registry';
  import { sendToSum } from '../games/registry';
  import { send, ui } from '../state.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Segmented from '../widgets/Segmented.svelte';

  const isPart = ui.dialog === 'addPart';
  let kinds = $state.raw<KindCard[]>([]);
  let chosen = $state<string>();
  let typed = $state<Partial<Record<string, string>>>({});
  const kind = $derived(kinds.find(({ id }) => id === chosen) ?? kinds.at(0));
  const values = $derived(
    Object.fromEntries(kind?.parameters.map(({ name, initial }) => [name, typed[name] ?? initial]) ?? []),
  );
  const isUnused = ({ needs }: Parameter): boolean => needs !== undefined && values[needs[0]] !== needs[1];

  void send('gameKinds').then((all = []) => (kinds = all.filter(({ canJoinSum }) => canJoinSum || !isPart)));

  function choose(id: string): void {
    chosen = id;
    typed = {};
  }

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!kind) return;
    const used = kind.parameters.filter((parameter) => !isUnused(parameter));
    const game = { kind: kind.id, values: Object.fromEntries(used.map(({ name }) => [name, values[name]])) };
    if (await (isPart ? sendToSum('addPart', game) : send('newGame', game))) ui.dialog = undefined;
  }
</script>

{#if kind}
  <Dialog title={isPart ? 'Add a game' : 'New game'} width={480}>
    <form class="stack" id="new-game" onsubmit={create}>
      <Segmented
        label="Game"
        options={kinds.map(({ id, title }) => [id, title] as const)}
        value={kind.id}
        onchange={choose}
      />
      <p class="muted small">{kind.description}</p>
      {#each kind.parameters as parameter (parameter)}
        {const { name, label, choices } = $derived(parameter)}
        {const help = $derived(choices?.find(({ value }) => value === values[name])?.help)}
        <label class="row spread">
          {label}
          {#if choices}
            <select bind:value={() => values[name], (value) => (typed[name] = value)}>
              {#each choices as { value } (value)}<option>{value}</option>{/each}
            </select>
          {:else}
            <input
              required
              disabled={isUnused(parameter)}
              bind:value={() => values[name], (value) => (typed[name] = value)}
            />
          {/if}
        </label>
        {#if help}<p class="muted small">{help}</p>{/if}
      {/each}
    </form>
    {#snippet footer()}
      <button onclick={() => (ui.dialog = undefined)}>Cancel</button>
      <button class="primary" form="new-game">{isPart ? 'Add' : 'Create'}</button>
    {/snippet}
  </Dialog>
{/if}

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
