import { LIMITS } from '../spec';

/**
 * The value of every subset of a tournament's vertices, as bit planes: plane g marks the subsets of Grundy value g.
 * It can cross threads, and be read while later planes are being filled.
 */
export interface ThronesTable {
  readonly vertices: number;
  /** A header, whose first word counts the complete planes, and then the planes. */
  readonly words: Int32Array;
}

/** A cache line, so that the planes stay aligned. */
export const HEADER_WORDS = 16;
/** Scratch memory for one thread of the kernel. The seats come before the table. */
export const SEAT_BYTES = 65536;
export const SEATS = 64;

/** A plane is at least one 128-bit word. */
export function planeWords(vertices: number): number {
  return 1 << Math.max(vertices - 5, 2);
}

const bytesFor = (vertices: number, planes: number): number =>
  SEATS * SEAT_BYTES + 4 * (HEADER_WORDS + planes * planeWords(vertices));

/** Two vertices have value 0, and one more adds at most 1. Past the limit, a table gets the planes that fit the same memory. */
export function mostPlanes(vertices: number): number {
  const excess = vertices - LIMITS.grundyVertices;
  return Math.max(excess > 0 ? (LIMITS.grundyVertices - 1) >> excess : vertices - 1, 1);
}

/** The most memory that solving can take. */
export function tableBytes(vertices: number, grundy: boolean): number {
  return bytesFor(vertices, grundy ? mostPlanes(vertices) : 1);
}

/** The memory that a finished table holds. Planes that no value needed were never written, so they take none. */
export const filledBytes = ({ vertices, words }: ThronesTable): number => bytesFor(vertices, words[0]);

function hasValue({ vertices, words }: ThronesTable, subset: number, value: number): boolean {
  return ((words[HEADER_WORDS + value * planeWords(vertices) + (subset >>> 5)] >>> subset) & 1) === 1;
}

export function moverLoses(table: ThronesTable, subset: number): boolean {
  return hasValue(table, subset, 0);
}

/** Undefined until the plane that holds the subset is complete. */
export function grundyAt(table: ThronesTable, subset: number): number | undefined {
  const complete = Atomics.load(table.words, 0);
  for (let value = 0; value < complete; value++) if (hasValue(table, subset, value)) return value;
  return undefined;
}
