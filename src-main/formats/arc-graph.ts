import { InputError } from '../base/errors';
import { isDefaultName } from '../base/words';
import { fitsDiagonal } from './cell';
import type { Graph } from './graph';
import { MAX_VERTICES } from './limits';
import { checkName, checkVertexCount } from './names';
import { quote } from './text';

interface Arc {
  readonly from: number;
  readonly to: number;
  readonly cell: string;
  readonly line: number;
}

/** Collects a graph that is given arc by arc. Vertices keep the order of their first mention. */
export class ArcGraph {
  private readonly indices = new Map<string, number>();
  private readonly arcs: Arc[] = [];
  private declared = 0;

  /** A vertex that is given on its own, and not as the end of an arc. */
  declareVertex(name: string, line: number): void {
    if (!this.indices.has(name)) this.declared++;
    this.addVertex(name, line);
  }

  addVertex(name: string, line: number): number {
    const known = this.indices.get(name);
    if (known !== undefined) return known;
    checkName(name, `Line ${line}: `);
    checkVertexCount(this.indices.size + 1, 1, MAX_VERTICES, `Line ${line}: `);
    this.indices.set(name, this.indices.size);
    return this.indices.size - 1;
  }

  addArc(from: string, to: string, cell: string, line: number): void {
    const arc = { from: this.addVertex(from, line), to: this.addVertex(to, line), cell, line };
    if (from !== to) this.arcs.push(arc);
    else if (!fitsDiagonal(cell)) throw new InputError(`Line ${line}: ${quote(from)} has an arc to itself.`);
    if (this.arcs.length > this.indices.size ** 2) this.finish([]);
  }

  /** Throws if an arc is repeated, which is certain once there are more arcs than pairs. */
  finish(findings: readonly string[]): Graph {
    const mentioned = [...this.indices.keys()];
    if (mentioned.length === 0) throw new InputError('The file holds no vertices.');
    const names = this.declared === mentioned.length ? mentioned : inNumberOrder(mentioned);
    const rank = mentioned.map((name) => names.indexOf(name));
    const n = names.length;
    const cells = Array.from({ length: n * n }, (_, index): string => (index % (n + 1) === 0 ? '0' : ''));
    const lines = new Uint32Array(n * n);
    const arcName = (index: number): string => `${names[Math.floor(index / n)]} → ${names[index % n]}`;
    for (const { from, to, cell, line } of this.arcs) {
      const index = rank[from] * n + rank[to];
      if (lines[index]) {
        throw new InputError(
          `Line ${line}: the arc ${arcName(index)} was already given on line ${lines[index]}.`,
        );
      }
      cells[index] = cell;
      lines[index] = line;
    }
    const placeOf = (index: number): string =>
      lines[index] ? `Line ${lines[index]} (${arcName(index)}): ` : `${arcName(index)}: `;
    return { names, cells, placeOf, findings };
  }
}

/** v1, v2 … or 1, 2 … are put in order, so that the token starts on v1 however the arcs are listed. */
function inNumberOrder(names: readonly string[]): readonly string[] {
  if (!names.every(isDefaultName) && !names.every((name) => /^\d+$/.test(name))) return names;
  const number = (name: string): number => Number(name.replace('v', ''));
  return names.toSorted((a, b) => number(a) - number(b));
}
