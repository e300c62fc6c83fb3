import type { Picture, PictureOptions } from '../../core/picture';
import { DRAWN, opponentOf, wonBy, type Move, type Payoffs, type Player, type Rules } from '../../core/rules';
import { box, stroke } from '../../figures/drawing/shapes';
import type { GameKind } from '../kind';
import type { GameSpec } from '../spec';
import { Grid, gridPicture } from './grid';

interface Spec extends GameSpec {
  readonly size: string;
}

/** Each player's marks, a bit for a cell. */
interface Position {
  readonly crosses: number;
  readonly noughts: number;
  readonly turn: Player;
}

/** Both sets of marks must fit in one number, to serve as a key. */
const MOST_CELLS = 25;

class TicTacToe implements Rules<Position> {
  readonly stakes = 'win';
  readonly start: Position = { crosses: 0, noughts: 0, turn: 1 };
  private readonly lines: number[];

  constructor(readonly grid: Grid) {
    this.lines = grid.runs(3).map((run) => run.reduce((bits, cell) => bits | (1 << cell), 0));
  }

  mover({ turn }: Position): Player {
    return turn;
  }

  moves(position: Position): Move[] {
    return this.lineIn(position) ? [] : this.grid.names.filter((_, cell) => !this.markOn(position, cell));
  }

  play({ crosses, noughts, turn }: Position, move: Move): Position {
    const mark = 1 << this.grid.cellOf(move);
    return turn === 1
      ? { crosses: crosses | mark, noughts, turn: 2 }
      : { crosses, noughts: noughts | mark, turn: 1 };
  }

  key({ crosses, noughts }: Position): number {
    return crosses * 2 ** MOST_CELLS + noughts;
  }

  payoffs(position: Position): Payoffs {
    return this.lineIn(position) ? wonBy(opponentOf(position.turn)) : DRAWN;
  }

  markOn({ crosses, noughts }: Position, cell: number): 'X' | 'O' | undefined {
    return (crosses >> cell) & 1 ? 'X' : (noughts >> cell) & 1 ? 'O' : undefined;
  }

  /** The three in a row that the last move made, or 0. */
  lineIn({ crosses, noughts, turn }: Position): number {
    const marks = turn === 1 ? noughts : crosses;
    return this.lines.find((line) => (marks & line) === line) ?? 0;
  }
}

function picture(game: TicTacToe, positions: readonly Position[], options: PictureOptions): Picture {
  const position = positions[positions.length - 1];
  const line = game.lineIn(position);
  return gridPicture(game.grid, options, (cell, square) => {
    const mark = game.markOn(position, cell);
    if (!mark) return { shapes: [], move: line ? undefined : game.grid.names[cell] };
    const { strong, tint } = options.palette.players[mark === 'X' ? 1 : 2];
    const { x, y } = square;
    const [r, width] = [square.width * 0.27, Math.max(1.6, square.width / 14)];
    const lit = (line >> cell) & 1 ? [box(square, 3, { fill: tint, stroke: strong })] : [];
    const strokes =
      mark === 'X'
        ? [1, -1].map((slope) => stroke([x - r, y - slope * r, x + r, y + slope * r], strong, width))
        : [box({ x, y, width: 2.2 * r, height: 2.2 * r }, 1.1 * r, { stroke: strong, strokeWidth: width })];
    return { shapes: [...lit, ...strokes] };
  });
}

function create({ size }: Readonly<Record<string, string>>): Spec {
  const { columns, rows } = new Grid(size, MOST_CELLS);
  return { kind: 'tic-tac-toe', size: `${columns}x${rows}` };
}

export const ticTacToe: GameKind<Spec, TicTacToe> = {
  id: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  description:
    'The players take turns marking an empty cell, Player 1 with X and Player 2 with O. Three marks in a row, a column or a diagonal win, and a full board without them is a draw.',
  examples: [
    { title: 'Tic-tac-toe', blurb: 'A draw, proved from both sides', game: () => create({ size: '3' }) },
  ],
  parameters: [{ name: 'size', label: 'Columns × rows', initial: '3x3' }],
  create,
  rules: ({ size }) => new TicTacToe(new Grid(size, MOST_CELLS)),
  picture,
  wording: (game) => ({
    summary: `Tic-tac-toe · ${game.grid.size}`,
    nodeLabel: (position) => game.grid.text((cell) => game.markOn(position, cell) ?? '·'),
    moveClause: ({ turn }, move) => `puts ${turn === 1 ? 'an X' : 'an O'} on ${move}`,
    whyOver: (position) =>
      game.lineIn(position) ? `${position.turn === 1 ? 'O' : 'X'} has three in a row` : 'The board is full',
  }),
};
