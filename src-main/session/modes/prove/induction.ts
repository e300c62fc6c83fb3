import { InputError } from '../../../base/errors';
import { grouped } from '../../../base/words';
import type { Induction, Passage } from '../../../core/argument';
import type { SolvedGame } from '../../../core/solved';
import { TreeNode } from '../../../core/tree/node';
import { MORE_MOVES, outlineOf, shownAtFirst, toDepth } from '../../../core/tree/outline';
import type { Scene } from '../../../figures/tree/scene';
import type { Mode } from '../mode';

export interface TableCell {
  readonly column: number;
  /** Empty until the proof has reached it. */
  readonly value: string;
  /** The cell being worked out, or the one above that gives its maximum. */
  readonly role?: 'current' | 'source';
}

export interface TablePanel {
  readonly kind: 'table';
  readonly claim: Passage;
  readonly key: string;
  readonly heading: string;
  readonly passages: readonly Passage[];
  /** The part of the table around the current cell. */
  readonly columns: readonly string[];
  readonly rows: readonly { row: string; cells: readonly TableCell[] }[];
  readonly row: string;
  readonly column: number;
  readonly lastRow: string;
  readonly allColumns: readonly string[];
  readonly canBack: boolean;
  readonly canNext: boolean;
  readonly progress: { readonly text: string; readonly fraction: number };
}

const ROWS_SHOWN = 5n;
const COLUMNS_SHOWN = 5;

/** `least` prevails where the two bounds cross. */
function clamp<T extends number | bigint>(value: T, least: T, most: T): T {
  const capped = value > most ? most : value;
  return capped < least ? least : capped;
}

/** Prove mode, by backward induction. Step 0 is the basis, then one step a cell, then the conclusion. */
export class InductionMode implements Mode<TablePanel> {
  readonly hidesValues = false;
  readonly takesMoves = false;
  readonly frame = 'table';
  readonly linePrefix = null;
  step = 0n;
  selected: TreeNode;
  private readonly width: bigint;
  private readonly cells: bigint;
  private moreMoves = 0;

  constructor(
    private readonly solved: SolvedGame,
    private readonly claim: Passage,
    private readonly induction: Induction<unknown>,
    step: bigint,
  ) {
    this.width = BigInt(induction.columns.length);
    this.cells = induction.lastRow * this.width;
    this.selected = this.goToStep(step);
  }

  private get cell(): { row: bigint; column: number } {
    const { lastRow, startColumn } = this.induction;
    if (this.step === 0n || this.step > this.cells)
      return { row: this.step === 0n ? 0n : lastRow, column: startColumn };
    return { row: (this.step - 1n) / this.width + 1n, column: Number((this.step - 1n) % this.width) };
  }

  next(): void {
    this.goToStep(this.step + 1n);
  }

  back(): void {
    this.goToStep(this.step - 1n);
  }

  conclude(): void {
    this.goToStep(this.cells + 1n);
  }

  goToCell(row: bigint, column: number): void {
    if (row > this.induction.lastRow || column >= this.width) {
      throw new InputError(`The table has rows 0 to ${grouped(this.induction.lastRow)}.`);
    }
    this.goToStep(row === 0n ? 0n : (row - 1n) * this.width + BigInt(column) + 1n);
  }

  /** A move leads to a cell in the row before. */
  select(node: TreeNode): void {
    if (node.parent) this.goToCell(this.cell.row - 1n, this.induction.columnOf(node.position));
  }

  play(move: string): void {
    this.select(this.selected.child(move));
  }

  showMore(): void {
    this.moreMoves += MORE_MOVES;
  }

  scene(): Scene {
    const expansion = toDepth(this.selected, 1, (available) => shownAtFirst(available) + this.moreMoves);
    return {
      outline: outlineOf(this.selected, 'all', expansion),
      view: 'all',
      legend: this.induction.legend,
      tag: () => undefined,
    };
  }

  panel(): TablePanel {
    const { induction, step, cells } = this;
    const { row, column } = this.cell;
    const working = step > 0n && step <= cells ? induction.working(row, column) : undefined;
    const firstColumn = clamp(column - 2, 0, induction.columns.length - COLUMNS_SHOWN);
    const firstRow = clamp(row - 3n, 0n, induction.lastRow + 1n - ROWS_SHOWN);
    const columns = induction.columns.slice(firstColumn, firstColumn + COLUMNS_SHOWN);
    const cellAt = (k: bigint, i: number): TableCell => ({
      column: i,
      value: k === 0n || (k - 1n) * this.width + BigInt(i) < step ? induction.value(k, i) : '',
      role:
        k === row && (i === column || step === 0n)
          ? 'current'
          : k === row - 1n && i === working?.source
            ? 'source'
            : undefined,
    });
    const filled = clamp(step, 0n, cells);
    return {
      kind: 'table',
      claim: this.claim,
      key: String(step),
      heading: working
        ? `Row ${grouped(row)}, ${induction.columns[column]}`
        : step === 0n
          ? 'The basis'
          : 'Conclusion',
      passages: [working ?? (step === 0n ? induction.basis : induction.conclusion)],
      columns,
      rows: Array.from({ length: Number(ROWS_SHOWN) }, (_, offset) => firstRow + BigInt(offset))
        .filter((k) => k <= induction.lastRow)
        .map((k) => ({ row: String(k), cells: columns.map((_, offset) => cellAt(k, firstColumn + offset)) })),
      row: String(row),
      column,
      lastRow: String(induction.lastRow),
      allColumns: induction.columns,
      canBack: step > 0n,
      canNext: step <= cells,
      progress: {
        text: `${grouped(filled)} of ${grouped(cells)} cells filled`,
        fraction: Number(filled) / Number(cells) || 0,
      },
    };
  }

  private goToStep(step: bigint): TreeNode {
    this.step = clamp(step, 0n, this.cells + 1n);
    const { row, column } = this.cell;
    return (this.selected = new TreeNode(this.solved, this.induction.position(row, column)));
  }
}
