<script lang="ts">
  import { app, send } from '../state.svelte';
</script>

<label class="row">
  <input
    type="checkbox"
    checked={app.startsHidden}
    onchange={({ currentTarget }) => send('setStartsHidden', { startsHidden: currentTarget.checked })}
  />
  Hide the values: I’ll work them out
</label>
