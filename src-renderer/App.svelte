<script lang="ts">
  import PositionPane from './board/PositionPane.svelte';
  import { loadLab } from './games/registry';
  import { onMenu, onPaste } from './shell/actions';
  import Dialogs from './shell/Dialogs.svelte';
  import DropZone from './shell/DropZone.svelte';
  import Header from './shell/Header.svelte';
  import ModePane from './shell/ModePane.svelte';
  import Pane from './shell/Pane.svelte';
  import Status from './shell/Status.svelte';
  import { app } from './state.svelte';
  import TreePane from './tree/TreePane.svelte';
  import { finishTyping } from './widgets/text-field.svelte';

  const inLab = $derived(app.head.mode === 'lab');

  window.riposte.onMenu(onMenu);
  window.riposte.onFinishTyping(finishTyping);

  // The tree is what the user waits for, so the side panes fill in once it has been painted.
  let isPainted = $state(false);
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => (isPainted = true))));
</script>

<svelte:head><title>{app.head.isDirty ? '• ' : ''}{app.head.title} – Riposte</title></svelte:head>
<svelte:document onpaste={onPaste} />

<Header />
<main>
  {#if inLab}
    {#await loadLab() then { default: Lab }}<Lab />{/await}
  {:else}
    <Pane side="left" label="Position">
      {#if isPainted}<PositionPane />{/if}
    </Pane>
    <TreePane />
    <Pane side="right" label="Analysis">
      {#if isPainted}<ModePane />{/if}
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
