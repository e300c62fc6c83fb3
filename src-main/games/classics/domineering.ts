import { listed } from '../../base/words';
import type { Picture, PictureOptions } from '../../core/picture';
import {
  opponentOf,
  type ByPlayer,
  type Move,
  type Player,
  type Rules,
  type Symmetry,
} from '../../core/rules';
import { box, moveTarget } from '../../figures/drawing/shapes';
import { Board, type Square } from '../../figures/drawing/board';
import { LastMoveWins } from '../last-move-wins';
import { classic, sizeParameter } from './classic';
import { boardFeatures, ROOM } from './estimates';
import { bitsOf, FLIPS, Grid, ranked } from '../../core/grid';

interface Position {
  /** A bit for each cell. */
  readonly covered: number;
  readonly turn: Player;
  /** For the picture alone: the last domino, and the position before it. */
  readonly last?: { readonly move: Move; readonly before: Position };
}

class Domineering extends LastMoveWins implements Rules<Position> {
  readonly convention = 'normal';
  readonly start: Position = { covered: 0, turn: 1 };
  readonly positions: number;
  readonly symmetries: Symmetry<Position>[];
  private readonly places: ByPlayer<Move[]>;
  private readonly bits = new Map<Move, number>();

  constructor(readonly grid: Grid) {
    super();
    const placesFor = (dx: number, dy: number): Move[] =>
      grid.runs(2, [[dx, dy]]).map((cells) => {
        const move = cells.map((cell) => grid.names[cell]).join('');
        this.bits.set(move, bitsOf(cells));
        return move;
      });
    this.places = { 1: placesFor(0, 1), 2: placesFor(1, 0) };
    this.positions = 1.8 ** grid.names.length;
    const byBits = new Map([...this.bits].map(([move, bits]) => [bits, move]));
    this.symmetries = grid.turns(FLIPS).map(({ name, bits }) => ({
      name,
      move: (move) => byBits.get(bits(this.bits.get(move) ?? 0)) ?? move,
      key: ({ covered, turn }) => this.key({ covered: bits(covered), turn }),
    }));
  }

  moves({ covered, turn }: Position): Move[] {
    return this.places[turn].filter((move) => !(covered & (this.bits.get(move) ?? 0)));
  }

  /** First those that leave the opponent least room. */
  promising(position: Position): Move[] {
    return ranked(this.moves(position), (move) => -this.moves(this.play(position, move)).length);
  }

  play(before: Position, move: Move): Position {
    return {
      covered: before.covered | (this.bits.get(move) ?? 0),
      turn: opponentOf(before.turn),
      last: { move, before },
    };
  }

  key({ covered, turn }: Position): number {
    return 2 * (covered >>> 0) + turn - 1;
  }
}

function draw(game: Domineering, position: Position, options: PictureOptions): Picture {
  const { palette, size } = options;
  const board = new Board(game.grid, options);
  const areaOf = (move: Move): Square => board.span(...game.grid.cellsIn(move));
  // Nodes with the same cells covered are one position, so there the dominoes are not told apart.
  const pieces =
    size === 'node'
      ? board.squares.flatMap((square, cell) =>
          (position.covered >> cell) & 1 ? box(square, 0, { fill: palette.muted }) : [],
        )
      : [];
  for (let { last } = position; last && size !== 'node'; { last } = last.before) {
    const { strong, tint } = palette.players[last.before.turn];
    const area = areaOf(last.move);
    pieces.push(
      box({ ...area, width: area.width - 7, height: area.height - 7 }, 7, {
        fill: tint,
        stroke: strong,
        strokeWidth: 2,
      }),
    );
  }
  // A domino is placed by the line between its two cells.
  const targets = game
    .moves(position)
    .map((move) => moveTarget(box({ ...board.squares[0], x: areaOf(move).x, y: areaOf(move).y }, 8), move));
  return board.picture([...board.tiles(), ...pieces], targets);
}

export const domineering = classic({
  id: 'domineering',
  title: 'Domineering',
  blurb: 'Upright dominoes against flat ones.',
  description: (first, second) =>
    `The players take turns covering two empty cells with a domino. ${first} places them upright, and ${second} flat.`,
  parameters: [sizeParameter('4x4')],
  rules: ({ size }) => new Domineering(new Grid(size, 32)),
  draw,
  features: (game) => boardFeatures(game, ({ covered }: Position, cell) => (covered >> cell) & 1, [ROOM]),
  wording: ({ grid }) => ({
    summary: `Domineering · ${grid.size}`,
    nodeLabel: ({ covered }) => grid.text((cell) => ((covered >> cell) & 1 ? '#' : '·')),
    moveClause: (_, move) => `covers ${listed(grid.cellsIn(move).map((cell) => grid.names[cell]))}`,
    whyOver: ({ turn }) => `No ${turn === 1 ? 'upright' : 'flat'} domino fits`,
  }),
});
