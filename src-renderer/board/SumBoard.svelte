<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Ring } from '../../src-main/figures/drawing/ring';
  import type { SumBoard } from '../../src-main/games/board';
  import { app, send } from '../state.svelte';
  import Heap from './Heap.svelte';
  import TournamentBoard from './TournamentBoard.svelte';
  import XorTable from '../games/sum/XorTable.svelte';

  const { board, rings }: { board: SumBoard; rings: readonly (Ring | null)[] } = $props();
</script>

{#if !app.head.hidesValues}<XorTable {board} />{/if}

{#each board.parts as { name, tournament, heap }, part (part)}
  <div class="row spread">
    <h3>{name}</h3>
    {#if app.head.mode === 'explore' && board.parts.length > 1}
      <button class="icon quiet" title="Remove {name}" onclick={() => send('removePart', { part })}>
        <X size={14} />
      </button>
    {/if}
  </div>
  {#if tournament}<TournamentBoard board={tournament} ring={rings[part]} {part} isCompact />{/if}
  {#if heap}<Heap {name} moves={heap.moves} />{/if}
{/each}
