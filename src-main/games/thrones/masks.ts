import { RULE_SETS, type RuleSet, type Tournament } from './spec';

/** Tournaments of up to 32 vertices, for loops that visit many: `beats[x]` and every set are bit masks. */

export const lowestVertex = (set: number): number => 31 - Math.clz32(set & -set);

export const allVertices = (count: number): number => -1 >>> (32 - count);

export function masksOf({ names: { length }, beats }: Tournament): Uint32Array {
  const masks = new Uint32Array(length);
  for (let x = 0; x < length; x++) for (let y = 0; y < length; y++) masks[x] |= beats[x * length + y] << y;
  return masks;
}

function kingsOf(beats: Uint32Array, left: number): number {
  let kings = 0;
  for (let rest = left; rest; rest &= rest - 1) {
    const x = lowestVertex(rest);
    let missed = left & ~beats[x] & ~(1 << x);
    for (let via = beats[x] & left; via && missed; via &= via - 1) missed &= ~beats[lowestVertex(via)];
    if (!missed) kings |= 1 << x;
  }
  return kings;
}

/** The vertices that may be deleted: none once a single king is left. */
export function movesOf(beats: Uint32Array, left: number, rules: RuleSet): number {
  const kings = kingsOf(beats, left);
  if (!(kings & (kings - 1))) return 0;
  return RULE_SETS[rules].onlyKings ? kings : left;
}

export function maskMembers(set: number): number[] {
  const found: number[] = [];
  for (let rest = set; rest; rest &= rest - 1) found.push(lowestVertex(rest));
  return found;
}
