import binary from 'virtual:kernel/planes';
import { RULE_SETS, type RuleSet } from '../spec';
import { HEADER_WORDS, SEAT_BYTES, SEATS } from './subset-table';

/** See assembly/planes.ts. */
type Exports = {
  prepare(seatAt: number, planesAt: number, vertices: number, onlyKings: boolean): void;
  fillChunk(value: number, chunk: number, chunkVertices: number): number;
};

const TABLE_AT = SEATS * SEAT_BYTES;
let compiled: WebAssembly.Module | undefined;

/** One thread's hold on a table's memory. No two threads may share a seat. */
export class Kernel {
  /** The table's header and planes. */
  readonly words: Int32Array;
  private readonly beats: Uint32Array;
  private readonly exports: Exports;

  constructor(
    readonly memory: WebAssembly.Memory,
    seat: number,
  ) {
    compiled ??= new WebAssembly.Module(binary);
    this.exports = new WebAssembly.Instance(compiled, { env: { memory } }).exports as Exports;
    this.words = new Int32Array(memory.buffer, TABLE_AT);
    this.beats = new Uint32Array(memory.buffer, seat * SEAT_BYTES, 32);
  }

  load(beats: Uint32Array, rules: RuleSet): void {
    this.beats.set(beats);
    this.exports.prepare(
      this.beats.byteOffset,
      TABLE_AT + 4 * HEADER_WORDS,
      beats.length,
      RULE_SETS[rules].onlyKings,
    );
  }

  /** Marks the chunk's subsets of Grundy value `value`, and tells whether any has a larger one. */
  fillChunk(value: number, chunk: number, chunkVertices: number): boolean {
    return this.exports.fillChunk(value, chunk, chunkVertices) !== 0;
  }
}
