<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { LessonView } from '../../src-main/session/document/lessons';
  import { send } from '../state.svelte';

  const { lesson }: { lesson: LessonView } = $props();

  const passageView = import('../widgets/PassageView.svelte');
  const isLast = $derived(lesson.page === lesson.pages - 1);

  const turnTo = (page: number): void => void send('showLesson', { lesson: lesson.lesson, page });

  function goOn(): void {
    if (!isLast) turnTo(lesson.page + 1);
    else if (lesson.nextTitle) void send('showLesson', { lesson: lesson.lesson + 1, page: 0 });
    else void send('closeLesson');
  }
</script>

<section class="card stack" aria-label="Lesson">
  <div class="row spread">
    <h2>{lesson.title}</h2>
    <button class="icon quiet" title="Close the lesson" onclick={() => send('closeLesson')}>
      <X size={15} />
    </button>
  </div>
  <div aria-live="polite">
    {#await passageView then { default: PassageView }}<PassageView passage={lesson} />{/await}
  </div>
  <div class="row spread">
    <button disabled={lesson.page === 0} onclick={() => turnTo(lesson.page - 1)}>Back</button>
    <span class="small muted">{lesson.page + 1}/{lesson.pages}</span>
    <button class="primary" title={isLast ? lesson.nextTitle : undefined} onclick={goOn}>
      {isLast ? (lesson.nextTitle ? 'Next lesson' : 'Finish') : 'Continue'}
    </button>
  </div>
</section>

<style>
  section {
    gap: 6px;
    padding-top: 4px;
    border-color: transparent;
    background: var(--accent-tint);
  }

  h2 {
    color: var(--accent);
    font-size: 13px;
  }
</style>
