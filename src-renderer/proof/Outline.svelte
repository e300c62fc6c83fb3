<script lang="ts">
  import type { ProofPanel } from '../../src-main/session/modes/prove/panel';
  import { send } from '../state.svelte';
  import { keepInView } from '../widgets/keep-in-view';
  import Stepper from '../widgets/Stepper.svelte';

  const { panel }: { panel: ProofPanel } = $props();

  const MARKS = { closed: '✓', current: '●', open: '○' };
</script>

<section class="stack outline">
  <div class="row spread">
    <h2>Outline{panel.section > 0 ? ` of Lemma ${panel.section}` : ''}</h2>
    {#if panel.citedBy}<button class="link small" onclick={() => send('backToCitation')}>
        Cited in {panel.citedBy}
      </button>{/if}
  </div>
  <ol class="entries">
    {#each panel.outline as { index, indent, label, text, status } (index)}
      <li style:padding-left="{indent * 14}px" {@attach keepInView(status === 'current')}>
        <button class="entry" aria-current={status === 'current'} onclick={() => send('goToStep', { index })}>
          <span class="mark {status}" role="img" aria-label={status}>{MARKS[status]}</span>
          {#if label}<strong>{label}</strong>{/if}
          <span class="clipped">{text}</span>
        </button>
      </li>
    {/each}
  </ol>
</section>

{#if panel.sections.length > 0}
  <section class="stack">
    <div class="row spread">
      <h2>Lemmas</h2>
      <Stepper
        label="Lemma number"
        value={String(panel.section)}
        onchange={(text) => send('openLemma', { text })}
      />
    </div>
    <ol class="entries lemmas">
      {#each panel.sections as { number, name, subject } (number)}
        <li {@attach keepInView(number === panel.section)}>
          <button
            class="entry"
            aria-current={number === panel.section}
            onclick={() => send('openLemma', { text: String(number) })}
          >
            {name}<span class="muted clipped">{subject}</span>
          </button>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  .outline {
    flex: 1 0 160px;
    gap: 4px;
  }

  .outline ol {
    flex: 1 1 0;
  }

  .lemmas {
    max-height: 104px;
  }

  .mark {
    flex: none;
    width: 14px;
  }

  .open {
    color: var(--muted);
  }

  .closed {
    color: var(--good);
  }
</style>
