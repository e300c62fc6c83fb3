import { InputError } from '../../base/errors';
import { listed } from '../../base/words';
import type { Picture, PictureOptions } from '../../core/picture';
import { opponentOf, type Move, type Player, type Rules, type Symmetry } from '../../core/rules';
import { box, stroke } from '../../figures/drawing/shapes';
import { Board } from '../../figures/drawing/board';
import { mirroredBoard } from '../../figures/drawing/mirror';
import { mirrorOf, type Mirror } from '../../proofs/ideas/mirror-play';
import { mirroring } from '../../proofs/ideas/mirroring';
import { stealingByNibble } from '../../proofs/ideas/stealing';
import { LastMoveWins } from '../last-move-wins';
import { classic, sizeParameter } from './classic';
import { boardFeatures } from './estimates';
import { MOBILITY, NO_GUESS } from '../estimates';
import { Grid, TRANSPOSE } from '../../core/grid';

interface Position {
  /** How many cells are left in each column. */
  readonly heights: readonly number[];
  readonly turn: Player;
}

class Chomp extends LastMoveWins implements Rules<Position> {
  readonly convention = 'normal';
  readonly isImpartial = true;
  readonly start: Position;
  readonly positions: number;
  readonly symmetries: Symmetry<Position>[];

  constructor(readonly grid: Grid) {
    super();
    const { columns, rows } = grid;
    if (columns + rows > 50)
      throw new InputError('This bar is too long: its columns and rows may add up to 50.');
    this.start = { heights: Array<number>(columns).fill(rows), turn: 1 };
    // Each position has many moves, so it counts for more than one.
    this.positions = this.start.heights.reduce(
      (count, _, index) => (count * (rows + index + 1)) / (index + 1),
      20,
    );
    const transposed = ({ heights, turn }: Position): Position => ({
      heights: heights.map((_, y) => heights.filter((height) => height > y).length),
      turn,
    });
    this.symmetries =
      columns === rows
        ? grid
            .turns([TRANSPOSE])
            .map(({ name, move }) => ({ name, move, key: (position) => this.key(transposed(position)) }))
        : [];
  }

  moves(position: Position): Move[] {
    return this.grid.names.filter((_, cell) => cell > 0 && this.holds(position, cell));
  }

  play({ heights, turn }: Position, move: Move): Position {
    const [x, y] = this.grid.placeOf(this.grid.cellOf(move));
    return {
      heights: heights.map((height, column) => (column < x ? height : Math.min(height, y))),
      turn: opponentOf(turn),
    };
  }

  /** The outline of what is left is a staircase, with a bit for each of its steps. */
  key({ heights, turn }: Position): number {
    return heights.reduce(
      (key, height, column) => key + 2 * 2 ** (height + heights.length - 1 - column),
      turn - 1,
    );
  }

  holds({ heights }: Position, cell: number): boolean {
    return cell < heights[cell % heights.length] * heights.length;
  }
}

function draw(game: Chomp, position: Position, options: PictureOptions): Picture {
  const { goldTint, gold, wash, bad } = options.palette;
  const board = new Board(game.grid, options);
  const pieces = board.squares.map((square, cell) =>
    box(
      square,
      square.width / 9,
      game.holds(position, cell) ? { fill: goldTint, stroke: gold } : { stroke: wash },
    ),
  );
  const [{ x, y, width }] = board.squares;
  const poison = [1, -1].map((slope) =>
    stroke(
      [x - width / 4, y - (slope * width) / 4, x + width / 4, y + (slope * width) / 4],
      bad,
      Math.max(1.4, width / 12),
    ),
  );
  return board.picture([...pieces, ...poison], board.cellTargets(game.moves(position), 'Bite'));
}

/** A bar of two rows is a game of their lengths. */
function twin({ grid, start }: Chomp): string | undefined {
  if (grid.rows !== 2) return undefined;
  const length = (row: number): number => start.heights.filter((height) => height >= row).length;
  return `start bottom = ${length(1)}, top = ${length(2)}
always bottom >= top and bottom >= 1
move upper k in 0..top - 1: top = k
move lower k in 1..bottom - 1: bottom = k, top = min(top, k)
`;
}

const TWO_ARMS = {
  reason:
    'Only the bottom row and the left column are left. No bite touches both, so its image is still there.',
  checked: 'the two arms are equally long, and nothing else is left',
};

function mirrors(game: Chomp): () => Mirror<Position>[] {
  const { grid } = game;
  const bitten = (before: Position, after: Position): number[] =>
    [...grid.names.keys()].filter((cell) => game.holds(before, cell) && !game.holds(after, cell));
  const all = game.symmetries.map((symmetry): Mirror<Position> => ({
    ...mirrorOf(game, symmetry),
    argument: ({ heights }) => (heights[1] <= 1 ? TWO_ARMS : undefined),
    draw({ start, opened, moved, answered }, palette) {
      const side = opponentOf(opened.turn);
      const changes = {
        side,
        opening: bitten(start, opened),
        move: bitten(opened, moved),
        image: bitten(moved, answered),
      };
      const [{ images }] = grid.turns([TRANSPOSE]);
      return mirroredBoard(draw(game, start, { palette, size: 'page' }), grid, images, changes, palette);
    },
  }));
  return () => all;
}

export const chomp = classic<Chomp>({
  id: 'chomp',
  title: 'Chomp',
  blurb: 'Bite a bar, and leave the poisoned corner.',
  description:
    'The players take turns biting a bar of chocolate. A bite takes one cell and all those above it and to its right. The corner a1 is poisoned, and is never a move.',
  parameters: [sizeParameter('4x3')],
  rules: ({ size }) => new Chomp(new Grid(size, 400)),
  twin,
  ideas: [mirroring(mirrors), stealingByNibble((_, { heights }) => heights.join())],
  draw,
  mostSolved: 3e8,
  features: (game) =>
    boardFeatures(
      game,
      (position: Position, cell) =>
        Number(game.grid.placeOf(cell)[1] < position.heights[cell % game.grid.columns]),
      [NO_GUESS, MOBILITY],
    ),
  wording: ({ grid }) => ({
    summary: `Chomp · ${grid.size}`,
    nodeLabel: ({ heights }) => `columns ${heights.filter(Boolean).join(' ')}`,
    positionPhrase: ({ heights }) =>
      `the bar with columns of ${listed(heights.filter(Boolean).map(String), 30)}`,
    moveClause: (_, move) => `bites at ${move}`,
    whyOver: () => 'Only the poison is left',
  }),
});
