<!-- One of the Lab's expressions, with its heading. -->
<script lang="ts">
  import type { ExpressionType } from '../../../../src-main/games/thrones/lab/guide';
  import type { Glossary } from '../../../../src-main/language/glossary';
  import type { Mistake } from '../../../../src-main/language/mistake';
  import CodeField from '../../../widgets/CodeField.svelte';
  import { finishTyping } from '../../../widgets/text-field.svelte';
  import { sendToThrones } from '../send';
  import { enter, typed } from './lab-state.svelte';

  interface Props {
    label: string;
    hint: string;
    placeholder: string;
    glossary: Glossary;
    name: 'hypothesis' | 'conclusion' | 'by' | 'against' | 'condition';
    type?: ExpressionType;
  }

  const { label, hint, placeholder, glossary, name, type = 'condition' }: Props = $props();

  const value = $derived(typed()[name]);
  let field: CodeField;
  let review = $state.raw<{ source: string; mistake?: Mistake | null }>({ source: '' });

  async function inspect(source: string): Promise<Mistake | null | undefined> {
    const mistake = source.trim() ? await sendToThrones('findMistake', { source, type }) : null;
    if (source === value) review = { source, mistake };
    return mistake;
  }

  /** Whether the text is blank or well formed. If it is neither, the cursor goes to the mistake. */
  export async function validate(): Promise<boolean> {
    await finishTyping();
    const mistake = await inspect(value);
    if (mistake) field.select(mistake);
    return mistake === null;
  }

  $effect(() => void inspect(value));
</script>

<div class="stack">
  <p><strong>{label}</strong> <span class="muted">{hint}</span></p>
  <CodeField
    label="{label} {hint}"
    value={() => value}
    report={(text, stroke) => enter({ [name]: text }, stroke)}
    {placeholder}
    {glossary}
    {...review}
    bind:this={field}
  />
</div>

<style>
  div {
    gap: 4px;
  }
</style>
