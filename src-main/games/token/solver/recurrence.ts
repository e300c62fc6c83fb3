// The step V(k, i) = max over j ≠ i of w(i, j) − V(k − 1, j), without looking at most arcs.
//
// It tries the move to the vertex of lowest value, then the others by falling reward. None of those has a value below
// the second lowest, so it stops at the first reward too small to win even then. Only when the shortlist runs out does
// it scan the whole row.
import type { Rewards } from '../spec';
import { cellOf, toBigInts, type Row } from './row';

const SHORTLIST = 24;
/** About how much longer an arc takes in BigInt than in doubles. */
const BIGINT_EFFORT = 12;
/** What a vertex costs before any arc is tried, with keeping and searching its values, in arcs. */
const VERTEX_EFFORT = 40;

/** For each vertex, the targets of its `length` largest rewards, largest first. */
function shortlists(rewards: Rewards['scaled'], vertices: number, length: number): Uint16Array {
  const targets = new Uint16Array(vertices * length);
  for (let i = 0; i < vertices; i++) {
    const list = targets.subarray(i * length, (i + 1) * length);
    const row = i * vertices;
    let filled = 0;
    for (let j = 0; j < vertices; j++) {
      const reward = rewards[row + j];
      if (j === i || (filled === length && reward <= rewards[row + list[length - 1]])) continue;
      let at = filled < length ? filled++ : length - 1;
      for (; at > 0 && rewards[row + list[at - 1]] < reward; at--) list[at] = list[at - 1];
      list[at] = j;
    }
  }
  return targets;
}

function twoLowest(row: Row): [number, number] {
  let [lowest, second] = row[0] <= row[1] ? [0, 1] : [1, 0];
  for (let j = 2; j < row.length; j++) {
    if (row[j] >= row[second]) continue;
    if (row[j] < row[lowest]) [lowest, second] = [j, lowest];
    else second = j;
  }
  return [lowest, second];
}

function magnitude(cells: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < cells.length; i++) if (Math.abs(cells[i]) > largest) largest = Math.abs(cells[i]);
  return largest;
}

export class Recurrence {
  /** The work done so far, in arcs looked at. Unlike time, it is the same on every machine. */
  effort = 0;
  private readonly listed: number;
  private readonly targets: Uint16Array;
  /** Values up to this size can take one more step in doubles. */
  private readonly headroom: number;

  constructor(
    private readonly rewards: Rewards['scaled'],
    private readonly vertices: number,
  ) {
    this.listed = Math.min(SHORTLIST, vertices - 1);
    this.targets = shortlists(rewards, vertices, this.listed);
    this.headroom = rewards instanceof Float64Array ? Number.MAX_SAFE_INTEGER - magnitude(rewards) : 0;
  }

  next(row: Row): Row {
    const { rewards } = this;
    if (!(row instanceof Float64Array)) return this.nextInBigInts(row);
    const fits = rewards instanceof Float64Array && magnitude(row) <= this.headroom;
    return fits ? this.nextInDoubles(rewards, row) : this.nextInBigInts(toBigInts(row));
  }

  private nextInDoubles(rewards: Float64Array, row: Float64Array): Float64Array {
    const { vertices, listed, targets } = this;
    const [lowest, second] = twoLowest(row);
    const floor = row[second];
    const next = new Float64Array(vertices);
    let effort = 0;
    for (let i = 0; i < vertices; i++) {
      const arcs = i * vertices;
      const first = i === lowest ? second : lowest;
      let best = rewards[arcs + first] - row[first];
      let rank = 0;
      for (; rank < listed; rank++) {
        const j = targets[i * listed + rank];
        if (rewards[arcs + j] - floor <= best) break;
        if (rewards[arcs + j] - row[j] > best) best = rewards[arcs + j] - row[j];
      }
      effort += VERTEX_EFFORT + rank;
      if (rank === SHORTLIST) {
        effort += vertices;
        for (let j = 0; j < vertices; j++) {
          if (rewards[arcs + j] - row[j] > best && j !== i) best = rewards[arcs + j] - row[j];
        }
      }
      next[i] = best;
    }
    this.effort += effort;
    return next;
  }

  /** The same search. It is kept apart because code that has seen a BigInt is no longer compiled for doubles. */
  private nextInBigInts(row: readonly bigint[]): bigint[] {
    const { rewards, vertices, listed, targets } = this;
    const [lowest, second] = twoLowest(row);
    this.effort += BIGINT_EFFORT * VERTEX_EFFORT * vertices;
    return row.map((_, i) => {
      const reward = (j: number): bigint => cellOf(rewards, i * vertices + j);
      const first = i === lowest ? second : lowest;
      let best = reward(first) - row[first];
      const consider = (j: number): void => {
        this.effort += BIGINT_EFFORT;
        const value = reward(j) - row[j];
        if (value > best) best = value;
      };
      for (let rank = 0; rank < listed; rank++) {
        const j = targets[i * listed + rank];
        if (reward(j) - row[second] <= best) return best;
        consider(j);
      }
      if (listed === SHORTLIST) for (let j = 0; j < vertices; j++) if (j !== i) consider(j);
      return best;
    });
  }
}
