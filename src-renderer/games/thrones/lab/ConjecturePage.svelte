<script lang="ts">
  import type { Conjecture } from '../../../../src-main/games/registry';
  import { app, send } from '../../../state.svelte';
  import Answer from './Answer.svelte';
  import ConditionField from './ConditionField.svelte';
  import Exhibit from './Exhibit.svelte';
  import { conjectureCheck, lab, tryConjecture, type LabGuide } from './lab-state.svelte';
  import Page from './Page.svelte';
  import Reference from './Reference.svelte';
  import Verdict from './Verdict.svelte';
  import { grouped } from '../../../widgets/words';

  const { guide }: { guide: LabGuide } = $props();

  let hypothesisField: ConditionField;
  let conclusionField: ConditionField;

  const isDraft = ({ hypothesis, conclusion }: Conjecture): boolean =>
    hypothesis === lab.draft.hypothesis && conclusion === lab.draft.conclusion;
  const file = $derived(lab.usesFile ? app.catalogue?.serial : undefined);
  const isBlank = $derived(lab.draft.conclusion.trim() === '');
  /** An answer is shown only beside the text that it is about. */
  const submitted = $derived(lab.submitted && isDraft(lab.submitted) ? lab.submitted : undefined);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBlank || !(await hypothesisField.validate()) || !(await conclusionField.validate())) return;
    if (submitted && conjectureCheck.status === 'stopped') await conjectureCheck.retry();
    else tryConjecture(lab.draft);
  }

  $effect(() => {
    if (submitted) conjectureCheck.ask({ ...submitted, upTo: lab.vertices, rules: lab.rules, file });
  });
</script>

<Page title="Your conjecture">
  <form {onsubmit}>
    <ConditionField
      label="If"
      hint="(the hypothesis; leave it empty to test every tournament)"
      placeholder="for example: strong and n > 3"
      bind:this={hypothesisField}
      bind:value={lab.draft.hypothesis}
    />
    <ConditionField
      label="Then"
      hint="(the conclusion)"
      placeholder="for example: some v: king(v) and wins(v)"
      bind:this={conclusionField}
      bind:value={lab.draft.conclusion}
    />
    <div class="row wrap submit">
      <button class="primary" disabled={isBlank}>
        {file === undefined ? `Check up to n = ${lab.vertices}` : 'Check the file'}
      </button>
      {#if app.catalogue}
        <label class="row">
          <input type="checkbox" bind:checked={lab.usesFile} /><span class="clipped">
            Use the {grouped(app.catalogue.count)} tournaments of “{app.catalogue.title}”
          </span>
        </label>
      {/if}
    </div>
  </form>

  {#if submitted}
    <Answer inquiry={conjectureCheck} fits={isDraft}>
      {#snippet children({ finding, portrait, problem })}
        {const index = $derived(finding?.counterexample?.place)}
        {#if finding}<Verdict {finding} />{:else}<p class="callout bad" role="status">{problem}</p>{/if}
        {#if index !== undefined}
          <div>
            <button onclick={() => send('browseTo', { index, settings: { rules: lab.rules } })}>
              Open its tree
            </button>
          </div>
        {:else if portrait}
          <Exhibit title="Counterexample" action="Open its tree" {portrait} />
        {:else if finding?.tested && file === undefined}
          <p class="muted">That is evidence and no more: a larger tournament could still break it.</p>
        {/if}
      {/snippet}
    </Answer>
  {/if}

  <section class="stack">
    <h3>Examples to try: which are true?</h3>
    <div class="row wrap">
      {#each guide.examples as example (example.title)}<button onclick={() => tryConjecture(example)}>
          {example.title}
        </button>{/each}
    </div>
  </section>

  {#snippet aside()}<Reference sections={guide.reference} />{/snippet}
</Page>

<style>
  .submit {
    gap: 14px;
    margin-top: 6px;
  }
</style>
