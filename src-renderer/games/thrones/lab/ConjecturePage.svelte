<script lang="ts">
  import type { Conjecture, KeptConjecture } from '../../../../src-main/games/registry';
  import { app } from '../../../state.svelte';
  import { sendToThrones } from '../send';
  import Answer from './Answer.svelte';
  import ExpressionField from './ExpressionField.svelte';
  import Exhibit from './Exhibit.svelte';
  import FileChoice from './FileChoice.svelte';
  import {
    chosenFile,
    conjectureCheck,
    exploreInFile,
    lab,
    tryConjecture,
    type LabGuide,
  } from './lab-state.svelte';
  import Page from './Page.svelte';
  import Reference from './Reference.svelte';
  import Verdict from './Verdict.svelte';

  const { guide }: { guide: LabGuide } = $props();

  let hypothesisField: ExpressionField;
  let conclusionField: ExpressionField;

  const isDraft = ({ hypothesis, conclusion }: Conjecture): boolean =>
    hypothesis === lab.draft.hypothesis && conclusion === lab.draft.conclusion;
  const file = $derived(chosenFile());
  const isCurrent = (kept: KeptConjecture): boolean =>
    isDraft(kept) && kept.rules === lab.rules && kept.misere === lab.misere;
  const isKept = $derived(app.conjectures.some(isCurrent));
  const isBlank = $derived(lab.draft.conclusion.trim() === '');
  /** An answer is shown only beside the text that it is about. */
  const submitted = $derived(lab.submitted && isDraft(lab.submitted) ? lab.submitted : undefined);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBlank || !(await hypothesisField.validate()) || !(await conclusionField.validate())) return;
    if (submitted && conjectureCheck.status === 'stopped') await conjectureCheck.retry();
    else tryConjecture(lab.draft);
  }

  const rulesOf = ({ rules }: KeptConjecture): LabGuide['ruleChoices'][number] =>
    guide.ruleChoices.find(([id]) => id === rules) ?? guide.ruleChoices[0];

  function tryKept(kept: KeptConjecture): void {
    [lab.rules, lab.misere] = [rulesOf(kept)[0], kept.misere];
    tryConjecture(kept);
  }

  $effect(() => {
    if (submitted)
      conjectureCheck.ask({ ...submitted, upTo: lab.vertices, rules: lab.rules, misere: lab.misere, file });
  });
</script>

<Page title="Your conjecture">
  <form {onsubmit}>
    <ExpressionField
      label="If"
      hint="(the hypothesis; leave it empty to test every tournament)"
      placeholder="for example: strong and n > 3"
      bind:this={hypothesisField}
      bind:value={lab.draft.hypothesis}
    />
    <ExpressionField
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
      <button
        type="button"
        disabled={isBlank}
        onclick={() =>
          sendToThrones('keepConjecture', {
            ...lab.draft,
            rules: lab.rules,
            misere: lab.misere,
            isKept: !isKept,
          })}
      >
        {isKept ? 'Remove from the study' : 'Keep in the study'}
      </button>
      <FileChoice />
    </div>
  </form>

  {#if submitted}
    <Answer inquiry={conjectureCheck} fits={isDraft}>
      {#snippet children({ finding, portrait, blame, problem })}
        {const index = $derived(finding?.counterexample?.place)}
        {#if finding}<Verdict {finding} />{:else}<p class="callout bad" role="status">{problem}</p>{/if}
        {const onopen = $derived(index === undefined ? undefined : () => exploreInFile(index))}
        {#if portrait}
          {const marked = $derived(finding?.counterexample?.culprits.map(({ vertex }) => vertex))}
          <Exhibit title="Counterexample" action="Open its tree" text={blame} {portrait} {marked} {onopen} />
        {:else if onopen}
          <div class="row">
            <button onclick={onopen}>Open its tree</button>
            <p>{blame}</p>
          </div>
        {:else if finding?.tested && file === undefined}
          <p class="muted">That is evidence and no more: a larger tournament could still break it.</p>
        {/if}
      {/snippet}
    </Answer>
  {/if}

  {#if app.conjectures.length}
    <section class="stack">
      <h3>Kept in this study</h3>
      <ul class="kept">
        {#each app.conjectures as kept, index (index)}
          <li>
            <button class="entry" aria-current={isCurrent(kept)} onclick={() => tryKept(kept)}>
              <span class="clipped">
                {kept.hypothesis.trim() && `If ${kept.hypothesis}, then `}{kept.conclusion}
              </span>
              <span class="rules small muted">
                deleting {rulesOf(kept)[1].toLowerCase()}{kept.misere ? ', misère' : ''}
              </span>
            </button>
          </li>
        {/each}
      </ul>
    </section>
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
  .kept {
    list-style: none;
  }

  .kept .clipped {
    font-family: var(--code);
  }

  .rules {
    flex: none;
    margin-left: auto;
    padding-left: 12px;
  }

  .submit {
    gap: 14px;
    margin-top: 6px;
  }
</style>
