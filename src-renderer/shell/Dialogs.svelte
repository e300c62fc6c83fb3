<script lang="ts">
  import type { Component } from 'svelte';
  import { app, ui, type DialogName } from '../state.svelte';

  type Loader = () => Promise<{ default: Component }>;

  const newGame: Loader = () => import('../dialogs/NewGameDialog.svelte');
  const exporting: Loader = () => import('../dialogs/ExportDialog.svelte');
  const DIALOGS: Record<DialogName | 'import', Loader> = {
    new: newGame,
    addTournament: newGame,
    export: exporting,
    exportProof: exporting,
    import: () => import('../dialogs/ImportDialog.svelte'),
    library: () => import('../dialogs/LibraryDialog.svelte'),
    vertices: () => import('../widgets/VerticesDialog.svelte'),
    guide: () => import('../dialogs/GuideDialog.svelte'),
    shortcuts: () => import('../dialogs/ShortcutsDialog.svelte'),
  };

  const name = $derived(app.importing ? 'import' : ui.dialog);
</script>

{#if name}
  {#key name}
    {#await DIALOGS[name]() then { default: Dialog }}<Dialog />{/await}
  {/key}
{/if}
