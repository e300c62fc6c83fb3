// Counts tournaments by any expression, and lists those behind a count. If an expression names `move`, their legal moves
// are counted instead.
import { InputError } from '../../../base/errors';
import { compare, exactText, parseExact, type Exact } from '../../../base/exact';
import { grouped } from '../../../base/words';
import type { Work } from '../../../base/work';
import type { Facts } from './facts';
import { compileMeasure, type Measure } from './language/dialect';
import { examineAll, type Examiner, type Population } from './population';

/** Expressions of the Lab's language. `against` and `condition` may be blank. */
export interface Measurement {
  readonly by: string;
  readonly against: string;
  readonly condition: string;
}

export interface Table {
  /** The values of `by` that occur, and those of `against`, both rising. Without `against` there is one column, ''. */
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly counts: readonly (readonly number[])[];
  readonly countsMoves: boolean;
  /** Tournaments, whatever is counted. */
  readonly examined: number;
  readonly outOfReach?: number;
}

export const countsMoves = ({ by, against, condition }: Measurement): boolean =>
  [by, against, condition].some((source) => compileMeasure(source).isOfMove);

const MOST_VALUES = { by: 1000, against: 100 };

type Quantity = Exact | boolean;
const textOfQuantity = (value: Quantity): string =>
  typeof value === 'boolean' ? String(value) : exactText(value);

/** Values as a table writes them, in rising order, with false before true. */
export function rising(values: Iterable<string>): string[] {
  const rank = (text: string): Exact => (/\d/.test(text) ? parseExact(text) : Number(text === 'true'));
  return [...values].sort((x, y) => compare(rank(x), rank(y)));
}

/** An expression, and the values that it has taken. */
class Axis {
  private readonly seen = new Set<string>();
  private readonly measure?: Measure;

  constructor(
    private readonly source: string,
    private readonly most: number,
  ) {
    if (source.trim()) this.measure = compileMeasure(source);
  }

  valueOf(facts: Facts, move?: number): Quantity | undefined {
    return this.measure?.evaluate(facts, move);
  }

  note(value: Quantity | undefined): string {
    const text = value === undefined ? '' : textOfQuantity(value);
    if (this.seen.add(text).size <= this.most) return text;
    throw new InputError(
      `“${this.source}” takes more than ${grouped(this.most)} values, too many for a table.`,
    );
  }

  get values(): string[] {
    return rising(this.seen);
  }
}

export class Tally implements Examiner {
  outOfReach?: number;
  private readonly filter: Measure;
  private readonly countsMoves: boolean;
  private readonly axes: readonly Axis[];
  private readonly cells = new Map<string, number>();
  private examined = 0;

  constructor({ by, against, condition }: Measurement) {
    this.filter = compileMeasure(condition, 'condition');
    this.countsMoves = countsMoves({ by, against, condition });
    this.axes = [new Axis(by, MOST_VALUES.by), new Axis(against, MOST_VALUES.against)];
  }

  /** Gives the row and the column of each thing that it counted. */
  add(facts: Facts): { cell: string[]; move?: number }[] {
    const { axes, cells } = this;
    const moves = this.countsMoves ? facts.vertices.filter((vertex) => facts.isLegal(vertex)) : [undefined];
    // All the values come first, since any may be out of reach.
    const found = moves
      .filter((move) => this.filter.evaluate(facts, move))
      .map((move) => ({ move, values: axes.map((axis) => axis.valueOf(facts, move)) }));
    this.examined++;
    return found.map(({ move, values }) => {
      const cell = values.map((value, index) => axes[index].note(value));
      cells.set(cell.join(), (cells.get(cell.join()) ?? 0) + 1);
      return { cell, move };
    });
  }

  get table(): Table {
    const { examined, outOfReach } = this;
    const [rows, columns] = this.axes.map(({ values }) => values);
    const counts = rows.map((row) => columns.map((column) => this.cells.get([row, column].join()) ?? 0));
    return { rows, columns, counts, countsMoves: this.countsMoves, examined, outOfReach };
  }
}

export async function measure(request: Measurement & Population, work: Work): Promise<Table> {
  const tally = new Tally(request);
  await examineAll(tally, request, work);
  return tally.table;
}

/** A count of the table. Without a row or a column, it is the total over those. */
export interface Cell extends Measurement {
  readonly row?: string;
  readonly column?: string;
}

export interface Member {
  readonly triangle: string;
  /** Its index, if it is from a file. */
  readonly place?: number;
  /** The vertex that is deleted, where moves are counted. */
  readonly move?: number;
  /** Whether the member before it is another move of the same tournament. */
  readonly isRepeat: boolean;
}

/** Goes through the tournaments again, as far as the page reaches, so that a table need not remember them. */
export async function membersOf(
  request: Cell & Population & { offset: number; limit: number },
  work: Work,
): Promise<Member[]> {
  const { row, column, offset, limit } = request;
  const tally = new Tally(request);
  const members: Member[] = [];
  let found = 0;
  const lister: Examiner = {
    add(facts, place) {
      const own = tally
        .add(facts)
        .filter(({ cell }) => cell.every((value, axis) => value === ([row, column][axis] ?? value)));
      for (const [index, { move }] of own.entries())
        if (found++ >= offset && members.length < limit)
          members.push({ triangle: facts.triangle, place, move, isRepeat: index > 0 });
    },
    get isDone() {
      return members.length >= limit;
    },
  };
  await examineAll(lister, request, work);
  return members;
}

/** The table as rows of cells, under its headings. */
export function tableCells(
  measurement: Measurement,
  { rows, columns, counts }: Pick<Table, 'rows' | 'columns' | 'counts'>,
): string[][] {
  const { by, against } = measurement;
  const unit = countsMoves(measurement) ? 'Moves' : 'Tournaments';
  const headings = against.trim() ? columns.map((column) => `${against} = ${column}`) : [unit];
  return [[by, ...headings], ...rows.map((row, index) => [row, ...counts[index].map(String)])];
}

export async function tableCsv(cells: string[][]): Promise<string> {
  const { default: Papa } = await import('papaparse');
  // A spreadsheet would take the heading "-kings" for a formula.
  return `${Papa.unparse(cells, { escapeFormulae: /^[=+@]|^-(?![\d./]+$)/ })}\r\n`;
}
