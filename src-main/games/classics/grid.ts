import { InputError } from '../../base/errors';
import type { Picture, PictureOptions, Point, Shape } from '../../core/picture';
import type { Move } from '../../core/rules';
import { box, text } from '../../figures/drawing/shapes';
import { quote } from '../../formats/text';

const MOST_COLUMNS = 26;

/** A board of cells, numbered row by row from a1 at the bottom left. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly names: readonly Move[];
  private readonly cells: Map<Move, number>;

  /** `size` is columns × rows, such as "4x3", or one number for a square. */
  constructor(size: string, mostCells: number) {
    const [, columns, rows = columns] = /^\s*([1-9]\d*)\s*(?:[x×]\s*([1-9]\d*)\s*)?$/i.exec(size) ?? [];
    if (!columns) throw new InputError(`A size is columns × rows, such as 4x3; found ${quote(size)}.`);
    [this.columns, this.rows] = [Number(columns), Number(rows)];
    if (this.columns > MOST_COLUMNS)
      throw new InputError(`A board may have at most ${MOST_COLUMNS} columns.`);
    if (this.columns * this.rows > mostCells)
      throw new InputError(`This board may have at most ${mostCells} cells.`);
    this.names = Array.from(
      { length: this.columns * this.rows },
      (_, cell) => String.fromCharCode(97 + (cell % this.columns)) + (Math.floor(cell / this.columns) + 1),
    );
    this.cells = new Map(this.names.map((name, cell) => [name, cell]));
  }

  get size(): string {
    return `${this.columns} × ${this.rows}`;
  }

  cellOf(name: Move): number {
    return this.cells.get(name) ?? -1;
  }

  /** Every straight run of this many cells: across, up and along both diagonals. */
  runs(length: number): number[][] {
    const { columns, rows } = this;
    return this.names.flatMap((_, cell) =>
      [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ].flatMap(([dx, dy]) => {
        const [x, y] = [(cell % columns) + dx * (length - 1), Math.floor(cell / columns) + dy * (length - 1)];
        return x >= 0 && x < columns && y < rows
          ? [Array.from({ length }, (_, step) => cell + step * (dx + dy * columns))]
          : [];
      }),
    );
  }

  /** A letter for each cell, with the top row first: "X·O/·X·/··O". */
  text(letter: (cell: number) => string): string {
    const row = (y: number): string =>
      Array.from({ length: this.columns }, (_, x) => letter(y * this.columns + x)).join('');
    return Array.from({ length: this.rows }, (_, down) => row(this.rows - 1 - down)).join('/');
  }
}

const RULER = 18;

export interface Square extends Point {
  readonly width: number;
  readonly height: number;
}

/** The board with its letters and numbers. `draw` fills a cell, and says what move a click on it makes. */
export function gridPicture(
  grid: Grid,
  { palette, size }: PictureOptions,
  draw: (cell: number, square: Square) => { shapes: Shape[]; move?: Move },
): Picture {
  const { columns, rows } = grid;
  const isSmall = size === 'node';
  const [side, ruler, gap] = isSmall ? [columns > 4 ? 15 : 19, 0, 0] : [52, RULER, 3];
  const cells = grid.names.map((_, cell) => {
    const [x, y] = [
      ruler + side * ((cell % columns) + 0.5),
      side * (rows - Math.floor(cell / columns) - 0.5),
    ];
    const square = { x, y, width: side - gap, height: side - gap };
    return { square, ...draw(cell, square) };
  });
  const rulers = cells.flatMap(({ square: { x, y } }, cell) => [
    ...(cell < columns
      ? [text(grid.names[cell][0], { x, y: side * rows + RULER / 2 }, 12, palette.muted)]
      : []),
    ...(cell % columns ? [] : [text(grid.names[cell].slice(1), { x: RULER / 2 - 1, y }, 12, palette.muted)]),
  ]);
  return {
    width: ruler + side * columns,
    height: side * rows + ruler,
    shapes: [
      ...cells.map(({ square }) => box(square, gap * 1.5, { fill: palette.paper, stroke: palette.faint })),
      ...cells.flatMap(({ shapes }) => shapes),
      ...(isSmall ? [] : rulers),
    ],
    targets: cells.flatMap(({ square, move }) =>
      move ? { area: box(square, 5), label: `Play ${move}`, move } : [],
    ),
  };
}
