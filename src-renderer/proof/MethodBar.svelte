<!-- The methods of proof that apply, and the switch between reading one and doing its exercise. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MethodChoice } from '../../src-main/session/modes/prove/proofs';
  import { app, isTakingLesson, send } from '../state.svelte';
  import Segmented from '../widgets/Segmented.svelte';

  const { children }: { children?: Snippet } = $props();

  const choice: MethodChoice | undefined = $derived('choice' in app.panel ? app.panel.choice : undefined);
</script>

{#if choice && !isTakingLesson()}
  <div class="row spread wrap">
    {#if choice.methods.length > 1}
      <Segmented
        label="Method of proof"
        options={choice.methods}
        value={choice.method}
        onchange={(method) => send('setProofMethod', { method })}
      />
    {/if}
    {@render children?.()}
    {#if choice.exercise !== undefined}
      <label class="row">
        <input
          type="checkbox"
          checked={choice.exercise}
          onchange={({ currentTarget }) => send('restartProof', { exercise: currentTarget.checked })}
        />
        Exercise
      </label>
    {/if}
  </div>
{/if}

<style>
  label {
    gap: 6px;
  }
</style>
