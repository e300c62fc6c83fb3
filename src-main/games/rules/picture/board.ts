import type { Palette, Shape } from '../../../core/picture';
import { letterMark, type Board } from '../../../figures/drawing/board';
import { box } from '../../../figures/drawing/shapes';
import { boardChange, marksArePlayers, marksIn } from '../changes';
import type { Machine, Position } from '../machine';

/** Two neighbouring cells that one move filled, and that no move has changed since. */
function dominoesIn(machine: Machine, positions: readonly Position[]): (readonly number[])[] {
  let dominoes: (readonly number[])[] = [];
  for (let index = 1; index < positions.length; index++) {
    const { cells, fills } = boardChange(machine, positions[index - 1], positions[index]);
    dominoes = dominoes.filter((domino) => !domino.some((cell) => cells.includes(cell)));
    if (fills && cells.length === 2 && machine.setup.grid?.neighbours(cells[0]).includes(cells[1]))
      dominoes.push(cells);
  }
  return dominoes;
}

/** The board at the last of the positions. */
export function boardShapes(
  machine: Machine,
  board: Board,
  positions: readonly Position[],
  palette: Palette,
): Shape[] {
  const dominoes = dominoesIn(machine, positions).map(([first, last]) => {
    const area = board.span(first, last);
    const inner = { ...area, width: area.width - 5, height: area.height - 5 };
    return box(inner, 7, { fill: palette.wash, stroke: palette.muted, strokeWidth: 1.5 });
  });
  const isColoured = marksArePlayers(machine);
  const marks = marksIn(machine, positions[positions.length - 1]).flatMap((mark, cell) => {
    if (mark !== 1 && mark !== 2) return [];
    const colour = isColoured ? palette.players[mark].strong : palette.ink;
    return letterMark(board.squares[cell], mark, colour);
  });
  return [...board.tiles(), ...dominoes, ...marks];
}
