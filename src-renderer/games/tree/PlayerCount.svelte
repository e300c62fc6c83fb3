<!-- Adds a player to a tree, or removes the last. -->
<script lang="ts">
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { app } from '../../state.svelte';
  import { sendToTree } from './send';

  const MOST_PLAYERS = 6;
  const { players } = $derived(app.head);
</script>

<div class="row">
  <button
    class="icon quiet"
    aria-label="Add a player"
    title="Add a player, who gets 0 at every leaf"
    disabled={players.length === MOST_PLAYERS}
    onclick={() => sendToTree('addPlayer', {})}
  >
    <UserPlus size={15} />
  </button>
  <button
    class="icon quiet"
    aria-label="Remove the last player"
    title="Remove {players.at(-1)}. Any moves go to {players[0]}"
    disabled={players.length === 1}
    onclick={() => sendToTree('removePlayer', {})}
  >
    <UserMinus size={15} />
  </button>
</div>

<style>
  div {
    gap: 0;
  }
</style>
