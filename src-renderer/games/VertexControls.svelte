<!-- The number of a graph's vertices, and a dialog for their names. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { ui } from '../state.svelte';
  import Dialog from '../shell/Dialog.svelte';
  import Stepper from '../widgets/Stepper.svelte';
  import { textField } from '../widgets/text-field.svelte';

  interface Props {
    label: string;
    names: readonly string[];
    fewest: number;
    oncount: (text: string) => unknown;
    onrename: (vertex: number, name: string) => unknown;
    onremove: (vertex: number) => unknown;
  }

  const { label, names, fewest, oncount, onrename, onremove }: Props = $props();
  const dialog = $derived(`editor: ${label}` as const);
</script>

<div class="row spread">
  <span>{label} <button class="link" onclick={() => (ui.dialog = dialog)}>Edit…</button></span>
  <Stepper {label} value={String(names.length)} least={fewest} onchange={oncount} />
</div>

{#if ui.dialog === dialog}
  <Dialog title={label} width={400} height={480}>
    <div>
      {#each names as name, vertex (vertex)}
        <div class="row vertex">
          <span class="muted">{vertex + 1}</span>
          <input
            aria-label="Name of vertex {vertex + 1}"
            {@attach textField({ value: () => name, report: (typed) => onrename(vertex, typed) })}
          />
          <button
            class="icon quiet"
            title="Remove {name}"
            disabled={names.length <= fewest}
            onclick={() => onremove(vertex)}
          >
            <Trash size={15} />
          </button>
        </div>
      {/each}
    </div>
    <button onclick={() => oncount(String(names.length + 1))}>Add a vertex</button>
    {#snippet footer()}<button class="primary" onclick={() => (ui.dialog = undefined)}>Done</button>{/snippet}
  </Dialog>
{/if}

<style>
  .vertex {
    padding: 3px;
    content-visibility: auto;
    contain-intrinsic-height: 30px;
  }

  .vertex span {
    min-width: 24px;
    text-align: right;
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
