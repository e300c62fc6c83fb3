<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { isTextField } from './text-field.svelte';

  interface Props {
    /** Changes with each step, which starts the next pause. */
    key: string;
    canBack: boolean;
    canNext: boolean;
    /** Milliseconds between steps. Without it there is no autoplay. */
    pause?: number;
    onstep: (by: 1 | -1) => unknown;
  }

  const { key, canBack, canNext, pause, onstep }: Props = $props();

  let wantsAutoplay = $state(false);
  const isPlaying = $derived(wantsAutoplay && pause !== undefined && canNext);
  const place = $derived(key);

  function step(by: 1 | -1): void {
    wantsAutoplay = false;
    onstep(by);
  }

  /** The keys work wherever the focus is, except in controls that have a use for them. */
  function onkeydown(event: KeyboardEvent): void {
    const { target, key: pressed } = event;
    const isTaken =
      target instanceof Element &&
      target.matches('dialog, dialog *, select, [type=range], [role=grid], [role=separator], [role=listbox]');
    if (isTaken || isTextField(target) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pressed === 'ArrowRight') step(1);
    else if (pressed === 'ArrowLeft') step(-1);
    else if (pressed === 'p') wantsAutoplay = !isPlaying;
    else return;
    event.preventDefault();
  }

  $effect(() => {
    if (!canNext) wantsAutoplay = false;
  });

  $effect(() => {
    if (!isPlaying || !place) return;
    const timer = setTimeout(() => onstep(1), pause);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />

<div class="row">
  <button disabled={!canBack} title="Left arrow" onclick={() => step(-1)}>
    <ArrowLeft size={14} /> Back
  </button>
  <button class="primary" disabled={!canNext} title="Right arrow" onclick={() => step(1)}>
    Next <ArrowRight size={14} />
  </button>
  <button
    class="icon"
    title={isPlaying ? 'Pause (P)' : 'Autoplay (P)'}
    disabled={pause === undefined || !canNext}
    onclick={() => (wantsAutoplay = !isPlaying)}
  >
    {#if isPlaying}<Pause size={14} />{:else}<Play size={14} />{/if}
  </button>
</div>

<style>
  .primary {
    flex: 1;
  }
</style>
