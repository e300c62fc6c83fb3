<script lang="ts">
  import type { QuestionPanel } from '../../src-main/session/lessons/question';
  import MoveTable from '../widgets/MoveTable.svelte';

  const { panel }: { panel: QuestionPanel } = $props();
</script>

{#if panel.moves}<MoveTable moves={panel.moves} />{/if}
