<script lang="ts">
  import CensusPage from './CensusPage.svelte';
  import ConjecturePage from './ConjecturePage.svelte';
  import Contents from './Contents.svelte';
  import { guide as loading, lab } from './lab-state.svelte';
  import MeasurePage from './MeasurePage.svelte';
  import StatementPage from './StatementPage.svelte';
</script>

{#await loading then guide}
  {#if guide}
    {const statement = $derived(guide.statements.find(({ id }) => id === lab.page))}
    <Contents {guide} />
    {#if statement}
      {#key statement}<StatementPage {statement} />{/key}
    {:else if lab.page === 'census'}
      <CensusPage {guide} />
    {:else if lab.page === 'measure'}<MeasurePage {guide} />
    {:else}
      <ConjecturePage {guide} />
    {/if}
  {/if}
{/await}
