<script lang="ts">
  import Alert from '@lucide/svelte/icons/circle-alert';
  import Check from '@lucide/svelte/icons/circle-check';
  import X from '@lucide/svelte/icons/x';
  import type { Notice } from '../../src-main/session/notices';

  const { notice, ondismiss }: { notice: Notice; ondismiss: () => unknown } = $props();
</script>

{#key notice.serial}
  <div class="card row notice {notice.tone}" role="alert">
    <span>
      {#if notice.tone === 'error'}<Alert size={18} />{:else}<Check size={18} />{/if}
    </span>
    <p>{notice.text}</p>
    <button class="icon quiet" title="Dismiss" onclick={ondismiss}>
      <X size={15} />
    </button>
  </div>
{/key}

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
