<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil-line';
  import X from '@lucide/svelte/icons/x';
  import type { LessonView } from '../../src-main/session/lessons/view';
  import { send } from '../state.svelte';
  import LessonEditor from './LessonEditor.svelte';
  import LessonText from './LessonText.svelte';
  import Question from './Question.svelte';

  const { lesson }: { lesson: LessonView } = $props();
  const { page, steps, nextTitle } = $derived(lesson);
  const isLast = $derived(page === steps.length - 1);

  const goOn = (): unknown =>
    isLast ? send(nextTitle ? 'nextLesson' : 'closeLesson') : send('turnLesson', { page: page + 1 });
</script>

<section class="card stack" aria-label="Lesson">
  <div class="row">
    <h2>{lesson.title}</h2>
    {#if !lesson.isEditing}
      <button
        class="icon quiet"
        title="Edit the lesson"
        onclick={() => send('editLesson', { isEditing: true })}
      >
        <Pencil size={14} />
      </button>
    {/if}
    <button class="icon quiet" title="Close the lesson" onclick={() => send('closeLesson')}>
      <X size={15} />
    </button>
  </div>
  {#if lesson.isEditing}
    <LessonEditor {lesson} />
  {:else}
    {#if lesson.savedPage !== undefined}
      <button onclick={() => send('resumeLesson')}>Go on from step {lesson.savedPage + 1}, as saved</button>
    {/if}
    <div class="stack" aria-live="polite">
      <LessonText text={lesson.text} />
      {#if lesson.question && !lesson.hasStrayed}<Question {lesson} />{/if}
      {#if lesson.hasStrayed}
        <p class="small muted">
          You have changed the game. The text above is about the lesson’s own.
          <button class="link" onclick={() => send('restartStep')}>Back to the lesson’s game</button>
        </p>
      {:else if lesson.isBegun && !lesson.isAsking}
        <button class="link small" onclick={() => send('restartStep')}>Start this step again</button>
      {/if}
    </div>
    <div class="row spread">
      <button disabled={page === 0} onclick={() => send('turnLesson', { page: page - 1 })}>Previous</button>
      <span class="small muted">{page + 1}/{steps.length}</span>
      <button class={{ primary: !lesson.isAsking }} title={isLast ? nextTitle : undefined} onclick={goOn}>
        {isLast ? (nextTitle ? 'Next lesson' : 'Finish') : 'Continue'}
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    gap: 6px;
    padding-top: 4px;
    border-color: transparent;
    background: var(--accent-tint);
  }

  h2 {
    flex: 1;
    color: var(--accent);
    font-size: 13px;
  }
</style>
