<script lang="ts">
  import type { NoProofPanel } from '../../src-main/session/modes/prove/proofs';

  const { panel }: { panel: NoProofPanel } = $props();
</script>

<section class="stack">
  <h2>No proof to show</h2>
  <p class="card">{panel.reason}</p>
</section>
