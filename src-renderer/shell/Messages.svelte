<script lang="ts">
  import { app, send } from '../state.svelte';
  import NoticeCard from '../widgets/NoticeCard.svelte';
  import ProgressCard from '../widgets/ProgressCard.svelte';

  /** A dialog has a Cancel of its own, so there the button needs another word. */
  const { action = 'Cancel' }: { action?: string } = $props();
</script>

{#if app.progress}<ProgressCard progress={app.progress} {action} onstop={() => send('cancel')} />{/if}
{#if app.notice}<NoticeCard notice={app.notice} ondismiss={() => send('dismissNotice')} />{/if}
