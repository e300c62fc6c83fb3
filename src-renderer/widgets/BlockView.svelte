<!-- A paragraph, formula, table or figure of a proof in words. -->
<script lang="ts">
  import type { Block } from '../../src-main/proofs/handout/document';
  import DrawingView from './DrawingView.svelte';
  import ProseView from './ProseView.svelte';

  const { block }: { block: Block } = $props();
</script>

{#if block.kind === 'text'}
  <p>
    {#if block.lead}<strong>{block.lead}</strong>{/if}
    <ProseView text={block.text} />
  </p>
{:else if block.kind === 'formula'}
  <div class="wide centred"><ProseView text={block} /></div>
{:else if block.kind === 'listing'}
  <pre>{block.text}</pre>
{:else if block.kind === 'figure'}
  <DrawingView drawing={{ ...block.graphic, title: 'Figure' }} />
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="wide" tabindex="0" role="group" aria-label="Table">
    <table class={{ centred: block.isCentred }}>
      <tbody>
        {#each block.rows as cells, row (row)}
          <tr>
            {#each cells as cell, column (column)}
              <svelte:element
                this={row === 0 ? 'th' : 'td'}
                class={{ marked: block.marked?.some(([i, j]) => i === row && j === column) }}
              >
                <ProseView text={cell} />
              </svelte:element>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  p,
  pre {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  p {
    white-space: normal;
  }

  .wide {
    flex: none;
    overflow: auto hidden;
  }

  table {
    border-block: 1.5px solid;
    border-collapse: collapse;
    text-align: left;
  }

  .centred {
    text-align: center;
  }

  table.centred {
    white-space: nowrap;
  }

  tr > :global(*) {
    padding: 2px 6px;
    font-weight: normal;
    text-align: inherit;
    vertical-align: baseline;
  }

  tr:first-child {
    border-bottom: 1px solid var(--faint);
  }

  tr > :global(.marked) {
    background: var(--accent-tint);
    font-weight: 600;
  }
</style>
