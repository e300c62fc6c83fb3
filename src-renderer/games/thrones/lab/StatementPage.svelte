<script lang="ts">
  import type { Statement } from '../../../../src-main/games/thrones/lab/statements';
  import Answer from './Answer.svelte';
  import DataTable from './DataTable.svelte';
  import Exhibit from './Exhibit.svelte';
  import { lab, statementCheck, tryConjecture, tryMeasurement } from './lab-state.svelte';
  import Page from './Page.svelte';
  import Prose from './Prose.svelte';
  import Verdict from './Verdict.svelte';

  const { statement }: { statement: Statement } = $props();

  const { id, title, kind, text, argument, conjecture, measurement } = $derived(statement);
  const NAMES = { theorem: 'Theorem', conjecture: 'Conjecture', question: 'Question' };

  function inNormalPlay<Question>(ask: (question: Question) => void, question: Question): void {
    lab.misere = false;
    ask(question);
  }

  $effect(() => statementCheck.ask({ id, upTo: lab.vertices, rules: lab.rules }));
</script>

<Page {title}>
  {#snippet tools()}
    <div class="row">
      {#if measurement}<button onclick={() => inNormalPlay(tryMeasurement, measurement)}>
          Measure and list
        </button>{/if}
      {#if conjecture}<button onclick={() => inNormalPlay(tryConjecture, conjecture)}>
          Edit as a conjecture
        </button>{/if}
    </div>
  {/snippet}

  <div class="card current stack prose">
    <p><strong>{NAMES[kind]}.</strong> <Prose {text} /></p>
  </div>
  <section class="stack prose">
    <h3>{kind === 'theorem' ? 'Proof' : 'Background'}</h3>
    {#each argument as paragraph (paragraph)}<p><Prose text={paragraph} /></p>{/each}
  </section>
  <section class="stack">
    <h3>Live check on every tournament with up to {lab.vertices} vertices, in normal play</h3>
    <Answer inquiry={statementCheck} fits={(question) => question.id === id}>
      {#snippet children({ finding, evidence, portrait })}
        {#if finding}<Verdict {finding} />{/if}
        {#if evidence?.note}<p class="callout">{evidence.note}</p>{/if}
        {#if evidence?.exhibit && portrait}<Exhibit {...evidence.exhibit} {portrait} />{/if}
        {#if evidence}<DataTable {...evidence} />{/if}
      {/snippet}
    </Answer>
  </section>
</Page>

<style>
  .prose p {
    font-size: 14px;
    line-height: 1.6;
  }

  .card {
    padding: 12px 16px;
  }
</style>
