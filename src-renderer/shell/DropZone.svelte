<script lang="ts">
  let isOver = $state(false);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = true;
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    isOver = false;
    if (!file) return;
    event.preventDefault();
    window.riposte.openDropped(file);
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={({ relatedTarget }) => (isOver &&= relatedTarget !== null)}
  ondrop={drop}
/>

{#if isOver}<div>Drop a game, a study or a certificate to open it</div>{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: 12px;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 14px;
    color: var(--accent);
    background: color-mix(in srgb, var(--accent-tint) 92%, transparent);
    font-size: 18px;
    font-weight: 600;
    pointer-events: none;
  }
</style>
