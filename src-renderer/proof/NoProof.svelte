<script lang="ts">
  import type { NoProofPanel } from '../../src-main/session/modes/prove/proofs';
  import MethodBar from './MethodBar.svelte';

  const { panel }: { panel: NoProofPanel } = $props();
</script>

<MethodBar />

<section class="stack">
  <h2>No proof to show</h2>
  <p class="card">{panel.reason}</p>
</section>
