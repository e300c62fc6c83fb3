<!-- One part of what the mode shows. -->
<script lang="ts">
  import { app } from '../state.svelte';
  import { partsFor } from './modes';

  const { part }: { part: 'side' | 'centre' | 'page' } = $props();

  const load = $derived(partsFor(app.panel)[part]);
  const loading = $derived.by(() => {
    const from = load;
    return from?.().then(({ default: Part }) => ({ Part, from }));
  });
</script>

{#await loading then loaded}
  <!-- The panel may change kind before its component has been replaced. -->
  {#if loaded && loaded.from === load}<loaded.Part panel={app.panel} />{/if}
{/await}
