<!-- A lesson's text. Elements are made from its tokens, so nothing that was typed is ever read as HTML. -->
<script lang="ts">
  import type { Token } from 'marked';
  import { typeset } from '../widgets/typeset';
  import { lessonTokens } from './lesson-tokens';

  const { text }: { text: string } = $props();

  const TAGS: Partial<Record<string, string>> = {
    paragraph: 'p',
    strong: 'strong',
    em: 'em',
    list_item: 'li',
  };
</script>

{#snippet shown(tokens: Token[])}
  {#each tokens as token, index (index)}
    {#if token.type === 'formula'}
      <span class="formula" {@attach typeset(token.text)}></span>
    {:else if token.type === 'display'}
      <div class="formula display" {@attach typeset(token.text, true)}></div>
    {:else if token.type === 'list' && token.ordered}
      <ol start={token.start}>{@render shown(token.items)}</ol>
    {:else if token.type === 'list'}
      <ul>{@render shown(token.items)}</ul>
    {:else if 'tokens' in token && token.tokens}
      <svelte:element this={TAGS[token.type] ?? 'span'}>{@render shown(token.tokens)}</svelte:element>
    {:else if 'text' in token}
      {token.text}
    {/if}
  {/each}
{/snippet}

{@render shown(lessonTokens(text))}

<style>
  :is(p, li) {
    overflow-wrap: anywhere;
  }

  :is(ul, ol) {
    margin: 0;
    padding-left: 1.5em;
  }

  ul {
    list-style: disc;
  }

  ol {
    list-style: decimal;
  }

  .formula :global(:is(.player-1, .player-2)) {
    color: var(--tone);
  }

  .display {
    flex: none;
    position: relative;
    padding-block: 2px;
    overflow: auto hidden;
  }

  .display :global(.katex-display) {
    margin: 2px 0;
  }
</style>
