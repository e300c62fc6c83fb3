<script lang="ts">
  import type { LessonView } from '../../src-main/session/lessons/view';
  import { app, send } from '../state.svelte';
  import { answerField } from '../shell/answer-field';
  import { finishTyping } from '../widgets/text-field.svelte';

  const { lesson }: { lesson: LessonView } = $props();
  const field = answerField(() => lesson.answerField);

  async function answer(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await finishTyping();
    await send('answerLesson', { text: app.unfinished[lesson.answerField]?.text ?? '' });
  }
</script>

{#if app.panel.kind === 'question'}
  {#if lesson.question === 'value'}
    <form class="stack" onsubmit={answer}>
      <label class="stack small">{app.panel.prompt}<input required {@attach field} /></label>
      <button class="primary">Answer</button>
    </form>
  {:else}
    <p class="small muted">Answer with a move, on the board, in the tree or below.</p>
  {/if}
  <button class="link" onclick={() => send('revealAnswer')}>Show me</button>
{/if}
{#if lesson.lastAttempt}
  <p class={['callout', { good: lesson.lastAttempt.isRight, bad: lesson.isAsking }]} role="status">
    {lesson.lastAttempt.reply}
  </p>
{/if}
