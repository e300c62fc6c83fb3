// AssemblyScript. Solves 128 small tournaments at once: bit i of every word belongs to tournament i.
// The arrays below take a little over 1 MiB.

const WORD: usize = 16;
const LANES: usize = 128;
const MOST_VERTICES: usize = 12;
/** A row has a word for each vertex, or for each Grundy value. */
const ROW: usize = MOST_VERTICES * WORD;
const HALF = 6;
const HALF_SUBSETS: usize = 1 << HALF;

/** Input: for each vertex, a 16-bit mask a lane of the later vertices it beats. */
const MASKS: usize = 0;
/** Output: a byte a lane, for the Grundy value, then the number of kings, then the top score. */
const RESULTS: usize = MASKS + MOST_VERTICES * LANES * 2;
const GRUNDY: usize = RESULTS;
const KINGS: usize = GRUNDY + LANES;
const TOP_SCORE: usize = KINGS + LANES;
const SCORE: usize = TOP_SCORE + LANES;
/** Row x, word y: x beats y. */
const ARCS: usize = SCORE + LANES;
/** Word x: x is a king of the subset at hand. */
const CROWNED: usize = ARCS + MOST_VERTICES * ROW;
/** For each subset of the low vertices, row x, word y: x beats y, or reaches it through that subset. */
const REACH_LOW: usize = CROWNED + ROW;
const REACH_HIGH: usize = REACH_LOW + HALF_SUBSETS * MOST_VERTICES * ROW;
/** Row S, word g: the subset S has Grundy value g. */
const VALUES: usize = REACH_HIGH + HALF_SUBSETS * MOST_VERTICES * ROW;

function arc(x: usize, y: usize): v128 {
  return v128.load(x * ROW + y * WORD, ARCS);
}

function transposeMasks(count: usize): void {
  for (let x: usize = 0; x < count; x++) {
    v128.store(x * ROW + x * WORD, i64x2(0, 0), ARCS);
    for (let y = x + 1; y < count; y++) {
      for (let byte: usize = 0; byte < WORD; byte++) {
        const wins = i16x8.bitmask(i16x8.shl(v128.load(x * LANES * 2 + byte * WORD, MASKS), 15 - i32(y)));
        store<u8>(x * ROW + y * WORD + byte, wins, ARCS);
        store<u8>(y * ROW + x * WORD + byte, ~wins, ARCS);
      }
    }
  }
}

/** Tabulates reach through every subset of the vertices `first` to `end` − 1. */
function tabulateReach(table: usize, first: usize, end: usize, count: usize): void {
  for (let subset: usize = 0; subset < 1 << (end - first); subset++) {
    const smaller = table + (subset & (subset - 1)) * MOST_VERTICES * ROW;
    const via = first + ctz(subset);
    for (let x: usize = 0; x < count; x++) {
      for (let y: usize = 0; y < count; y++) {
        const cell = x * ROW + y * WORD;
        let reach = arc(x, y);
        if (subset) reach = v128.or(v128.load(smaller + cell), v128.and(arc(x, via), arc(via, y)));
        v128.store(table + subset * MOST_VERTICES * ROW + cell, reach);
      }
    }
  }
}

/** Finds the subset's kings, and returns the lanes with more than one. */
function crown(subset: usize, split: usize): v128 {
  const low = (subset & ((1 << split) - 1)) * MOST_VERTICES * ROW;
  const high = (subset >> split) * MOST_VERTICES * ROW;
  let some = i64x2(0, 0);
  let several = i64x2(0, 0);
  for (let xs = subset; xs; xs &= xs - 1) {
    const lowRow = low + ctz(xs) * ROW;
    const highRow = high + ctz(xs) * ROW;
    let king = i64x2(-1, -1);
    for (let ys = subset ^ (xs & -xs); ys; ys &= ys - 1) {
      const y = ctz(ys) * WORD;
      king = v128.and(king, v128.or(v128.load(lowRow + y, REACH_LOW), v128.load(highRow + y, REACH_HIGH)));
    }
    v128.store(ctz(xs) * WORD, king, CROWNED);
    several = v128.or(several, v128.and(some, king));
    some = v128.or(some, king);
  }
  return several;
}

/** A subset of k vertices has a value below this. */
function valueBound(size: usize): usize {
  return max(size, 2) - 1;
}

function settle(subset: usize, playing: v128, onlyKings: bool): void {
  const anyVertex = i64x2.splat(onlyKings ? 0 : -1);
  const last = valueBound(popcnt(subset)) - 1;
  let unsettled = i64x2(-1, -1);
  for (let value: usize = 0; value < last; value++) {
    let reached = i64x2(0, 0);
    for (let xs = subset; xs; xs &= xs - 1) {
      const movable = v128.or(v128.load(ctz(xs) * WORD, CROWNED), anyVertex);
      reached = v128.or(
        reached,
        v128.and(movable, v128.load((subset ^ (xs & -xs)) * ROW + value * WORD, VALUES)),
      );
    }
    reached = v128.and(reached, playing);
    v128.store(subset * ROW + value * WORD, v128.andnot(unsettled, reached), VALUES);
    unsettled = v128.and(unsettled, reached);
  }
  v128.store(subset * ROW + last * WORD, unsettled, VALUES);
}

/** Adds `amount` to the byte of each lane whose bit is set in the word at `word`. */
function addToLanes(bytes: usize, word: usize, amount: i8): void {
  const spread = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  for (let part: usize = 0; part < LANES / WORD; part++) {
    const set = i8x16.eq(
      v128.and(i8x16.swizzle(i16x8.splat(load<i16>(word + 2 * part)), spread), bits),
      bits,
    );
    const at = bytes + part * WORD;
    v128.store(at, i8x16.add(v128.load(at), v128.and(set, i8x16.splat(amount))));
  }
}

function writeResults(count: usize): void {
  const whole = VALUES + ((1 << count) - 1) * ROW;
  memory.fill(RESULTS, 0, 3 * LANES);
  for (let value: usize = 1; value < valueBound(count); value++)
    addToLanes(GRUNDY, whole + value * WORD, i8(value));
  for (let x: usize = 0; x < count; x++) {
    addToLanes(KINGS, CROWNED + x * WORD, 1);
    memory.fill(SCORE, 0, LANES);
    for (let y: usize = 0; y < count; y++) addToLanes(SCORE, ARCS + x * ROW + y * WORD, 1);
    for (let at: usize = 0; at < LANES; at += WORD) {
      v128.store(at, i8x16.max_u(v128.load(at, TOP_SCORE), v128.load(at, SCORE)), TOP_SCORE);
    }
  }
}

/** The next larger number with as many bits set (Gosper's hack). */
function nextOfSameSize(subset: usize): usize {
  const carried = subset + (subset & -subset);
  return carried | (((subset ^ carried) >> 2) >> ctz(subset));
}

export function solve(count: usize, onlyKings: bool): void {
  const split = count / 2;
  transposeMasks(count);
  tabulateReach(REACH_LOW, 0, split, count);
  tabulateReach(REACH_HIGH, split, count, count);
  // Going by size keeps the length of every inner loop steady, so that the processor predicts it.
  for (let size: usize = 1; size <= count; size++) {
    for (let subset: usize = (1 << size) - 1; subset < 1 << count; subset = nextOfSameSize(subset)) {
      settle(subset, crown(subset, split), onlyKings);
    }
  }
  writeResults(count);
}
