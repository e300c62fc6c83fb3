import { verticesFor } from '../formats/triangle';
import { BATCH_VERTICES } from '../solver/batch';

const LF = 10;
const CR = 13;
const FOUR_ZEROS = 0x30303030;
const LOW_BITS = 0x01010101;
/** Multiplying by this moves the low bits of four bytes to the top four bits. */
const GATHER = 0x10204080;

/** By the length of a line, an array to parse it into, where that length is a small tournament's. */
const SCRATCH = Array.from({ length: (BATCH_VERTICES * (BATCH_VERTICES - 1)) / 2 + 1 }, (_, pairs) =>
  pairs > 0 && Number.isInteger(verticesFor(pairs)) ? new Uint32Array(verticesFor(pairs)) : undefined,
);

/** The bits for later vertices only, in an array that is reused. Undefined unless the line is just a small triangle. */
function parsePlain(bytes: DataView, start: number, lineFeed: number): Uint32Array | undefined {
  // Digits are read four at a time, which may reach a little past the line.
  if (lineFeed <= start || lineFeed + 3 > bytes.byteLength) return undefined;
  const end = lineFeed - Number(bytes.getUint8(lineFeed - 1) === CR);
  const beats = SCRATCH[end - start];
  if (!beats) return undefined;
  let seen = 0;
  let bits = 0;
  let held = 0;
  for (let x = 0, at = start; x < beats.length; x++) {
    const later = beats.length - 1 - x;
    for (; held < later; held += 4, at += 4) {
      const digits = bytes.getInt32(at, true) ^ FOUR_ZEROS;
      const onLine = end - at >= 4 ? digits : digits & ((1 << (8 * (end - at))) - 1);
      seen |= onLine;
      bits |= (Math.imul(onLine, GATHER) >>> 28) << held;
    }
    beats[x] = (bits & ((1 << later) - 1)) << (x + 1);
    bits >>>= later;
    held -= later;
  }
  return seen & ~LOW_BITS ? undefined : beats;
}

const viewOf = (chunk: Uint8Array): DataView => new DataView(chunk.buffer, chunk.byteOffset, chunk.length);

/** Hands the chunk's plain lines to `take`, and returns the rest with a blank line in place of each. */
function takePlainLines(chunk: Uint8Array, take: (beats: Uint32Array) => void): Uint8Array {
  const bytes = viewOf(chunk);
  // The first line may have begun in the chunk before.
  let start = chunk.indexOf(LF) + 1;
  let kept = start;
  for (let length = 0; ; start += length + 1) {
    // Most lines are as long as the last. A wrong guess takes in a line feed, which fails to parse.
    if (chunk[start + length] !== LF) length = chunk.indexOf(LF, start) - start;
    const beats = parsePlain(bytes, start, start + length);
    if (!beats) break;
    take(beats);
    chunk[kept++] = LF;
  }
  return chunk.copyWithin(kept, start).subarray(0, kept + chunk.length - start);
}

/**
 * A short cut for streams of millions of small upper triangles, which spares making a string and a tournament of each.
 *
 * It stands in front of the ordinary reader, which finds the format from untouched chunks. Once `take` is set, plain
 * lines go there instead. Everything else still reaches the reader, under its own line number. Chunks are overwritten.
 */
export class TriangleStream {
  take?: (beats: Uint32Array) => void;
  /** Set when the input ends without a byte. */
  wasEmpty = false;

  *filter(chunks: Iterable<Uint8Array>): Generator<Uint8Array, undefined> {
    let startsPlainly: boolean | undefined;
    for (const chunk of chunks) {
      startsPlainly ??= parsePlain(viewOf(chunk), 0, chunk.indexOf(LF)) !== undefined;
      yield startsPlainly && this.take ? takePlainLines(chunk, this.take) : chunk;
    }
    this.wasEmpty = startsPlainly === undefined;
  }
}
