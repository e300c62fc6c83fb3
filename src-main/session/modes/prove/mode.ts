import { whyNoProof } from '../../../proofs/claim';
import type { ModeKind } from '../mode';
import { FIRST_STEP, ProofPlace, ProofWork } from './place';
import { Proofs } from './proofs';

export const PROVE: ModeKind<ProofPlace, ProofWork, Proofs> = {
  name: 'prove',
  title: 'Prove',
  schemas: { place: ProofPlace, work: ProofWork },
  appliesTo: ({ root }) => whyNoProof(root.rules) === undefined,
  open: (context, { place = FIRST_STEP, work = {} }) => new Proofs(context, place, work),
  // Another game has another proof, in which the old answers mean nothing.
  afterEdit: ({ place }) => ({
    place: place && { ...FIRST_STEP, method: place.method, exercise: place.exercise },
  }),
};
