<!-- What a game puts under the position and the tree, while it can be edited. -->
<script lang="ts">
  import { dockFor } from '../games/registry';
  import { app } from '../state.svelte';

  const Dock = $derived(app.head.canEdit && app.editor ? dockFor(app.editor.kind) : undefined);
</script>

{#if Dock}<Dock view={app.editor?.view} />{/if}
