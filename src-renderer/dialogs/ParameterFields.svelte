<!-- A field for each of a game's parameters. -->
<script lang="ts">
  import type { Parameter } from '../../src-main/games/registry';

  interface Props {
    parameters: readonly Parameter[];
    values: Readonly<Record<string, string>>;
    onchange: (name: string, value: string) => void;
  }

  const { parameters, values, onchange }: Props = $props();
</script>

{#each parameters as parameter (parameter)}
  {const { name, label, choices, initial } = $derived(parameter)}
  {const help = $derived(choices?.find(({ value }) => value === values[name])?.help)}
  <label class={initial.length > 12 && !choices ? 'stack' : 'row spread'}>
    {label}
    {#if choices}
      <select bind:value={() => values[name], (value) => onchange(name, value)}>
        {#each choices as { value } (value)}<option>{value}</option>{/each}
      </select>
    {:else if initial.length > 40 || initial.includes('\n')}
      <textarea rows="4" bind:value={() => values[name], (value) => onchange(name, value)}></textarea>
    {:else}
      <input size="9" bind:value={() => values[name], (value) => onchange(name, value)} />
    {/if}
  </label>
  {#if help}<p class="muted small">{help}</p>{/if}
{/each}
