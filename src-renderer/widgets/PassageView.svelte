<script lang="ts">
  import type { Passage } from '../../src-main/core/argument';
  import { typeset } from './typeset';

  const { passage }: { passage: Passage } = $props();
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
