import { InputError } from '../../base/errors';
import { defaultNames } from '../../base/words';
import { isPlaceholder } from '../cell';
import type { Graph } from '../graph';
import { MAX_VERTICES } from '../limits';
import { checkName, checkVertexCount } from '../names';
import { Undecided } from '../reading';
import { quote } from '../text';
import { blockName, hasEvenDiagonal, type Block } from './block';
import { countsUp, folded, holdsValues, nameIn, noteOmissions } from './cells';
import { isTotal } from './headings';
import type { Row, Sheet } from './sheet';

const placeIn = ({ line }: Row, column: number): string => `Line ${line}, column ${column + 1}`;

function checkedNames(places: readonly (readonly [Row, number])[]): string[] {
  const seen = new Set<string>();
  for (const [row, column] of places) {
    const name = nameIn(row.cells[column]);
    checkName(name, `${placeIn(row, column)}: `);
    if (seen.has(name)) throw new InputError(`${placeIn(row, column)}: the name ${quote(name)} is repeated.`);
    seen.add(name);
  }
  return [...seen];
}

function namesOf(block: Block, isChosen: boolean, notes: string[]): string[] {
  const { body, columns, header, nameColumn } = block;
  if (nameColumn === undefined) {
    if (header) return checkedNames(columns.map((column) => [header, column]));
    notes.push('There are no names, so the vertices are v1, v2 and so on.');
    return defaultNames(body.length);
  }
  const names = checkedNames(body.map((row) => [row, nameColumn]));
  const headings = columns.map((column) => nameIn(header?.cells[column]));
  const odd = headings.findIndex((heading, i) => folded(heading) !== folded(names[i]));
  if (!header || odd < 0 || countsUp(headings)) return names;
  const isShuffled = headings.some((heading, i) => heading !== names[i] && names.includes(heading));
  if (!isChosen && (isShuffled || !hasEvenDiagonal(block))) {
    const stray = headings.findIndex((heading) => !names.includes(heading));
    const at = stray < 0 ? odd : stray;
    throw new Undecided(`${placeIn(header, columns[at])}: no row is named ${quote(headings[at])}.`, 'block');
  }
  notes.push(
    `Columns are taken in the order of the rows, so ${quote(headings[odd])} is ${quote(names[odd])}.`,
  );
  return names;
}

/** More values under or beside the block are another table, and nothing tells which one is meant. */
export function checkAlone({ rows }: Sheet, block: Block): void {
  const { body, header, columns, nameColumn } = block;
  const own = new Set(body);
  const isTable = (row?: Row): boolean =>
    !!row &&
    !own.has(row) &&
    row.line !== header?.line &&
    row.cells.length > (row.line > body[0].line ? 1 : 2) &&
    holdsValues(row) &&
    !isTotal(row.cells.find(Boolean));
  const below = rows.find((row, index) => isTable(row) && isTable(rows[index + 1]));
  const headings = new Set(columns.map((column) => header?.cells[column]));
  const beside = header?.cells.filter((cell, column) => column !== nameColumn && headings.has(cell)) ?? [];
  if (!below && beside.length < columns.length + 2) return;
  const other = below ? `from line ${below.line}` : 'beside it';
  throw new Undecided(
    `This holds two tables or more: one at ${blockName(block)}, and another ${other}.`,
    'block',
  );
}

/** A square table whose cell in row i and column j is about the arc from i to j, or else from j to i. */
export function readMatrix(
  sheet: Sheet,
  block: Block & { readonly isTransposed: boolean },
  isChosen: boolean,
  notes: string[],
): Graph {
  const { body, columns, header, nameColumn, isTransposed } = block;
  const n = body.length;
  checkVertexCount(n, 1, MAX_VERTICES, `Line ${body[n - 1].line}: `);
  const names = namesOf(block, isChosen, notes);
  noteOmissions(sheet.rows, { header, body, columns: [...columns, nameColumn] }, notes);
  // Between spaces a blank leaves no trace, so only a blank diagonal or a blank upper half can be placed.
  const left = Math.min(...columns);
  const end = Math.max(...columns) + 1;
  const lacks = ({ cells }: Row): number => (sheet.separator === ' ' ? end - cells.length : 0);
  const skipsDiagonal = !!header && nameColumn !== undefined && body.every((row) => lacks(row) === 1);
  const short = body.find((row) => lacks(row) > 0);
  if (short && !skipsDiagonal && !body.every((row, i) => lacks(row) === n - 1 - i))
    throw new InputError(
      `Line ${short.line}: a table of ${n} rows needs ${n} cells in each; found ${short.cells.length - left}.`,
    );

  const columnOf = (i: number, j: number): number =>
    columns[j] - (skipsDiagonal && columns[j] > columns[i] ? 1 : 0);
  const diagonal = body.map(({ cells }, i) => (skipsDiagonal ? '' : (cells[columns[i]] ?? '')));
  const stray = diagonal.find((cell) => !isPlaceholder(cell) && !/^[0.,]+(e\+00)?$/.test(cell));
  if (stray) notes.push(`The diagonal, which holds ${quote(stray)}, is not used.`);
  const cells: string[] = [];
  const cellAt = (i: number, j: number): string => (i === j ? '0' : (body[i].cells[columnOf(i, j)] ?? ''));
  for (let i = 0; i < n; i++)
    for (let j = 0; j < n; j++) cells.push(isTransposed ? cellAt(j, i) : cellAt(i, j));
  const placeOf = (index: number): string => {
    const from = Math.floor(index / n);
    const to = index % n;
    const [i, j] = isTransposed ? [to, from] : [from, to];
    return `${placeIn(body[i], columnOf(i, j))} (${names[from]} → ${names[to]}): `;
  };
  return { names, cells, placeOf };
}
