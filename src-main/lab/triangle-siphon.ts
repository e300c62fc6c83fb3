import { verticesFor } from '../formats/triangle';
import { BATCH_VERTICES } from '../games/thrones/table/batch';

const [LF, CR, ZERO] = [10, 13, 48];

/** By the length of a line, an array to parse it into, where that length is a small tournament's. */
const SCRATCH = Array.from({ length: (BATCH_VERTICES * (BATCH_VERTICES - 1)) / 2 + 1 }, (_, pairs) =>
  pairs > 0 && Number.isInteger(verticesFor(pairs)) ? new Uint32Array(verticesFor(pairs)) : undefined,
);

/** The bits for later vertices only, in an array that is reused. Undefined unless the line is just a small triangle. */
function parsePlain(bytes: Uint8Array, start: number, lineFeed: number): Uint32Array | undefined {
  const beats = SCRATCH[lineFeed - start - Number(bytes[lineFeed - 1] === CR)];
  if (!beats) return undefined;
  let seen = 0;
  for (let x = 0, at = start; x < beats.length; x++) {
    let beaten = 0;
    for (let y = x + 1; y < beats.length; y++) {
      const digit = bytes[at++] ^ ZERO;
      seen |= digit;
      beaten |= digit << y;
    }
    beats[x] = beaten;
  }
  return seen > 1 ? undefined : beats;
}

/** Hands the chunk's plain lines to `take`, and returns the rest with a blank line in place of each. */
function siphonChunk(chunk: Uint8Array, take: (beats: Uint32Array) => void): Uint8Array {
  // The first line may have begun in the chunk before.
  let start = chunk.indexOf(LF) + 1;
  let kept = start;
  for (let end = chunk.indexOf(LF, start); end >= 0; end = chunk.indexOf(LF, start)) {
    const beats = parsePlain(chunk, start, end);
    if (!beats) break;
    take(beats);
    chunk[kept++] = LF;
    start = end + 1;
  }
  return chunk.copyWithin(kept, start).subarray(0, kept + chunk.length - start);
}

/**
 * A short cut for streams of millions of small upper triangles, which spares making a string and a tournament of each.
 *
 * It stands in front of the ordinary reader, which finds the format from untouched chunks. Once `take` is set, plain
 * lines go there instead. Everything else still reaches the reader, under its own line number. Chunks are overwritten.
 */
export class TriangleSiphon {
  take?: (beats: Uint32Array) => void;
  /** Set when the input ends without a byte. */
  wasEmpty = false;

  *filter(chunks: Iterable<Uint8Array>): Generator<Uint8Array, undefined> {
    let startsPlainly: boolean | undefined;
    for (const chunk of chunks) {
      startsPlainly ??= parsePlain(chunk, 0, chunk.indexOf(LF)) !== undefined;
      yield startsPlainly && this.take ? siphonChunk(chunk, this.take) : chunk;
    }
    this.wasEmpty = startsPlainly === undefined;
  }
}
