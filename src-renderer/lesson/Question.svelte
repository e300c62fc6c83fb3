<script lang="ts">
  import type { LessonView } from '../../src-main/session/lessons/guide';
  import { app, send } from '../state.svelte';

  const { lesson }: { lesson: LessonView } = $props();
  let text = $state('');

  function answer(event: SubmitEvent): void {
    event.preventDefault();
    void send('answerLesson', { text });
  }
</script>

{#if app.panel.kind === 'question'}
  {#if lesson.question === 'value'}
    <form class="stack" onsubmit={answer}>
      <label class="stack small">{app.panel.prompt}<input required bind:value={text} /></label>
      <button class="primary">Answer</button>
    </form>
  {:else}
    <p class="small muted">Answer with a move, on the board, in the tree or below.</p>
  {/if}
  <button class="link" onclick={() => send('revealAnswer')}>Show me</button>
{/if}
{#if lesson.reply}
  <p class={['callout', { good: lesson.reply.isRight, bad: lesson.isAsking }]} role="status">
    {lesson.reply.text}
  </p>
{/if}
