<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { TablePanel } from '../../src-main/session/modes/prove/induction';
  import { isTextField } from '../shell/actions';
  import { send, ui } from '../state.svelte';

  interface Props {
    panel: Pick<TablePanel, 'key' | 'canBack' | 'canNext' | 'progress'>;
    canAutoplay: boolean;
  }

  const { panel, canAutoplay }: Props = $props();

  const AUTOPLAY_MS = 2500;

  let wantsAutoplay = $state(false);
  const isPlaying = $derived(wantsAutoplay && canAutoplay && panel.canNext);
  const key = $derived(panel.key);

  function step(command: 'proofNext' | 'proofBack'): void {
    wantsAutoplay = false;
    void send(command);
  }

  /** The keys work wherever the focus is, except in controls that have a use for them. */
  function onkeydown(event: KeyboardEvent): void {
    const { target, key: pressed } = event;
    const isTaken =
      target instanceof Element && target.matches('select, [role=grid], [role=separator], [role=listbox]');
    if (ui.dialog || isTaken || isTextField(target) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pressed === 'ArrowRight') step('proofNext');
    else if (pressed === 'ArrowLeft') step('proofBack');
    else if (pressed === 'p') wantsAutoplay = !isPlaying;
    else return;
    event.preventDefault();
  }

  $effect(() => {
    if (!panel.canNext) wantsAutoplay = false;
  });

  $effect(() => {
    if (!isPlaying || !key) return;
    const timer = setTimeout(() => send('proofNext'), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />

<div class="stack">
  <div class="row">
    <button disabled={!panel.canBack} title="Left arrow" onclick={() => step('proofBack')}>
      <ArrowLeft size={14} /> Back
    </button>
    <button class="primary" disabled={!panel.canNext} title="Right arrow" onclick={() => step('proofNext')}>
      Next <ArrowRight size={14} />
    </button>
    <button
      class="icon"
      title={isPlaying ? 'Pause (P)' : 'Autoplay (P)'}
      disabled={!canAutoplay || !panel.canNext}
      onclick={() => (wantsAutoplay = !isPlaying)}
    >
      {#if isPlaying}<Pause size={14} />{:else}<Play size={14} />{/if}
    </button>
  </div>
  <label class="stack small muted">
    <progress value={panel.progress.fraction}></progress>
    {panel.progress.text}
  </label>
</div>

<style>
  div.stack {
    margin-top: -4px;
  }

  .primary {
    flex: 1;
  }

  label {
    --bar: var(--good);
    gap: 3px;
  }
</style>
