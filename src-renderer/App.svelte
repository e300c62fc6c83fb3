<script lang="ts">
  import { onMenu, onPaste } from './shell/actions';
  import Dialogs from './shell/Dialogs.svelte';
  import DropZone from './shell/DropZone.svelte';
  import Header from './shell/Header.svelte';
  import Pane from './shell/Pane.svelte';
  import Status from './shell/Status.svelte';
  import { app } from './state.svelte';
  import TreePane from './tree/TreePane.svelte';
  import { finishTyping } from './widgets/text-field.svelte';

  const isTable = $derived(app.panel.kind === 'table');
  const inLab = $derived(app.head.mode === 'lab');

  window.riposte.onMenu(onMenu);
  window.riposte.onFinishTyping(finishTyping);

  // The tree is what the user waits for, so the side panes fill in once it has been painted.
  let panes = $state.raw<typeof import('./shell/panes')>();
  requestAnimationFrame(() => requestAnimationFrame(async () => (panes = await import('./shell/panes'))));
</script>

<svelte:head><title>{app.head.isDirty ? '• ' : ''}{app.head.title} – Riposte</title></svelte:head>
<svelte:document onpaste={onPaste} />

<Header />
<main>
  {#if inLab}
    {#if panes}{#await panes.loadLab() then { default: Lab }}<Lab />{/await}{/if}
  {:else}
    <Pane side="left" label="Position">
      {#if panes}<panes.PositionPane />{/if}
    </Pane>
    {#if isTable}
      {#await import('./proof/ValueTable.svelte') then { default: ValueTable }}
        {#if app.panel.kind === 'table'}<ValueTable panel={app.panel} />{/if}
      {/await}
    {:else}
      <TreePane />
    {/if}
    <Pane side="right" label="Analysis">
      {#if panes}<panes.ModePane />{/if}
    </Pane>
  {/if}
  <Status />
</main>
<Dialogs />
<DropZone />

<style>
  main {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
