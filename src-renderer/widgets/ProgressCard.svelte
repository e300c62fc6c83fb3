<script lang="ts">
  import type { Progress } from '../../src-main/session/tasks';

  const { progress, action, onstop }: { progress: Progress; action: string; onstop: () => unknown } =
    $props();
</script>

<div class="card row">
  <label class="stack">
    {progress.stage}…
    <progress value={progress.fraction}></progress>
  </label>
  <button onclick={onstop}>{action}</button>
</div>

<style>
  div {
    gap: 16px;
  }

  label {
    flex: 1;
    gap: 4px;
  }
</style>
