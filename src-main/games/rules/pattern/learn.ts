// Finds a short formula that holds at some points and fails at others.
//
// It is a covering algorithm, as in Michalski's AQ. Take a point that is not yet covered, and list the simple conditions
// that hold there. A beam search joins a few of them until no wrong point is left, guided by Quinlan's FOIL gain. The
// best such case is kept, and the search goes on with the points that it misses. Sets of points are bit vectors.
import type { SmallPoint } from './box';
import {
  atomCost,
  atomHolds,
  caseCost,
  costOf,
  merged,
  residue,
  sumCost,
  valueOf,
  type Atom,
  type Cases,
  type Sum,
} from './formula';

export interface Examples {
  readonly yes: readonly SmallPoint[];
  readonly no: readonly SmallPoint[];
  /** Larger numbers than these are more likely to fit by chance than to be true. */
  readonly moduli: readonly number[];
  readonly largestBound: number;
  /** Whether each condition must be about one counter alone. */
  readonly isPlain?: boolean;
}

interface Candidate {
  readonly atoms: readonly Atom[];
  readonly yes: Int32Array;
  readonly no: Int32Array;
  readonly cost: number;
}

const BEAM = 5;
const MOST_ATOMS = 5;
const MOST_CASES = 90;
const LARGEST_OFFSET = 14;
const SEEDS = 2;

/** Single counters, and the sums and differences of two or three that vary. */
export function sumsFor(points: readonly SmallPoint[]): Sum[] {
  const [first] = points;
  const varying = first.flatMap((value, index) =>
    points.some((point) => point[index] !== value) ? index : [],
  );
  const sumOf = (places: number[], factors: number[]): Sum =>
    first.map((_, index) => factors[places.indexOf(index)] ?? 0);
  const later = (place: number): number[] => varying.filter((other) => other > place);
  const pairs = varying.flatMap((i) => later(i).map((j) => [i, j]));
  const triples = varying.length > 4 ? [] : pairs.flatMap(([i, j]) => later(j).map((k) => [i, j, k]));
  return [
    ...varying.map((i) => sumOf([i], [1])),
    ...pairs.flatMap((pair) =>
      [
        [1, -1],
        [1, 1],
        ...(varying.length === 2
          ? [
              [1, -2],
              [2, -1],
            ]
          : []),
      ].map((factors) => sumOf(pair, factors)),
    ),
    ...triples.flatMap((triple) =>
      [
        [1, 1, 1],
        [1, 1, -1],
        [1, -1, 1],
        [-1, 1, 1],
      ].map((factors) => sumOf(triple, factors)),
    ),
    ...(varying.length > 3
      ? [
          sumOf(
            varying,
            varying.map(() => 1),
          ),
        ]
      : []),
  ];
}

function common(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let index = 0; index < a.length; index++) {
    let bits = a[index] & b[index];
    if (bits === 0) continue;
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

const both = (a: Int32Array, b: Int32Array): Int32Array => a.map((bits, index) => bits & b[index]);

function bitsWhere(values: ArrayLike<number>, test: (value: number) => boolean): Int32Array {
  const bits = new Int32Array(Math.ceil(values.length / 32));
  for (let index = 0; index < values.length; index++) if (test(values[index])) bits[index >> 5] |= 1 << index;
  return bits;
}

class Learner {
  private readonly sums: { sum: Sum; yes: Int32Array; no: Int32Array; span: number }[];
  private readonly known = new Map<string, Candidate>();
  private readonly everything: Candidate;

  constructor(private readonly examples: Examples) {
    const { yes, no } = examples;
    const sums = sumsFor([...yes, ...no]).filter((sum) => !examples.isPlain || sumCost(sum) === 0);
    this.sums = sums.map((sum) => {
      const [atYes, atNo] = [yes, no].map((points) =>
        Int32Array.from(points, (point) => valueOf(sum, point)),
      );
      return { sum, yes: atYes, no: atNo, span: new Set([...atYes, ...atNo]).size };
    });
    const [allYes, allNo] = [yes, no].map(({ length }) => bitsWhere(new Int8Array(length), () => true));
    this.everything = { atoms: [], yes: allYes, no: allNo, cost: 0 };
  }

  cover(): Cases | undefined {
    const chosen: Candidate[] = [];
    let left = this.everything.yes;
    while (left.some((bits) => bits !== 0)) {
      const open = this.examples.yes.filter((_, index) => (left[index >> 5] >> index) & 1);
      // Points far from the edges of the game show its general rule, and those near them its exceptions.
      const seeds = Array.from(
        { length: SEEDS },
        (_, index) => open[Math.floor(((open.length - 1) * (SEEDS - index)) / SEEDS)],
      );
      const worth = ({ yes, cost }: Candidate): number => common(yes, left) / (2 + cost);
      const [best] = [...new Set(seeds)]
        .flatMap((seed) => this.casesAt(seed, left))
        .sort((a, b) => worth(b) - worth(a));
      if (!best || chosen.push(best) > MOST_CASES) return undefined;
      left = left.map((bits, index) => bits & ~best.yes[index]);
    }
    return merged(withoutNeedless(chosen).map(({ atoms }) => atoms));
  }

  private single(place: number, atom: Atom): Candidate {
    const key = `${place} ${atom.kind === 'in' ? `${atom.values} ${atom.modulus}` : atom.kind + atom.bound}`;
    let found = this.known.get(key);
    if (!found) {
      const { yes, no } = this.sums[place];
      const test = (value: number): boolean => atomHolds(atom, value);
      found = { atoms: [atom], yes: bitsWhere(yes, test), no: bitsWhere(no, test), cost: atomCost(atom) };
      this.known.set(key, found);
    }
    return found;
  }

  private atomsAt(seed: SmallPoint): Candidate[] {
    const { moduli, largestBound } = this.examples;
    return this.sums.flatMap(({ sum, span }, place) => {
      const value = valueOf(sum, seed);
      const isSingle = sumCost(sum) === 0;
      // Every value of a counter with few is worth naming.
      const reach = isSingle ? largestBound : Math.min(largestBound, LARGEST_OFFSET);
      const isNamed = Math.abs(value) <= reach || (isSingle && span <= reach);
      const atoms: Atom[] = isNamed ? [{ sum, kind: 'in', values: [value] }] : [];
      for (const modulus of moduli)
        if (modulus < span) atoms.push({ sum, kind: 'in', values: [residue(value, modulus)], modulus });
      for (let bound = sum.some((factor) => factor < 0) ? -reach : 0; bound <= reach; bound++) {
        if (bound <= value) atoms.push({ sum, kind: 'least', bound });
        if (bound >= value) atoms.push({ sum, kind: 'most', bound });
      }
      return atoms.map((atom) => this.single(place, atom));
    });
  }

  /** Cases that hold at the seed, and at no wrong point. */
  private casesAt(seed: SmallPoint, left: Int32Array): Candidate[] {
    const atoms = this.atomsAt(seed);
    const found: Candidate[] = [];
    let beam = [this.everything];
    let toBeat = 0;
    for (let size = 0; size < MOST_ATOMS && beam.length > 0; size++) {
      const steps: { from: Candidate; atom: Candidate; gain: number; key: string }[] = [];
      for (const from of beam) {
        const wanted = both(from.yes, left);
        const wrongBefore = common(from.no, from.no);
        if (wrongBefore === 0) return [from];
        for (const atom of atoms) {
          const right = common(wanted, atom.yes);
          const cost = from.cost + atom.cost;
          if (right / (2 + cost) <= toBeat) continue;
          const wrong = common(from.no, atom.no);
          if (wrong === 0) {
            const simplest = this.trimmed([...from.atoms, ...atom.atoms]);
            found.push(simplest);
            toBeat = Math.max(toBeat, common(simplest.yes, left) / (2 + simplest.cost));
          } else if (wrong < wrongBefore) {
            const gain = (right * Math.log((right * this.oddsAgainst(left)) / (right + wrong))) / (4 + cost);
            steps.push({ from, atom, gain, key: `${right} ${wrong}` });
          }
        }
      }
      const different = new Map(
        steps
          .sort((a, b) => b.gain - a.gain)
          .slice(0, 8 * BEAM)
          .reverse()
          .map((step) => [step.key, step]),
      );
      beam = [...different.values()]
        .sort((a, b) => b.gain - a.gain)
        .slice(0, BEAM)
        .map(({ from, atom }) => joined(from, atom));
    }
    return found.length > 0 ? found : this.generalised(atoms);
  }

  /** Where the beam finds nothing: starts from all that is true of the seed, and drops what it can, the dearest first. */
  private generalised(atoms: readonly Candidate[]): Candidate[] {
    const sorted = atoms.toSorted((a, b) => a.cost - b.cost);
    const wrongAfter = sorted.reduce(
      (all, { no }) => [...all, both(all[all.length - 1], no)],
      [this.everything.no],
    );
    if (wrongAfter[sorted.length].some((bits) => bits !== 0)) return [];
    return [
      sorted.reduceRight(
        (kept, atom, index) => (common(wrongAfter[index], kept.no) > 0 ? joined(kept, atom) : kept),
        this.everything,
      ),
    ];
  }

  private odds?: { left: Int32Array; value: number };

  /** How many points are still in play for each that is wanted. */
  private oddsAgainst(left: Int32Array): number {
    if (this.odds?.left !== left)
      this.odds = { left, value: 1 + this.examples.no.length / common(left, left) };
    return this.odds.value;
  }

  /** Drops the atoms that later ones have made needless. */
  private trimmed(atoms: readonly Atom[]): Candidate {
    const candidate = (kept: readonly Atom[]): Candidate =>
      kept
        .map((atom) =>
          this.single(
            this.sums.findIndex(({ sum }) => sum === atom.sum),
            atom,
          ),
        )
        .reduce(joined, this.everything);
    const kept = atoms.reduce((rest, atom) => {
      const fewer = rest.filter((other) => other !== atom);
      return candidate(fewer).no.every((bits) => bits === 0) ? fewer : rest;
    }, atoms);
    return candidate(kept);
  }
}

function joined(a: Candidate, b: Candidate): Candidate {
  const atoms = [...a.atoms, ...b.atoms];
  return { atoms, yes: both(a.yes, b.yes), no: both(a.no, b.no), cost: caseCost(atoms) };
}

/** Drops the cases whose points the others cover, the longest first. */
function withoutNeedless(cases: readonly Candidate[]): Candidate[] {
  return cases
    .toSorted((a, b) => b.cost - a.cost)
    .reduce(
      (kept, tried) => {
        const others = kept.filter((other) => other !== tried);
        const isCovered = tried.yes.every(
          (bits, index) => others.reduce((rest, { yes }) => rest & ~yes[index], bits) === 0,
        );
        return isCovered ? others : kept;
      },
      [...cases],
    );
}

/** Cheapest first. The search is greedy, so it sometimes does better when it is offered less. */
export function learn(examples: Examples): Cases[] {
  const isSingle = [...examples.yes, ...examples.no][0].length === 1;
  const found = (isSingle ? [true] : [true, false]).map((isPlain) =>
    new Learner({ ...examples, isPlain }).cover(),
  );
  return found.filter((cases) => cases !== undefined).sort((a, b) => costOf(a) - costOf(b));
}
