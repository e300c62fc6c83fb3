<!-- Sets variables in italics, as a textbook would, and keeps each formula on one line. -->
<script lang="ts">
  const { text }: { text: string } = $props();

  const VARIABLE = /(?<![\p{L}’])([b-z])(?![\p{L}’])/u;
  const pieces = $derived(text.replace(/ ([−+=≤>·]) /g, '\u00a0$1\u00a0').split(VARIABLE));
</script>

{#each pieces as piece, index (index)}{#if index % 2}<var>{piece}</var>{:else}{piece}{/if}{/each}
