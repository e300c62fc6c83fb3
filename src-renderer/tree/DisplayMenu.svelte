<script lang="ts">
  import Settings from '@lucide/svelte/icons/sliders-horizontal';
  import { app, send } from '../state.svelte';
  import Segmented from '../widgets/Segmented.svelte';

  const DIRECTIONS = [
    ['auto', 'Best fit'],
    ['down', 'Top down'],
    ['right', 'Sideways'],
  ] as const;
  const STYLES = [
    ['cards', 'Cards'],
    ['dots', 'Dots'],
    ['triangles', 'Triangles'],
  ] as const;
  const { style, parts, direction, pictures, once, subgames } = $derived(app.drawing);
  const id = $props.id();
</script>

<button class="icon quiet" title="How the tree is drawn" popovertarget={id}><Settings size={16} /></button>
<div class="card" {id} popover="auto">
  <div class="stack">
    <Segmented
      label="Style"
      options={STYLES}
      value={style}
      onchange={(style) => send('setStyle', { style })}
    />
    <Segmented
      label="Direction"
      options={DIRECTIONS}
      value={direction}
      onchange={(direction) => send('setDisplay', { direction })}
    />
    {#each parts as { part, label, isShown } (part)}
      <label class="row">
        <input
          type="checkbox"
          checked={isShown}
          onchange={() => send('showPart', { part, isShown: !isShown })}
        />
        {label}
      </label>
    {/each}
    {#if pictures !== undefined}
      <label class="row">
        <input
          type="checkbox"
          checked={pictures}
          onchange={() => send('setDisplay', { pictures: !pictures })}
        />
        Pictures in nodes
      </label>
    {/if}
    {#if subgames !== undefined}
      <label class="row">
        <input
          type="checkbox"
          checked={subgames}
          onchange={() => send('setDisplay', { subgames: !subgames })}
        />
        Outline the subgames
      </label>
    {/if}
    {#if app.panel.kind === 'explore'}
      <label class="row">
        <input type="checkbox" checked={once} onchange={() => send('setDisplay', { once: !once })} />
        Draw a repeated or symmetric position once
      </label>
    {/if}
  </div>
</div>

<style>
  [popover] {
    position-area: bottom span-left;
    margin: 4px 0;
    color: inherit;
    box-shadow: var(--shadow);
  }
</style>
