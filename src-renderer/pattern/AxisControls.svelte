<!-- The sizes that the table is over, with their ranges, and the values of the others. -->
<script lang="ts">
  import type { SizeValues } from '../../src-main/games/kind';
  import type { SizePanel } from '../../src-main/session/modes/lab/size-lab';
  import { send } from '../state.svelte';
  import Stepper from '../widgets/Stepper.svelte';
  import { textField } from '../widgets/text-field.svelte';

  const { panel, held }: { panel: SizePanel; held: SizeValues } = $props();

  const names = $derived(Object.keys(panel.sizes));
  const chosen = $derived(panel.axes.map(({ name }) => name));

  /** Choosing the other axis's size swaps the two. */
  function choose(place: number, name: string): void {
    const next = chosen.map((other) => (other === name ? chosen[place] : other));
    next[place] = name;
    void send('chooseAxes', { names: next.filter(Boolean) });
  }
</script>

{#each names.length > 1 ? ['Across', 'Up'] : ['Across'] as label, place (label)}
  {const axis = $derived(panel.axes.at(place))}
  <div class="row range">
    {#if names.length > 1}
      <label class="row">
        {label}
        <select bind:value={() => axis?.name ?? '', (name) => choose(place, name)}>
          {#if place > 0}<option value="">nothing</option>{/if}
          {#each names as name (name)}
            {#if axis || name !== chosen[0]}<option value={name}>{name}</option>{/if}
          {/each}
        </select>
      </label>
    {:else}<strong>{axis?.name}</strong>{/if}
    {#each axis ? (['from', 'to'] as const) : [] as end (end)}
      {end}
      <input
        aria-label="{axis?.name} {end}"
        inputmode="numeric"
        {@attach textField({
          value: () => String(axis?.[end]),
          report: (text) => send('setRange', { name: axis?.name ?? '', end, text }),
        })}
      />
    {/each}
  </div>
{/each}
{#each Object.entries(held) as [name, value] (name)}
  <div class="row range">
    {name} =
    <Stepper label={name} {value} onchange={(text) => send('setSize', { name, text })} />
  </div>
{/each}

<style>
  .range {
    gap: 6px;
  }

  input {
    min-width: 38px;
    text-align: center;
    field-sizing: content;
  }
</style>
