import { InputError } from '../../base/errors';
import { counted, defaultNames } from '../../base/words';
import { fitsDiagonal } from '../cell';
import { refuseMatchScore, type Graph } from '../graph';
import { MAX_VERTICES } from '../limits';
import { checkName, checkVertexCount, tidyName, unguardFormula } from '../names';
import { quote } from '../text';
import { withoutExtras } from './matrix-extras';
import { countsUp, findLayout, type Layout } from './matrix-layout';
import type { Row, Sheet } from './rows';

type Place = (row: Row, column: number) => string;

interface Label {
  readonly name: string;
  readonly place: string;
}

function checkLabels(labels: readonly Label[]): string[] {
  const seen = new Set<string>();
  for (const { name, place } of labels) {
    checkName(name, `${place}: `);
    if (seen.has(name)) throw new InputError(`${place}: the name ${quote(name)} is repeated.`);
    seen.add(name);
  }
  return [...seen];
}

/** "MUN" for "Manchester United". */
function abbreviates(short: string, name: string): boolean {
  const [letters, whole] = [short.toLowerCase().replace(/[\s.]/g, ''), name.toLowerCase()];
  let at = 0;
  return letters[0] === whole[0] && [...letters].every((letter) => (at = whole.indexOf(letter, at) + 1) > 0);
}

/** The column of each row's vertex. */
function matchColumns(names: readonly string[], columns: readonly Label[], findings: string[]): number[] {
  const headings = checkLabels(columns);
  const inOrder = names.map((_, index) => index);
  for (const fold of [(name: string) => name, (name: string) => name.toLowerCase().replace(/\s+/g, ' ')]) {
    const folded = headings.map(fold);
    const order = names.map((name) => folded.indexOf(fold(name)));
    if (order.includes(-1) || new Set(order).size < names.length) continue;
    if (order.some((column, row) => column !== row)) findings.push('Columns are matched to rows by name.');
    return order;
  }
  const fitsOwnRow = (heading: string, row: number): boolean =>
    heading === names[row] || (!names.includes(heading) && abbreviates(heading, names[row]));
  const stray = columns.find(({ name }) => !names.includes(name)) ?? columns[0];
  if (!countsUp(headings) && !headings.every(fitsOwnRow)) {
    throw new InputError(`${stray.place}: no row is named ${quote(stray.name)}.`);
  }
  findings.push('Columns are taken to be in the order of the rows.');
  return inOrder;
}

/** The names of the vertices, and the column of each. */
function readNames(
  { header, body, named }: Layout,
  place: Place,
  findings: string[],
): { names: string[]; order: number[] } {
  const n = body.length;
  const label = (row: Row, column: number): Label => ({
    name: tidyName(unguardFormula(row.cells[column])),
    place: place(row, column),
  });
  const rowNames = named ? checkLabels(body.map((row) => label(row, 0))) : undefined;
  const inOrder = body.map((_, index) => index);
  if (!header) {
    findings.push(
      named ? 'Names are in the first column.' : 'There are no names, so the vertices are v1, v2 and so on.',
    );
    return { names: rowNames ?? defaultNames(n), order: inOrder };
  }
  const all = header.cells.map((_, column) => label(header, column));
  const columns = all.slice(-n);
  const surplus = all
    .slice(0, -n)
    .slice(1)
    .some(({ name }) => rowNames?.includes(name) ?? true);
  if (columns.length < n || surplus || (columns[0].name === '' && all.length === n)) {
    const count = all.filter(({ name }, column) => column > 0 || rowNames?.includes(name)).length;
    throw new InputError(
      `Line ${header.line}: the header names ${counted(count, 'column')}, but there are ${counted(n, 'row')}.`,
    );
  }
  findings.push(`Names are on line ${header.line}${named ? ' and in the first column' : ''}.`);
  if (!rowNames) return { names: checkLabels(columns), order: inOrder };
  return { names: rowNames, order: matchColumns(rowNames, columns, findings) };
}

/** A square table whose cell in row i and column j is about the arc from i to j. */
export function readMatrix(sheet: Sheet, holdsRewards: boolean): Graph {
  const findings: string[] = [];
  const { rows, separator, columnNumber } = withoutExtras(sheet, findings);
  const layout = findLayout(rows, holdsRewards);
  const { header, body } = layout;
  const n = body.length;
  checkVertexCount(n, 1, MAX_VERTICES, `Line ${body[n - 1].line}: `);
  if (n < 2) throw new InputError(`Line ${body[0].line}: a matrix needs at least 2 rows.`);
  const top = header ?? body[0];
  if (top.line > sheet.rows[0].line) findings.push(`The table starts on line ${top.line}.`);

  const place: Place = (row, column) => `Line ${row.line}, column ${columnNumber(column)}`;
  const offset = layout.named ? 1 : 0;
  for (const row of body) {
    row.cells.forEach(
      (cell, column) => column < offset || refuseMatchScore(cell, () => `${place(row, column)}: `),
    );
  }
  const { names, order } = readNames(layout, place, findings);
  // Between spaces, a blank diagonal leaves no trace but that every row is a cell short.
  const skipsDiagonal =
    separator === ' ' && header !== undefined && layout.named && body.every((row) => row.cells.length === n);
  const columnOf = (i: number, j: number): number =>
    offset + order[j] - (skipsDiagonal && order[j] > order[i] ? 1 : 0);

  const cells: string[] = [];
  body.forEach((row, i) => {
    const found = row.cells.findLastIndex(Boolean) + 1 - offset;
    if (found > n || (found < n && separator === ' ' && !skipsDiagonal)) {
      throw new InputError(
        `Line ${row.line}: a table of ${n} rows needs ${n} cells in each; found ${found}.`,
      );
    }
    const diagonal = skipsDiagonal ? '' : (row.cells[columnOf(i, i)] ?? '');
    if (!fitsDiagonal(diagonal)) {
      throw new InputError(
        `${place(row, columnOf(i, i))}: ${quote(diagonal)} is on the diagonal, which must be blank, 0, a dash, x or *.`,
      );
    }
    for (let j = 0; j < n; j++) cells.push(i === j ? '0' : (row.cells[columnOf(i, j)] ?? ''));
  });
  const placeOf = (index: number): string => {
    const [i, j] = [Math.floor(index / n), index % n];
    return `${place(body[i], columnOf(i, j))} (${names[i]} → ${names[j]}): `;
  };
  return { names, cells, placeOf, findings };
}
