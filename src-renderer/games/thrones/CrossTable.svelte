<script lang="ts">
  import type { ThronesBoard } from '../../../src-main/games/board';
  import { app, send } from '../../state.svelte';
  import Grid, { type Cell } from '../../widgets/Grid.svelte';
  import Crown from '../../board/Crown.svelte';

  interface Props {
    board: ThronesBoard;
    pointed?: number;
    onpoint: (vertex?: number) => void;
    onflip?: (from: number, to: number) => void;
  }

  const { board, pointed, onpoint, onflip }: Props = $props();

  const { vertices, beats } = $derived(board);
  const names = $derived(vertices.map(({ name }) => name));
  /** A narrow column has room for a number, but not for a name. */
  const numbers = $derived(names.map((_, index) => String(index + 1)));
  const isNumbered = $derived(names.every((name) => /^v[₀-₉]+$/.test(name)));

  /** On the diagonal it deletes the vertex; elsewhere it flips the arc. */
  function activate({ row, column }: Cell): void {
    const { move } = vertices[row];
    if (row !== column) onflip?.(row, column);
    else if (move !== null && app.position.takesMoves) void send('play', { move });
  }

  function onkey(event: KeyboardEvent, cell: Cell): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    activate(cell);
  }
</script>

<Grid
  label="Cross table: a dot where the row beats the column"
  {names}
  columnLabels={isNumbered ? names.map((name) => name.slice(1).normalize('NFKC')) : numbers}
  cellWidth={8}
  cellHeight={names.length > 16 ? 15 : 22}
  headWidth={isNumbered ? 64 : 120}
  mostHeight={380}
  onclick={activate}
  {onkey}
  onpoint={(cell) => onpoint(cell?.row)}
>
  {#snippet rowHead(row)}
    {const { name, king, score, deleted } = $derived(vertices[row])}
    <button
      class={['head', { deleted, pointed: row === pointed }]}
      tabindex="-1"
      onclick={() => activate({ row, column: row })}
    >
      <span class="clipped name">{isNumbered ? '' : `${row + 1}. `}{name}</span>
      {#if king}<svg role="img" aria-label="king" viewBox="-8 -7 16 12" width="13"><Crown /></svg>{/if}
      <span class="score">{deleted ? '' : score}</span>
    </button>
  {/snippet}
  {#snippet cell({ row, column })}
    <span
      class={[
        'cell',
        {
          diagonal: row === column,
          deleted: vertices[row].deleted || vertices[column].deleted,
          pointed: row === pointed,
          unreached: row === pointed && vertices[row].unreached.includes(column),
        },
      ]}
    >
      {#if beats[row][column] === '1'}<i role="img" aria-label="wins"></i>{/if}
    </span>
  {/snippet}
</Grid>

<style>
  .head {
    gap: 3px;
    width: 100%;
    height: 100%;
    min-height: 0;
    line-height: 1;
    padding: 0 4px;
    border: none;
    border-radius: 0;
    color: var(--ink);
    background: none;
    font-weight: 400;
  }

  .name {
    flex: 1;
    text-align: left;
  }

  .score {
    min-width: 15px;
    color: var(--muted);
    font-size: 10px;
    text-align: right;
  }

  .cell {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
  }

  i {
    width: min(7px, 75%);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--muted);
  }

  .diagonal {
    background: var(--well);
  }

  .pointed {
    background: var(--accent-tint);
  }

  .unreached {
    box-shadow: inset 0 0 0 2px var(--bad);
  }

  .cell.deleted {
    opacity: 0.18;
  }

  .head.deleted {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
