<!-- The Lab that the game supplies. -->
<script lang="ts">
  import type { LabPanel } from '../../src-main/session/modes/lab/mode';
  import { loadLab } from './registry';

  const { panel }: { panel: LabPanel } = $props();
  const supplier = $derived(panel.supplier);
</script>

{#await loadLab(supplier) then Lab}<Lab />{/await}
