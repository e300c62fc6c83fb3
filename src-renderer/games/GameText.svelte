<!-- The text of a game, or of one part of a sum. The game follows it whenever it can. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { gameTextField } from '../../src-main/base/fields';
  import { app, send } from '../state.svelte';
  import CodeField from '../widgets/CodeField.svelte';

  interface Props extends Pick<ComponentProps<typeof CodeField>, 'label' | 'glossary' | 'margin' | 'lit'> {
    /** That of the game on show, which `lit` is a part of. */
    text: string;
    part?: number;
  }

  const { text, part, lit, ...rest }: Props = $props();

  const typed = $derived(app.unfinished[gameTextField(part)]);
  const mistake = $derived(
    typed?.fault ? { message: typed.fault, suggestions: typed.suggestions, ...typed.span } : undefined,
  );
  const report = (text: string, stroke?: string): unknown => send('typeGame', { text, stroke, part });
</script>

<CodeField
  {...rest}
  value={() => typed?.text ?? text}
  subject={() => String(app.head.opened)}
  lit={typed ? undefined : lit}
  {report}
  {mistake}
>
  <!-- A trial that is over in a moment goes unmentioned. -->
  {#if typed && (mistake || app.progress || !app.head.isTrying)}
    <span class="muted">The tree is that of an earlier text.</span>
    {#if !mistake && !app.head.isTrying}
      <button class="link" onclick={() => report(typed.text)}>Solve this one</button>
    {/if}
    <button class="link" onclick={() => send('discardText', { part })}>Go back to that text</button>
  {/if}
</CodeField>
