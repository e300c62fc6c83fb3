<script lang="ts">
  import type { ExportPreview } from '../../src-main/session/export/dialog';
  import DrawingView from '../widgets/DrawingView.svelte';

  /** `onsvg` switches to SVG, which is offered when a PNG is refused, and `onpages` to A4. */
  const { preview, onsvg, onpages }: { preview?: ExportPreview; onsvg?: () => void; onpages: () => void } =
    $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="card preview" role="region" aria-label="Preview" tabindex="0">
  {#if preview && 'pages' in preview}
    <div class={['picture', { many: preview.pages.length > 1 }]}>
      {#each preview.pages as drawing, index (index)}<DrawingView
          {drawing}
          --most-height={preview.pages.length > 1 ? 'none' : '100%'}
        />{/each}
    </div>
  {:else if preview && 'text' in preview}
    <pre>{preview.text}</pre>
  {:else if preview}
    <div class="stack message">
      <p role="status">{preview.message}</p>
      {#if preview.blocks && onsvg}<button onclick={onsvg}>Use SVG instead</button>{/if}
    </div>
  {/if}
  {#if preview && 'remarks' in preview && ('caption' in preview || preview.remarks.length > 0)}
    <p class="small muted caption">
      {#if 'caption' in preview}{preview.caption}{/if}
      {#each preview.remarks as { kind, text } (kind)}
        <span class="warning" role="status">{text}</span>
        {#if kind === 'small'}<button class="link" onclick={onpages}>Split it over pages</button>{/if}
      {/each}
    </p>
  {/if}
</div>

<style>
  .preview {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: auto;
  }

  /* Light in either theme, like the paper that the picture is made for. */
  .picture {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding: 12px;
    background: repeating-conic-gradient(#e9ebf0 0 25%, #f7f8fa 0 50%) 0 0 / 16px 16px;
  }

  .many {
    flex: none;
    flex-direction: column;
    gap: 12px;
  }

  .warning {
    margin-left: 8px;
    color: var(--bad);
  }

  .caption {
    position: sticky;
    bottom: 0;
    background: var(--paper);
    padding: 4px 12px;
  }

  pre {
    margin: 0;
    padding: 12px 16px;
    font-size: 12px;
  }

  .message {
    align-items: center;
    max-width: 420px;
    margin: auto;
    text-align: center;
  }
</style>
