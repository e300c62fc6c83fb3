// AssemblyScript. Fills one plane of the Thrones table: a bit for each subset, set where it has a given Grundy value.
//
// Of a subset's bits, the lowest 7 choose a lane in a 128-bit word, the next 7 a word in a block, and the rest the
// block. "x is not a king" and "the game is over" are each a union of conditions "the subset contains A and avoids B".
// A block drops the conditions that its own bits rule out. Each of the others strikes some lanes out of some words.

const WORD: usize = 16;
const LANE_VERTICES = 7;
const BLOCK_VERTICES = 14;
const LARGEST_BLOCK: usize = WORD << usize(BLOCK_VERTICES - LANE_VERTICES);
/** Arrays of a word per word of the block. The padding spreads them over the cache's sets. */
const ARRAY: usize = LARGEST_BLOCK + 64;

// A condition: the lanes where it holds; then, for the block number and for the word's offset, the bits it fixes.
const BLOCK_CARES: usize = 16;
const BLOCK_NEEDS: usize = 20;
const WORD_FREE: usize = 24;
const WORD_NEEDS: usize = 28;
const CONDITION: usize = 32;

// A thread's seat: 64 KiB of scratch memory that starts with the tournament, a 32-bit mask for each vertex.
/** Where the conditions on each vertex start, then those that end the game, then the end of those. */
const GROUPS: usize = 128;
/** The subsets that may still take this plane's value. */
const OPEN: usize = 512;
/** The subsets that have no value in an earlier plane. */
const UNSETTLED: usize = OPEN + ARRAY;
/** The subsets where the game goes on. */
const PLAYING: usize = UNSETTLED + ARRAY;
const OPTIONS: usize = PLAYING + ARRAY;
/** For each vertex inside the block, the subsets from which it may be deleted. */
const MOVABLE: usize = OPTIONS + ARRAY;
const CONDITIONS: usize = MOVABLE + ARRAY * BLOCK_VERTICES;

let seat: usize = 0;
let planes: usize = 0;
let planeBytes: usize = 0;
let blockBytes: usize = 0;
let vertices = 0;

function lanesWith(vertex: i32): v128 {
  if (vertex === 6) return i64x2(0, -1);
  // All ones over 2^(2^vertex) + 1 is a pattern of 2^vertex ones and as many zeros.
  const run: u64 = 1 << u64(vertex);
  return i64x2.splat(~(u64.MAX_VALUE / ((u64(1) << run) + 1)));
}

function addCondition(at: usize, needs: u32, avoids: u32): usize {
  const cares = needs | avoids;
  let lanes = i64x2(-1, -1);
  for (let rest = cares & 127; rest; rest &= rest - 1) {
    const holding = lanesWith(ctz(rest));
    lanes = needs & rest & -rest ? v128.and(lanes, holding) : v128.andnot(lanes, holding);
  }
  const offsets = u32(blockBytes - WORD);
  v128.store(at, lanes);
  store<u32>(at, cares >> BLOCK_VERTICES, BLOCK_CARES);
  store<u32>(at, needs >> BLOCK_VERTICES, BLOCK_NEEDS);
  store<u32>(at, (~cares >> 3) & offsets, WORD_FREE);
  store<u32>(at, (needs >> 3) & offsets, WORD_NEEDS);
  return at + CONDITION;
}

function beatenBy(vertex: i32): u32 {
  return load<u32>(seat + 4 * vertex);
}

function conquerorsOf(vertex: i32): u32 {
  return (u32.MAX_VALUE >> (32 - vertices)) & ~beatenBy(vertex) & ~(1 << vertex);
}

export function prepare(seatAt: usize, planesAt: usize, count: i32, onlyKings: bool): void {
  seat = seatAt;
  planes = planesAt;
  vertices = count;
  planeBytes = WORD << usize(max(count - LANE_VERTICES, 0));
  blockBytes = min(planeBytes, LARGEST_BLOCK);
  let at = seat + CONDITIONS;
  for (let x = 0; x < count; x++) {
    store<usize>(seat + 4 * x, at, GROUPS);
    // x is no king when some y beats it, and nothing is left that x beats and that beats y.
    for (let rest = onlyKings ? conquerorsOf(x) : 0; rest; rest &= rest - 1) {
      const y = i32(ctz(rest));
      at = addCondition(at, (1 << x) | (1 << y), beatenBy(x) & conquerorsOf(y));
    }
  }
  store<usize>(seat + 4 * count, at, GROUPS);
  for (let x = 0; x < count; x++) at = addCondition(at, 1 << x, conquerorsOf(x));
  // A tournament too small to fill a word leaves lanes spare. They count as finished games.
  for (let x = count; x < LANE_VERTICES; x++) at = addCondition(at, 1 << x, 0);
  store<usize>(seat + 4 * count, at, GROUPS + 4);
}

function fill(array: usize, word: v128): void {
  for (let at = array, end = array + blockBytes; at < end; at += WORD) v128.store(at, word);
}

/** Clears from `array` the subsets of the block that meet a condition of the group. */
function strike(array: usize, group: i32, block: u32): void {
  const end = load<usize>(seat + 4 * group, GROUPS + 4);
  for (let at = load<usize>(seat + 4 * group, GROUPS); at < end; at += CONDITION) {
    if ((block & load<u32>(at, BLOCK_CARES)) !== load<u32>(at, BLOCK_NEEDS)) continue;
    const lanes = v128.load(at);
    const free = load<usize>(at, WORD_FREE);
    const first = array + load<usize>(at, WORD_NEEDS);
    let offset: usize = 0;
    do {
      v128.store(first + offset, v128.andnot(v128.load(first + offset), lanes));
      offset = (offset - free) & free;
    } while (offset);
  }
}

/** Opens the subsets that no earlier plane holds, and tells whether there are any. */
function openUnsettled(value: i32, block: u32): bool {
  const scratch = seat;
  const stride = planeBytes;
  const first = planes + block * blockBytes;
  let any = i64x2(0, 0);
  for (let word: usize = 0, end = blockBytes; word < end; word += WORD) {
    let open = i64x2(-1, -1);
    for (let earlier = 0; earlier < value; earlier++)
      open = v128.andnot(open, v128.load(first + earlier * stride + word));
    v128.store(scratch + word, open, OPEN);
    v128.store(scratch + word, open, UNSETTLED);
    any = v128.or(any, open);
  }
  return v128.any_true(any);
}

/** Closes the subsets that reach this value by a move to an earlier block. */
function closeByOuterMoves(target: usize, block: u32): void {
  const scratch = seat;
  const bytes = blockBytes;
  for (let rest = block; rest; rest &= rest - 1) {
    const source = target - (rest & -rest) * bytes;
    for (let word: usize = 0; word < bytes; word += WORD)
      v128.store(scratch + word, v128.load(source + word), OPTIONS);
    strike(scratch + OPTIONS, BLOCK_VERTICES + ctz(rest), block);
    for (let at = scratch, end = scratch + bytes; at < end; at += WORD) {
      v128.store(at, v128.andnot(v128.load(at, OPEN), v128.load(at, OPTIONS)), OPEN);
    }
  }
}

/** The lanes of a word with a move to one of the lanes `found`. `at` is the seat plus the word's offset. */
function reachingLanes(found: v128, at: usize): v128 {
  const by0 = v128.and(i64x2.shl(found, 1), v128.load(at, MOVABLE));
  const by1 = v128.and(i64x2.shl(found, 2), v128.load(at, MOVABLE + ARRAY));
  const by2 = v128.and(i64x2.shl(found, 4), v128.load(at, MOVABLE + 2 * ARRAY));
  const by3 = v128.and(i64x2.shl(found, 8), v128.load(at, MOVABLE + 3 * ARRAY));
  const by4 = v128.and(i64x2.shl(found, 16), v128.load(at, MOVABLE + 4 * ARRAY));
  const by5 = v128.and(i64x2.shl(found, 32), v128.load(at, MOVABLE + 5 * ARRAY));
  const by6 = v128.and(v128.shuffle<u64>(found, found, 0, 0), v128.load(at, MOVABLE + 6 * ARRAY));
  return v128.or(v128.or(v128.or(by0, by1), v128.or(by2, by3)), v128.or(v128.or(by4, by5), by6));
}

/** Settles the block's words in order, and tells whether any subset is left for a later plane. */
function settleWords(target: usize): bool {
  const scratch = seat;
  let left = i64x2(0, 0);
  for (let word: usize = 0, end = blockBytes; word < end; word += WORD) {
    const at = scratch + word;
    let open = v128.load(at, OPEN);
    for (let rest = word; rest; rest &= rest - 1) {
      const movable = v128.load(at + (ctz(rest) + 3) * ARRAY, MOVABLE);
      open = v128.andnot(open, v128.and(movable, v128.load(target + word - (rest & -rest))));
    }
    // Moves within the word form no cycle, so this reaches its one fixed point, mostly in a round or two.
    const over = v128.not(v128.load(at, PLAYING));
    let found = v128.or(open, over);
    let changed: v128;
    do {
      const next = v128.or(v128.andnot(open, inline.always(reachingLanes(found, at))), over);
      changed = v128.xor(next, found);
      found = next;
    } while (v128.any_true(changed));
    v128.store(target + word, found);
    left = v128.or(left, v128.andnot(v128.load(at, UNSETTLED), found));
  }
  return v128.any_true(left);
}

function fillBlock(value: i32, block: u32): bool {
  const target = planes + value * planeBytes + block * blockBytes;
  if (!openUnsettled(value, block)) {
    fill(target, i64x2(0, 0));
    return false;
  }
  closeByOuterMoves(target, block);
  fill(seat + PLAYING, i64x2(-1, -1));
  // A finished game has value 0, so later planes never open one.
  if (value === 0) strike(seat + PLAYING, vertices, block);
  for (let x = 0; x < min(max(vertices, LANE_VERTICES), BLOCK_VERTICES); x++) {
    const movable = seat + MOVABLE + x * ARRAY;
    fill(movable, x < LANE_VERTICES ? lanesWith(x) : i64x2(-1, -1));
    if (x < vertices) strike(movable, x, block);
  }
  return settleWords(target);
}

/**
 * Fills the plane of `value` for the subsets whose bits from `chunkVertices` up spell `chunk`. Earlier planes, and the
 * chunks with one bit fewer, must be complete. Tells whether any of those subsets has a larger value.
 */
export function fillChunk(value: i32, chunk: u32, chunkVertices: i32): bool {
  const blocks: u32 = 1 << max(chunkVertices - BLOCK_VERTICES, 0);
  let left = false;
  for (let block = chunk * blocks; block < (chunk + 1) * blocks; block++) {
    if (fillBlock(value, block)) left = true;
  }
  return left;
}
