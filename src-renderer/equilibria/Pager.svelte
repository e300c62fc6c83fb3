<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Page } from '../../src-main/session/modes/equilibria/panel';
  import { send } from '../state.svelte';

  const { page }: { page: Page } = $props();
  const turns = $derived([
    { title: 'Earlier ones', profile: page.previous, Icon: ChevronLeft },
    { title: 'Later ones', profile: page.next, Icon: ChevronRight },
  ]);
</script>

<div class="row small" role="group" aria-label={page.label}>
  {#each turns as { title, profile, Icon } (title)}
    <button
      class="icon quiet"
      {title}
      disabled={!profile}
      onclick={() => profile && send('chooseProfile', { profile })}
    >
      <Icon size={14} />
    </button>
  {/each}
  {page.label}
</div>
