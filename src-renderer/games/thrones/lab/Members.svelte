<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Answer from './Answer.svelte';
  import { explore, members, type LabInput } from './lab-state.svelte';
  import Sketch from './Sketch.svelte';
  import { grouped } from '../../../widgets/words';

  type Bar = Omit<LabInput<'listCensusBar'>, 'page'>;

  const { question, heading, count }: { question: Bar; heading: string; count: number } = $props();

  const isThisBar = ({ vertices, rules, measure, value }: Bar): boolean =>
    vertices === question.vertices &&
    rules === question.rules &&
    measure === question.measure &&
    value === question.value;

  // Coming back from the explorer returns to the page that was open.
  let page = $state(members.last && isThisBar(members.last.question) ? members.last.question.page : 0);

  $effect(() => members.ask({ ...question, page }));
</script>

<h2>{heading}</h2>
<Answer inquiry={members} fits={isThisBar}>
  {#snippet children({ offset, hasMore, portraits }, shown)}
    <div class="row spread">
      {#if portraits.length === count}
        <p>{count === 1 ? 'The only tournament.' : `All ${count} tournaments.`} Kings are gold.</p>
      {:else}
        <p>
          {grouped(offset + 1)}–{grouped(offset + portraits.length)} of {grouped(count)}. Kings are gold.
        </p>
        <div class="row pager">
          <button
            class="icon"
            title="Previous page"
            disabled={offset === 0}
            onclick={() => (page = shown.page - 1)}
          >
            <ChevronLeft size={15} />
          </button>
          <button class="icon" title="Next page" disabled={!hasMore} onclick={() => (page = shown.page + 1)}>
            <ChevronRight size={15} />
          </button>
        </div>
      {/if}
    </div>
    <ul aria-label="Tournaments">
      {#each portraits as portrait, index (portrait.triangle)}
        {const number = $derived(grouped(offset + index + 1))}
        {const scores = $derived(portrait.vertices.map(({ score }) => score))}
        <li>
          <button
            title="Open {portrait.triangle} in the explorer"
            onclick={() => explore(`${heading}, no. ${number}`, portrait)}
          >
            <Sketch {portrait} />
            <span class="small"><strong>No. {number}</strong> · value {portrait.grundy}</span>
            <span class="muted" title="Scores">{scores.toSorted((a, b) => b - a).join(' ')}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/snippet}
</Answer>

<style>
  .pager {
    flex: none;
    gap: 4px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
    gap: 8px;
    list-style: none;
  }

  li button {
    flex-direction: column;
    justify-content: flex-start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 10px 8px 6px;
    border-color: var(--line);
    border-radius: 10px;
  }

  li button:hover:enabled {
    border-color: var(--accent);
    background: var(--paper);
  }

  li span:first-of-type {
    margin-top: 6px;
  }

  li .muted {
    font-size: 11px;
  }
</style>
