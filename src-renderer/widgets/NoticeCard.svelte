<script lang="ts">
  import Alert from '@lucide/svelte/icons/circle-alert';
  import Check from '@lucide/svelte/icons/circle-check';
  import X from '@lucide/svelte/icons/x';
  import { app, send } from '../state.svelte';

  const { notice } = $derived(app);
</script>

{#if notice}
  {#key notice.serial}
    <div class="card row notice {notice.tone}" role="alert">
      <span>
        {#if notice.tone === 'error'}<Alert size={18} />{:else}<Check size={18} />{/if}
      </span>
      <p>{notice.text}</p>
      <button class="icon quiet" title="Dismiss" onclick={() => send('dismissNotice')}>
        <X size={15} />
      </button>
    </div>
  {/key}
{/if}

<style>
  .notice {
    gap: 10px;
    padding: 6px 6px 6px 12px;
  }

  span {
    display: flex;
    color: var(--good);
  }

  .error {
    border-color: var(--bad);
  }

  .error span {
    color: var(--bad);
  }

  p {
    flex: 1;
  }
</style>
