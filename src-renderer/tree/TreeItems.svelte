<!-- The canvas is invisible to screen readers, so the selection's surroundings are repeated here as a tree. -->
<script lang="ts">
  import { readable } from '../../src-main/base/maths/text';
  import type { Card } from '../../src-main/figures/tree/figure';
  import type { Spot } from '../../src-main/figures/tree/spots';
  import { app } from '../state.svelte';
  import { nameIn } from '../widgets/words';
  import { idOf, lineOf, type FigureIndex } from './figure-index';

  const { index }: { index: FigureIndex } = $props();

  const MOST_ANCESTORS = 20;
  const MOST_BESIDE = 30;

  const siblingsOf = (node: Spot): Spot[] => node.parent?.children ?? [node];

  const items = $derived.by(() => {
    const selected = index.find(app.selection.id) ?? index.root;
    const siblings = siblingsOf(selected);
    const place = siblings.indexOf(selected);
    return [
      ...lineOf(selected).slice(1, MOST_ANCESTORS).reverse(),
      ...siblings.slice(Math.max(0, place - MOST_BESIDE), place + 1),
      ...selected.children.slice(0, MOST_BESIDE),
      ...siblings.slice(place + 1, place + MOST_BESIDE),
    ];
  });

  function describe({
    text,
    role,
    edge,
    badge,
    tag,
    note,
    mark,
    ending,
    alpha,
    beta,
    set,
    name,
    aside,
  }: Card): string {
    if (role === 'more') return `${text} moves`;
    return [
      name?.text,
      text.trim(),
      alpha?.text.trim(),
      beta?.text.trim(),
      edge?.kind === 'cut' && 'cut',
      edge?.label && `by ${nameIn(app.head.players, edge.player)}’s move ${edge.label.text}`,
      edge && ['optimal', 'chosen', 'deviation'].includes(edge.kind) ? edge.kind : edge?.cost?.text,
      set && 'in an information set',
      badge?.text && `${/^\p{L}/u.test(badge.text) ? '' : 'value '}${badge.exact ?? badge.text}`,
      mark && `marked ${mark.text}`,
      role === 'end' ? 'game over' : role !== 'same' && `${nameIn(app.head.players, role)} to move`,
      ending?.text,
      tag?.kind === 'count'
        ? tag.text.trim()
        : tag && tag.kind !== 'cut' && `${tag.kind}, ${tag.text.slice(2)}`,
      aside?.text,
      edge?.aside?.text,
      note && 'has a note',
    ]
      .filter(Boolean)
      .join(', ');
  }
</script>

{#each items as node (idOf(node))}
  {const { card } = $derived(node.branch)}
  {const siblings = $derived(siblingsOf(node))}
  <div
    class="for-readers"
    id="node-{card.id}"
    role="treeitem"
    aria-level={node.level + 1}
    aria-setsize={siblings.length}
    aria-posinset={siblings.indexOf(node) + 1}
    aria-selected={card.id === app.selection.id}
    aria-expanded={card.fold && card.fold === 'open'}
  >
    {readable(describe(card))}
  </div>
{/each}
