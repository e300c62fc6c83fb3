<script lang="ts">
  import katex from 'katex';
  import 'katex/dist/katex.min.css';
  import type { Attachment } from 'svelte/attachments';
  import type { Passage } from '../../src-main/core/argument';

  const { passage }: { passage: Passage } = $props();

  const MACROS = { '\\one': '\\htmlClass{player-1}{#1}', '\\two': '\\htmlClass{player-2}{#1}' };

  const typeset =
    (formula: string): Attachment<HTMLElement> =>
    (element) =>
      katex.render(formula, element, {
        macros: { ...MACROS },
        strict: false,
        trust: ({ command }) => command === '\\htmlClass',
      });
</script>

<div>
  <p>{passage.text}</p>
  {#each passage.formulas ?? [] as formula, index (index)}
    <div class="formula" {@attach typeset(formula)}></div>
  {/each}
</div>

<style>
  .formula {
    position: relative;
    margin-top: 4px;
    padding-block: 2px;
    overflow: auto hidden;
    text-align: center;
  }

  .formula :global(:is(.player-1, .player-2)) {
    color: var(--tone);
  }
</style>
