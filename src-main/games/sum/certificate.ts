import { OutOfReachError } from '../../base/errors';
import type { CertifiedProof } from '../../proofs/certificate/write';
import { ownProof } from '../certificates';
import type { Solution } from '../solving';
import type { SumSpec } from './spec';
import { SumValues } from './values';

/** By the parts' own proofs of their Grundy values. If one has none, the sum gets the general proof. */
export function proveSum(spec: SumSpec, solutions: readonly Solution[]): CertifiedProof | undefined {
  const unvalued = new SumValues(spec, solutions).solved.find(
    (part) => part.value(part.rules.start).grundy === undefined,
  );
  if (unvalued)
    throw new OutOfReachError(
      `A sum’s certificate needs the value of every part. ${unvalued.analysis.obstacle ?? ''}`,
    );
  const proofs = solutions.flatMap((solution) => ownProof(solution, true) ?? []);
  function* steps(): Generator<object> {
    for (const [index, proof] of proofs.entries())
      for (const step of proof.steps) yield { part: index + 1, ...step };
  }
  return proofs.length === spec.parts.length ? { method: 'grundy', steps: steps() } : undefined;
}
