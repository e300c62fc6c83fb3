<script lang="ts">
  import type { WrittenPanel } from '../../src-main/session/modes/prove/written';
  import { send } from '../state.svelte';
  import BlockView from '../widgets/BlockView.svelte';
  import ProseView from '../widgets/ProseView.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Transport from '../widgets/Transport.svelte';
  import MethodBar from './MethodBar.svelte';

  const { panel }: { panel: WrittenPanel } = $props();

  const MARKS = { proved: '∀', verified: '✓', theorem: '§', unchecked: '?' };
  const { standing, headings, step } = $derived(panel);
</script>

<MethodBar />

<Transport
  key={String(step)}
  canBack={step > 0}
  canNext={step < headings.length - 1}
  pause={8000}
  onstep={(by) => send(by > 0 ? 'proofNext' : 'proofBack')}
/>

<p class="standing {standing.kind}">
  <span aria-hidden="true">{MARKS[standing.kind]}</span>
  <ProseView text={standing.text} />
</p>

{#if panel.claim}<p class="small muted"><strong>Claim.</strong> <ProseView text={panel.claim} /></p>{/if}

<section class="card current stack" aria-label="Current step" aria-live="polite" aria-atomic="true">
  <h3>{headings[step]}</h3>
  {#each panel.blocks as block, index (index)}<BlockView {block} />{/each}
  {#if panel.examples.length > 1}
    <h2>Examples</h2>
    <Segmented
      label="Example"
      options={panel.examples.map((label, index) => [index, label] as const)}
      value={panel.example}
      onchange={(example) => send('goToPart', { index: step, example })}
    />
  {/if}
  {#if panel.caption}<p class="muted"><ProseView text={panel.caption} /></p>{/if}
</section>

<ol class="entries" aria-label="Steps">
  {#each headings as heading, index (index)}
    <li>
      <button class="entry" aria-current={index === step} onclick={() => send('goToPart', { index })}>
        <span class="clipped">{heading}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  section,
  ol {
    flex: none;
  }

  h3 {
    margin: 0;
    font-size: inherit;
  }

  .standing {
    color: var(--good);
    font-weight: 600;
  }

  .proved,
  .theorem {
    color: var(--accent);
  }

  .unchecked {
    color: var(--muted);
    font-weight: normal;
  }
</style>
