<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { SumView } from '../../../src-main/games/sum/kind';
  import { app } from '../../state.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import type { EditorProps } from '../editor';
  import { sendToSum } from './send';
  import XorTable from './XorTable.svelte';

  const { view, editor }: EditorProps<SumView> = $props();
  const canEdit = $derived(app.head.canEdit);
  const firstHeap = $derived(view.parts.findIndex(({ size }) => size !== undefined));
</script>

{#if !app.head.hidesValues && !app.head.isMisere}<XorTable {view} />{/if}
{#each view.parts as { name, size, editor: own }, part (part)}
  <section class="stack" aria-label={name}>
    {#if canEdit}
      <div class="row">
        <h3>{name}</h3>
        {#if size !== undefined}
          <Stepper
            label={name}
            value={String(size)}
            onchange={(text) => sendToSum('setHeap', { heap: part - firstHeap, text })}
          />
        {/if}
        {#if view.parts.length > 1}
          <button class="icon quiet" title="Remove {name}" onclick={() => sendToSum('removePart', { part })}>
            <X size={14} />
          </button>
        {/if}
      </div>
    {/if}
    {#if own}{@render editor(own, part)}{/if}
  </section>
{/each}

<style>
  section {
    gap: 4px;
  }

  section:not(:has(*)) {
    display: none;
  }

  h3 {
    flex: 1;
  }
</style>
