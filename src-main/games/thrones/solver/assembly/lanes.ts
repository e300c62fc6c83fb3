// AssemblyScript. Solves 128 small tournaments at once: bit i of every word belongs to tournament i.
// The arrays below take a little over 1 MiB.

const WORD: usize = 16;
const LANES: usize = 128;
const MOST_VERTICES: usize = 12;
/** A row has a word for each vertex, or for each Grundy value. */
const ROW: usize = MOST_VERTICES * WORD;
const SQUARE: usize = MOST_VERTICES * ROW;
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
const CROWNED: usize = ARCS + SQUARE;
/** For each subset of the low vertices, row x, word y: x beats y, or reaches it through that subset. */
const REACH_LOW: usize = CROWNED + ROW;
const REACH_HIGH: usize = REACH_LOW + HALF_SUBSETS * SQUARE;
/** Row S, word g: the subset S has Grundy value g. */
const VALUES: usize = REACH_HIGH + HALF_SUBSETS * SQUARE;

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
  memory.copy(table, ARCS, SQUARE);
  for (let subset: usize = 1; subset < 1 << (end - first); subset++) {
    const via = first + ctz(subset);
    for (let x: usize = 0; x < count; x++) {
      const firstStep = v128.load(x * ROW + via * WORD, ARCS);
      const without = table + (subset & (subset - 1)) * SQUARE + x * ROW;
      const row = table + subset * SQUARE + x * ROW;
      for (let y: usize = 0; y < count * WORD; y += WORD) {
        v128.store(
          row + y,
          v128.or(v128.load(without + y), v128.and(firstStep, v128.load(via * ROW + y, ARCS))),
        );
      }
    }
  }
}

/** Finds the subset's kings, and returns the lanes with more than one. */
function crown(subset: usize, split: usize): v128 {
  const low = (subset & ((1 << split) - 1)) * SQUARE;
  const high = (subset >> split) * SQUARE;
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

/** Gives a value to the lanes of `unsettled` with no move to it, and returns the others. */
function assign(at: usize, unsettled: v128, reached: v128): v128 {
  v128.store(at, v128.andnot(unsettled, reached), VALUES);
  return v128.and(unsettled, reached);
}

/** Finds the subset's value in each lane, trying four values at a time. */
function settle(subset: usize, playing: v128, onlyKings: bool): void {
  const anyVertex = i64x2.splat(onlyKings ? 0 : -1);
  let unsettled = i64x2(-1, -1);
  for (let values: usize = 0; values < ROW; values += 4 * WORD) {
    let first = i64x2(0, 0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let xs = v128.any_true(unsettled) ? subset : 0; xs; xs &= xs - 1) {
      const movable = v128.or(v128.load(ctz(xs) * WORD, CROWNED), anyVertex);
      const option = (subset ^ (xs & -xs)) * ROW + values;
      first = v128.or(first, v128.and(movable, v128.load(option, VALUES)));
      second = v128.or(second, v128.and(movable, v128.load(option, VALUES + WORD)));
      third = v128.or(third, v128.and(movable, v128.load(option, VALUES + 2 * WORD)));
      fourth = v128.or(fourth, v128.and(movable, v128.load(option, VALUES + 3 * WORD)));
    }
    const at = subset * ROW + values;
    unsettled = inline.always(assign(at, unsettled, v128.and(first, playing)));
    unsettled = inline.always(assign(at + WORD, unsettled, second));
    unsettled = inline.always(assign(at + 2 * WORD, unsettled, third));
    unsettled = inline.always(assign(at + 3 * WORD, unsettled, fourth));
  }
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
  for (let value: usize = 1; value < count; value++) addToLanes(GRUNDY, whole + value * WORD, i8(value));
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
