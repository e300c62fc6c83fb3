import { fraction } from '../../../base/exact';
import type { HeapGame } from '../../../core/period';
import type { Idea } from '../../../proofs/ideas/idea';
import { mirroring } from '../../../proofs/ideas/mirroring';
import { pairing } from '../../../proofs/ideas/pairing';
import { period } from '../../../proofs/ideas/period';
import { stealingByMarks, stealingByNibble } from '../../../proofs/ideas/stealing';
import { withoutTurn } from '../keys';
import type { WrittenRules } from '../rules';
import { amountsIn } from '../subtraction';
import { claimingIn } from './claiming';
import { writtenMirrors } from './mirrors';

export function heapGame({ machine }: WrittenRules): HeapGame | undefined {
  const amounts = amountsIn(machine);
  return amounts && { kind: 'subtraction', amounts };
}

export const IDEAS: readonly Idea<WrittenRules>[] = [
  period(heapGame, (position) => [fraction(position[1])[0]]),
  mirroring(writtenMirrors),
  pairing(claimingIn),
  stealingByMarks(claimingIn),
  stealingByNibble((rules, position) => withoutTurn(rules.key(position))),
];
