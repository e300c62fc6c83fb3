<script lang="ts">
  import type { SumView } from '../../../src-main/games/sum/kind';

  const { view }: { view: SumView } = $props();

  const digits = $derived(Math.max(2, ...view.parts.map(({ grundy }) => (grundy ?? 0).toString(2).length)));
  const binary = (value: number | null): string =>
    value === null ? '?' : value.toString(2).padStart(digits, '0');
</script>

<div class="card">
  <table>
    <thead>
      <tr class="muted small"><th>Part</th><th>Value</th><th>In binary</th></tr>
    </thead>
    <tbody>
      {#each view.parts as { name, grundy } (name)}
        <tr><td>{name}</td><td>{grundy ?? '?'}</td><td class="bits">{binary(grundy)}</td></tr>
      {/each}
    </tbody>
    <tfoot>
      <tr><td>XOR</td><td>{view.xor ?? '?'}</td><td class="bits">{binary(view.xor)}</td></tr>
    </tfoot>
  </table>
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  tr > :first-child {
    text-align: left;
  }

  .bits {
    letter-spacing: 0.12em;
  }

  tfoot {
    border-top: 1px solid var(--muted);
    font-weight: 600;
  }
</style>
