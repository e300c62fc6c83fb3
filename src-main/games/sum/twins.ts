// Mirroring in a sum whose parts fall into equal pairs: a move in one part is copied in its twin.
import { lettered, listed } from '../../base/words';
import { hasEnded, keyText } from '../../core/rules';
import type { Mirror } from '../../proofs/ideas/mirror-play';
import { gameToJson } from '../saving';
import { parseMove, type SumGame, type SumPosition } from './rules';
import { heapMove, partMove } from './spec';

/** Pairs up equal items, by their places. What is undefined needs no twin. */
function twinsAmong(items: readonly unknown[]): Map<number, number> {
  const waiting = new Map<unknown, number>();
  const twins = new Map<number, number>();
  for (const [place, item] of items.entries()) {
    const other = waiting.get(item);
    if (item === undefined) continue;
    if (other === undefined) waiting.set(item, place);
    else {
      twins.set(other, place).set(place, other);
      waiting.delete(item);
    }
  }
  return twins;
}

const areMatched = (items: readonly unknown[], twins: ReadonlyMap<number, number>): boolean =>
  items.every((item, place) => item === undefined || item === items[twins.get(place) ?? -1]);

const pairsText = (twins: ReadonlyMap<number, number>, name: (place: number) => string): string[] =>
  [...twins].filter(([a, b]) => a < b).map(([a, b]) => `${name(a)} with ${name(b)}`);

export function twinMirrors(sum: SumGame): (position: SumPosition) => Mirror<SumPosition>[] {
  const written = sum.spec.parts.map((part) => JSON.stringify(gameToJson(part)));
  const partsIn = ({ parts }: SumPosition): unknown[] =>
    sum.games.map(({ rules }, index) =>
      hasEnded(rules, parts[index])
        ? undefined
        : `${written.indexOf(written[index])} ${keyText(rules.key(parts[index]))}`,
    );
  const heapsIn = ({ heaps }: SumPosition): unknown[] => heaps.map((size) => size || undefined);
  const noun = sum.games.length > 0 ? 'part' : 'heap';
  return (base) => {
    const parts = twinsAmong(partsIn(base));
    const heaps = twinsAmong(heapsIn(base));
    const mirror: Mirror<SumPosition> = {
      name: `swapping equal ${noun}s`,
      isSymmetric: (position) => areMatched(heapsIn(position), heaps) && areMatched(partsIn(position), parts),
      image(_, move) {
        const parsed = parseMove(move);
        const twin = 'heap' in parsed ? heaps.get(parsed.heap) : parts.get(parsed.part);
        if (twin === undefined) return undefined;
        return 'heap' in parsed ? heapMove(twin, parsed.leaves) : partMove(twin, parsed.move);
      },
      argument() {
        const pairs = [...pairsText(parts, lettered), ...pairsText(heaps, (heap) => `heap ${heap + 1}`)];
        return {
          reason: `Pair ${listed(pairs, Infinity)}. A move changes just one ${noun}, so the same move can still be made in its twin.`,
          checked: `each ${noun} that is left has an equal twin`,
        };
      },
    };
    return [mirror];
  };
}
