/** A set of vertices, one bit each. A tournament may have 200, so this is a BigInt. */
export type VertexSet = bigint;

export const only = (vertex: number): VertexSet => 1n << BigInt(vertex);

export const has = (set: VertexSet, vertex: number): boolean => (set & only(vertex)) !== 0n;

export const without = (set: VertexSet, vertex: number): VertexSet => set & ~only(vertex);

export const isSingle = (set: VertexSet): boolean => set !== 0n && (set & (set - 1n)) === 0n;

export const setOf = (vertices: readonly number[]): VertexSet =>
  vertices.reduce((set, x) => set | only(x), 0n);

/** In increasing order. */
export function members(set: VertexSet): number[] {
  const found: number[] = [];
  for (let base = 0, rest = set; rest; base += 32, rest >>= 32n) {
    for (let word = Number(rest & 0xffffffffn); word; word &= word - 1) {
      found.push(base + 31 - Math.clz32(word & -word));
    }
  }
  return found;
}

export const sizeOf = (set: VertexSet): number => members(set).length;
