import { InputError } from '../base/errors';
import { isDefaultName } from '../base/words';
import { MAX_VERTICES } from './limits';
import { checkName, checkVertexCount } from './names';
import type { Settings } from './reading';
import { quote } from './text';

/** What a matrix, an arc list or a DOT file says, before it is taken as some game. */
export interface Graph {
  readonly names: readonly string[];
  /** n × n, row by row: "0" on the diagonal, "" where the file says nothing, `BARE_ARC` for an arc with no number. */
  readonly cells: readonly string[];
  /** Starts a message about a cell: "Line 3, column 2 (a → b): ". */
  placeOf(index: number): string;
  /** Whether "1.500" might mean 1500 in such a file. */
  readonly doubtPoints?: boolean;
  /** What the file says about the graph as a whole. */
  readonly attributes?: Settings;
}

export interface Arc {
  readonly from: string;
  readonly to: string;
  readonly cell: string;
  readonly line: number;
}

export interface DotEdge {
  readonly from: string;
  readonly to: string;
  readonly line: number;
  attributes: Settings;
}

/** A graph as DOT draws it, with defaults filled in, and labels as the text that they show. */
export interface DotGraph {
  readonly id?: string;
  /** In order of first mention. Nodes that are put on one rank have the same `rank`. */
  readonly nodes: Map<string, { readonly line: number; attributes: Settings }>;
  readonly edges: DotEdge[];
  attributes: Settings;
}

/** A graph that is given arc by arc. */
export interface ArcList {
  /** In order of first mention, each with its line. */
  readonly vertices: ReadonlyMap<string, number>;
  readonly arcs: readonly Arc[];
  /** Whether every vertex is given on its own, which fixes their order. */
  readonly isOrdered?: boolean;
  /** All that a DOT file says. */
  readonly drawing?: DotGraph;
  readonly attributes?: Settings;
}

/** The cell of the arc that runs the other way. */
export const opposite = (index: number, n: number): number => (index % n) * n + Math.floor(index / n);

/** v1, v2 … or 1, 2 … are put in order, so that the token starts on v1 however the arcs are listed. */
export function inNumberOrder(names: readonly string[]): readonly string[] {
  if (!names.every(isDefaultName) && !names.every((name) => /^\d+$/.test(name))) return names;
  const number = (name: string): number => Number(name.replace('v', ''));
  return names.toSorted((a, b) => number(a) - number(b));
}

function checkVertices(vertices: ArcList['vertices'], notes: string[]): void {
  if (vertices.size === 0) throw new InputError('The file holds no vertices.');
  const spellings = new Map<string, string>();
  for (const [index, [name, line]] of [...vertices].entries()) {
    checkName(name, `Line ${line}: `);
    checkVertexCount(index + 1, 1, MAX_VERTICES, `Line ${line}: `);
    const here = `${quote(name)} (line ${line})`;
    const other = spellings.get(name.toLowerCase());
    if (other && name.length > 1) notes.push(`${other} and ${here} are taken for different vertices.`);
    spellings.set(name.toLowerCase(), here);
  }
}

export function graphOf({ vertices, arcs, isOrdered, attributes }: ArcList, notes: string[]): Graph {
  checkVertices(vertices, notes);
  const names = isOrdered ? [...vertices.keys()] : inNumberOrder([...vertices.keys()]);
  const n = names.length;
  const indices = new Map(names.map((name, index) => [name, index]));
  const cells = Array.from({ length: n * n }, (_, index): string => (index % (n + 1) === 0 ? '0' : ''));
  const lines = new Uint32Array(n * n);
  const arcName = (index: number): string => `${names[Math.floor(index / n)]} → ${names[index % n]}`;
  for (const { from, to, cell, line } of arcs) {
    if (from === to) continue;
    const index = (indices.get(from) ?? 0) * n + (indices.get(to) ?? 0);
    if (lines[index])
      throw new InputError(
        `Line ${line}: the arc ${arcName(index)} was already given on line ${lines[index]}.`,
      );
    cells[index] = cell;
    lines[index] = line;
  }
  const loop = arcs.find(({ from, to }) => from === to);
  if (loop) notes.push(`Arcs from a vertex to itself, as on line ${loop.line}, are left out.`);
  const placeOf = (index: number): string =>
    lines[index] ? `Line ${lines[index]} (${arcName(index)}): ` : `${arcName(index)}: `;
  return { names, cells, placeOf, attributes };
}
