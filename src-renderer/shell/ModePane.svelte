<script lang="ts">
  import ExplorePanel from '../explore/ExplorePanel.svelte';
  import { app } from '../state.svelte';
  import MoveTable from '../widgets/MoveTable.svelte';

  const { panel, lesson } = $derived(app);
  const hasLesson = $derived(lesson !== null);
  const isProof = $derived(panel.kind === 'cases' || panel.kind === 'table');
  const isSearch = $derived(panel.kind === 'search');
  const isPlay = $derived(panel.kind === 'play');
</script>

{#if hasLesson}
  {#await import('../lesson/LessonCard.svelte') then { default: LessonCard }}{#if lesson}<LessonCard
        {lesson}
      />{/if}{/await}
{/if}

{#if panel.kind === 'explore'}
  <ExplorePanel {panel} />
{:else if panel.kind === 'question' && panel.moves}
  <MoveTable moves={panel.moves} />
{:else if panel.kind === 'unavailable'}
  <section class="stack">
    <h2>No proof to show</h2>
    <p class="card">{panel.reason}</p>
  </section>
{/if}
{#if isProof}
  {#await import('../proof/ProofPanel.svelte') then { default: ProofPanel }}
    {#if panel.kind === 'cases' || panel.kind === 'table'}<ProofPanel {panel} />{/if}
  {/await}
{:else if isSearch}
  {#await import('../search/SearchPanel.svelte') then { default: SearchPanel }}
    {#if panel.kind === 'search'}<SearchPanel {panel} />{/if}
  {/await}
{:else if isPlay}
  {#await import('../play/PlayPanel.svelte') then { default: PlayPanel }}
    {#if panel.kind === 'play'}<PlayPanel {panel} />{/if}
  {/await}
{/if}
