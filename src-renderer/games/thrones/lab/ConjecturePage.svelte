<script lang="ts">
  import type { Conjecture, KeptConjecture } from '../../../../src-main/games/thrones/lab/work';
  import Answer from './Answer.svelte';
  import ExpressionField from './ExpressionField.svelte';
  import Exhibit from './Exhibit.svelte';
  import FileChoice from './FileChoice.svelte';
  import {
    chosenFile,
    conjectureCheck,
    enter,
    exploreInFile,
    lab,
    tryConjecture,
    typed,
    type LabGuide,
  } from './lab-state.svelte';
  import Page from './Page.svelte';
  import Reference from '../../../widgets/Reference.svelte';
  import Verdict from './Verdict.svelte';

  const { guide }: { guide: LabGuide } = $props();

  let hypothesisField: ExpressionField;
  let conclusionField: ExpressionField;

  const isDraft = ({ hypothesis, conclusion }: Conjecture): boolean =>
    hypothesis === typed().hypothesis && conclusion === typed().conclusion;
  const file = $derived(chosenFile());
  const isCurrent = (kept: KeptConjecture): boolean =>
    isDraft(kept) && kept.rules === lab.rules && kept.misere === lab.misere;
  const isKept = $derived(typed().conjectures.some(isCurrent));
  const isBlank = $derived(typed().conclusion.trim() === '');
  /** An answer is shown only beside the text that it is about. */
  const submitted = $derived(lab.submitted && isDraft(lab.submitted) ? lab.submitted : undefined);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await hypothesisField.validate()) || !(await conclusionField.validate()) || isBlank) return;
    if (submitted && conjectureCheck.status === 'stopped') await conjectureCheck.retry();
    else await tryConjecture(typed());
  }

  const rulesOf = ({ rules }: KeptConjecture): LabGuide['ruleChoices'][number] =>
    guide.ruleChoices.find(([id]) => id === rules) ?? guide.ruleChoices[0];

  function tryKept(kept: KeptConjecture): void {
    lab.rules = rulesOf(kept)[0];
    lab.misere = kept.misere;
    void tryConjecture(kept);
  }

  function toggleKept(): void {
    const { hypothesis, conclusion, conjectures } = typed();
    const current = { hypothesis, conclusion, rules: lab.rules, misere: lab.misere };
    void enter({
      conjectures: isKept ? conjectures.filter((kept) => !isCurrent(kept)) : [...conjectures, current],
    });
  }

  $effect(() => {
    if (submitted)
      conjectureCheck.ask({ ...submitted, upTo: lab.vertices, rules: lab.rules, misere: lab.misere, file });
  });
</script>

<Page title="Your conjecture">
  <form {onsubmit}>
    <ExpressionField
      glossary={guide.glossary}
      label="If"
      hint="(the hypothesis; leave it empty to test every tournament)"
      placeholder="for example: strong and n > 3"
      bind:this={hypothesisField}
      name="hypothesis"
    />
    <ExpressionField
      glossary={guide.glossary}
      label="Then"
      hint="(the conclusion)"
      placeholder="for example: some v: king(v) and wins(v)"
      bind:this={conclusionField}
      name="conclusion"
    />
    <div class="row wrap submit">
      <button class="primary" disabled={isBlank}>
        {file === undefined ? `Check up to n = ${lab.vertices}` : 'Check the file'}
      </button>
      <button type="button" disabled={isBlank} onclick={toggleKept}>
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

  {#if typed().conjectures.length}
    <section class="stack">
      <h3>Kept in this study</h3>
      <ul class="kept">
        {#each typed().conjectures as kept, index (index)}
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

  {#snippet aside()}<Reference glossary={guide.glossary} />{/snippet}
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
