<script lang="ts">
  import TokenSetup from '../games/token/Editor.svelte';
  import TournamentSetup from '../games/thrones/Editor.svelte';
  import { app } from '../state.svelte';
  import CatalogueList from './CatalogueList.svelte';
  import SumBoard from './SumBoard.svelte';
  import TokenBoard from './TokenBoard.svelte';
  import TournamentBoard from './TournamentBoard.svelte';

  const { board, rings, mover } = $derived(app.position);
  const { setup, catalogue } = $derived(app);
</script>

{#if catalogue}{#key catalogue.serial}<CatalogueList {catalogue} />{/key}{/if}

<section class="stack">
  <div class="row spread">
    <h2>Position</h2>
    <span class={[`small player-${mover}`, { toned: mover, muted: !mover }]}>
      {mover ? `Player ${mover} to move` : 'Game over'}
    </span>
  </div>
  {#if board.kind === 'token'}
    <TokenBoard {board} ring={rings[0]} />
  {:else if board.kind === 'thrones'}
    <TournamentBoard {board} ring={rings[0]} part={0} />
  {:else}
    <SumBoard {board} {rings} />
  {/if}
</section>

{#if setup.kind === 'token'}
  <TokenSetup {setup} />
{:else if app.head.mode === 'explore'}
  <TournamentSetup {setup} />
{/if}
