<!-- The rules of one part of a sum. Those of a whole game are in its dock. -->
<script lang="ts">
  import type { RulesView } from '../../../src-main/games/rules/editor-view';
  import { app } from '../../state.svelte';
  import type { EditorProps } from '../editor';
  import RulesText from './RulesText.svelte';

  const { view, part }: EditorProps<RulesView> = $props();
</script>

{#if part !== undefined && app.head.canEdit}<RulesText {view} {part} />{/if}
