<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    children: Snippet;
    /** Beside the title. */
    tools?: Snippet;
    /** A pane on the right, or below where the window is narrow. */
    aside?: Snippet;
  }

  const { title, children, tools, aside }: Props = $props();
</script>

<div class="page">
  <div class="body">
    <article aria-label={title}>
      <div class="row spread wrap">
        <h2>{title}</h2>
        {@render tools?.()}
      </div>
      {@render children()}
    </article>
  </div>
  {#if aside}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <section class="aside stack" tabindex="0" aria-label="{title}: details">{@render aside()}</section>
  {/if}
</div>

<style>
  .page {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .body,
  .aside {
    position: relative;
    overflow-y: auto;
  }

  .body {
    flex: 1;
    min-width: 0;
    scrollbar-gutter: stable;
  }

  article {
    display: flex;
    flex-direction: column;
    gap: 16px;
    max-width: 900px;
    margin: 0 auto;
    padding: 16px 14px 24px 24px;
  }

  h2 {
    color: var(--ink);
    font-size: 19px;
    line-height: 30px;
  }

  .aside {
    flex: none;
    width: clamp(290px, 26vw, 460px);
    padding: 14px;
    border-left: 1px solid var(--line);
    background: var(--pane);
    outline-offset: -2px;
  }

  @media (width < 960px) {
    .page {
      display: block;
      overflow-y: auto;
    }

    .aside {
      width: auto;
      border-top: 1px solid var(--line);
      border-left: none;
    }
  }
</style>
