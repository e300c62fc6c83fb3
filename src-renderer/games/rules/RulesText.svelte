<!-- The rules, lit where they make the move that is pointed at, or forbid the one that is asked about. -->
<script lang="ts">
  import { gameTextField } from '../../../src-main/base/fields';
  import { lettered } from '../../../src-main/base/words';
  import type { RulesView } from '../../../src-main/games/rules/editor-view';
  import type { Span } from '../../../src-main/language/mistake';
  import { app } from '../../state.svelte';
  import { inquire } from '../../widgets/inquiry.svelte';
  import GameText from '../GameText.svelte';
  import { sendToRules } from './send';

  const { view, part }: { view: RulesView; part?: number } = $props();

  let pointed = $state<string>();
  let asked = $state('');

  const move = $derived(asked.trim());
  const inquiry = inquire(
    () => (move ? { move, node: app.selection.id, revision: app.head.revision } : undefined),
    ({ move }) => sendToRules('whyNot', { move }, part),
  );
  const answer = $derived(move ? inquiry.last?.answer : undefined);

  const statementOf = (name?: string): Span | undefined =>
    view.statements.find((statement) => statement.name === name?.split(/[\s:@,]/)[0]);
  const lit = $derived.by(() => {
    if (pointed) return statementOf(pointed);
    if (answer) return answer.reason ? answer.span : statementOf(move);
    return statementOf(view.lastMove);
  });

  /** Whatever stands for a move, on the board or in a list, says so with `data-move`. */
  function point({ target }: Event): void {
    const name = (target as Element).closest('[data-move]')?.getAttribute('data-move');
    const prefix = part === undefined ? '' : `${lettered(part)}:`;
    pointed = name?.startsWith(prefix) ? name.slice(prefix.length) : undefined;
  }

  /** A statement that is plainly unfinished goes on, indented. */
  const margin = (above: string): string =>
    /([:,=]|\b(and|or|where|then|else))\s*$/.test(above.replace(/#.*/, '')) ? '  ' : '';
</script>

<svelte:body onpointerover={point} onfocusin={point} />

<GameText label="Your rules" text={view.text} glossary={view.glossary} {part} {margin} {lit} />
{#if !app.unfinished[gameTextField(part)]}
  <div class="row wrap small">
    <label class="row">
      Why not
      <input bind:value={asked} placeholder={view.statements[0].usage} spellcheck="false" />
    </label>
    <p aria-live="polite">{answer && (answer.reason ?? 'That move is legal here.')}</p>
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: 2px 8px;
  }

  label input {
    width: 11em;
    font-family: var(--code);
  }

  p {
    flex: 1 1 14em;
    line-height: 1.3;
  }
</style>
