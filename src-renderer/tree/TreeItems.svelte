<!-- The canvas is invisible to screen readers, so the selection's surroundings are repeated here as a tree. -->
<script lang="ts">
  import type { FigureNode } from '../../src-main/figures/tree/figure';
  import { app } from '../state.svelte';
  import { playerName } from '../widgets/words';
  import type { FigureIndex } from './figure-index';

  const { index }: { index: FigureIndex } = $props();

  const MOST_ANCESTORS = 20;
  const MOST_BESIDE = 30;

  const siblingsOf = (node: FigureNode): FigureNode[] => {
    const parent = index.parentOf(node);
    return parent ? index.childrenOf(parent) : [node];
  };

  const items = $derived.by(() => {
    const selected = index.find(app.selection.id) ?? index.root;
    const siblings = siblingsOf(selected);
    const place = siblings.indexOf(selected);
    return [
      ...index.lineOf(selected).slice(1, MOST_ANCESTORS).reverse(),
      ...siblings.slice(Math.max(0, place - MOST_BESIDE), place + 1),
      ...index.childrenOf(selected).slice(0, MOST_BESIDE),
      ...siblings.slice(place + 1, place + MOST_BESIDE),
    ];
  });

  function describe({ text, role, edge, badge, tag, note }: FigureNode): string {
    if (role === 'more') return `${text} moves`;
    return [
      text,
      edge?.label && `by ${playerName(edge.player)}’s move ${edge.label.text}`,
      edge?.kind === 'optimal' ? 'optimal' : edge?.cost?.text,
      badge?.text && `value ${badge.text}`,
      role === 'end' ? 'game over' : `${playerName(role)} to move`,
      tag && `${tag.kind}, ${tag.text.slice(2)}`,
      note && 'has a note',
    ]
      .filter(Boolean)
      .join(', ');
  }
</script>

{#each items as node (node.id)}
  {const siblings = $derived(siblingsOf(node))}
  <div
    class="for-readers"
    id="node-{node.id}"
    role="treeitem"
    aria-level={node.level + 1}
    aria-setsize={siblings.length}
    aria-posinset={siblings.indexOf(node) + 1}
    aria-selected={node.id === app.selection.id}
    aria-expanded={node.fold && node.fold === 'open'}
  >
    {describe(node)}
  </div>
{/each}
