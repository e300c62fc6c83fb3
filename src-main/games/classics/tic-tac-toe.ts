import type { Picture, PictureOptions } from '../../core/picture';
import { DRAWN, opponentOf, type Move, type Payoffs, type Rules, type Symmetry } from '../../core/rules';
import { box } from '../../figures/drawing/shapes';
import { Board, letterMark } from '../../figures/drawing/board';
import type { Claiming } from '../../proofs/ideas/claiming';
import { pairing } from '../../proofs/ideas/pairing';
import { stealingByMarks } from '../../proofs/ideas/stealing';
import { LastMoveWins } from '../last-move-wins';
import { classic, sizeParameter } from './classic';
import { boardFeatures, nearlyLines, openLines, stoneAt } from './estimates';
import { bitsOf, EVERY_TURN, FLIPS, Grid, ranked } from '../../core/grid';
import {
  MOST_STONES,
  NO_STONES,
  ownerOf,
  placings,
  stonesKey,
  stonesOf,
  stonesText,
  stoneSymmetries,
  withStone,
  type Stones,
} from './stones';

/** What a mark is worth to one line through it. `rest` is that line's other two cells. */
function worthOf(rest: number, own: number, other: number): number {
  if ((rest & own) === rest) return 10_000;
  if ((rest & other) === rest) return 100;
  if (rest & other) return 0;
  return rest & own ? 5 : 1;
}

class TicTacToe extends LastMoveWins implements Rules<Stones> {
  readonly start = NO_STONES;
  readonly key = stonesKey;
  readonly positions: number;
  readonly symmetries: Symmetry<Stones>[];
  private readonly lines: number[];

  constructor(readonly grid: Grid) {
    super();
    this.lines = grid.runs(3).map(bitsOf);
    this.positions = placings(grid);
    this.symmetries = stoneSymmetries(grid.turns(grid.columns === grid.rows ? EVERY_TURN : FLIPS));
  }

  moves(position: Stones): Move[] {
    return this.lineIn(position) ? [] : this.grid.names.filter((_, cell) => !ownerOf(position, cell));
  }

  /** Moves that complete a line, then those that block one, then those that threaten most. */
  promising(position: Stones): Move[] {
    const own = stonesOf(position, position.turn);
    const other = stonesOf(position, opponentOf(position.turn));
    return ranked(this.moves(position), (move) => {
      const mark = 1 << this.grid.cellOf(move);
      return this.lines.reduce(
        (sum, line) => (line & mark ? sum + worthOf(line - mark, own, other) : sum),
        0,
      );
    });
  }

  play(position: Stones, move: Move): Stones {
    return withStone(position, this.grid.cellOf(move));
  }

  override payoffs(position: Stones): Payoffs {
    return this.lineIn(position) ? super.payoffs(position) : DRAWN;
  }

  /** The three in a row that the last move made, or 0. */
  lineIn(position: Stones): number {
    const marks = stonesOf(position, opponentOf(position.turn));
    return this.lines.find((line) => (marks & line) === line) ?? 0;
  }
}

function draw(game: TicTacToe, position: Stones, options: PictureOptions): Picture {
  const board = new Board(game.grid, options);
  const line = options.hidesEnds ? 0 : game.lineIn(position);
  const marks = board.squares.flatMap((square, cell) => {
    const owner = ownerOf(position, cell);
    if (!owner) return [];
    const { strong, tint } = options.palette.players[owner];
    const strokes = letterMark(square, owner, strong);
    return [...((line >> cell) & 1 ? [box(square, 3, { fill: tint, stroke: strong })] : []), ...strokes];
  });
  return board.picture([...board.tiles(), ...marks], board.cellTargets(game.moves(position)));
}

function claiming(game: TicTacToe): Claiming<Stones> {
  const { grid } = game;
  const lines = grid.runs(3);
  return {
    names: grid.names,
    noun: 'line',
    goals: () => lines,
    moveAt: (cell) => grid.names[cell],
    ownerOf,
    draw(position, palette) {
      const options = { palette, size: 'page' } as const;
      return { graphic: draw(game, position, options), centres: new Board(grid, options).squares };
    },
  };
}

export const ticTacToe = classic({
  id: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  blurb: 'Three marks in a row win.',
  description: (first, second) =>
    `The players take turns marking an empty cell, ${first} with X and ${second} with O. Three marks in a row, a column or a diagonal win, and a full board without them is a draw.`,
  parameters: [sizeParameter('3x3')],
  rules: ({ size }) => new TicTacToe(new Grid(size, MOST_STONES)),
  draw,
  ideas: [pairing(claiming), stealingByMarks(claiming)],
  features: (game) => boardFeatures(game, stoneAt, [openLines(3), nearlyLines(3)]),
  wording: (game) => ({
    summary: `Tic-tac-toe · ${game.grid.size}`,
    nodeLabel: (position) => stonesText(game.grid, position),
    moveClause: ({ turn }, move) => `puts ${turn === 1 ? 'an X' : 'an O'} on ${move}`,
    whyOver: (position) =>
      game.lineIn(position) ? `${position.turn === 1 ? 'O' : 'X'} has three in a row` : 'The board is full',
  }),
});
