import { InputError } from '../base/errors';
import type { Work } from '../base/work';
import { TreeNode } from '../core/tree/node';
import { boundsSteps } from '../proofs/certificate/bounds-steps';
import { BoundsVerifier, type BoundsStep } from '../proofs/certificate/bounds-verifier';
import { checkSteps, type CheckResult } from '../proofs/certificate/check';
import type { Checking, Verifier } from '../proofs/certificate/verifier';
import { CERTIFICATE_FORMAT, certificateChunks, type CertifiedProof } from '../proofs/certificate/write';
import { sidesToProve } from '../proofs/claim';
import { kindOf } from './kind';
import { gameFromJson, gameToJson, NEWEST_VERSION, versionFor } from './saving';
import { openSolution, rulesOf, type Solution } from './solving';
import type { GameSpec } from './spec';

/** The game's own kind of proof, where it has one for this solution. */
export function ownProof({ spec, data }: Solution, withGrundy: boolean): CertifiedProof | undefined {
  return spec.misere ? undefined : kindOf(spec).certifier?.prove(spec, data, withGrundy);
}

/** The text of a certificate, in pieces. */
export function certificateText(solution: Solution, work: Work): Generator<string> {
  const { spec } = solution;
  const root = new TreeNode(openSolution(solution));
  const sides = sidesToProve(root);
  function* bothSides(): Generator<BoundsStep> {
    for (const side of sides) yield* boundsSteps(root.solved, side);
  }
  const own = ownProof(solution, false);
  const header = {
    version: own ? versionFor(spec) : NEWEST_VERSION,
    game: gameToJson(spec),
    value: root.value,
  };
  return certificateChunks(header, own ?? { method: 'bounds', steps: bothSides() }, work);
}

export function verifierFor(spec: GameSpec, method: string, checking: Checking): Verifier | undefined {
  if (method === 'bounds') return new BoundsVerifier(rulesOf(spec));
  return spec.misere ? undefined : kindOf(spec).certifier?.verifier(spec, method, checking);
}

function parse(text: string): { game?: unknown } {
  let json: { format?: unknown; version?: unknown; game?: unknown } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw new InputError('This is not a certificate: it is not JSON, or it has been cut short.');
  }
  if (json?.format !== CERTIFICATE_FORMAT)
    throw new InputError(`This is not a certificate: it lacks "format": "${CERTIFICATE_FORMAT}".`);
  if (json.version !== 1 && json.version !== NEWEST_VERSION)
    throw new InputError(
      `This certificate is not of version 1 or ${NEWEST_VERSION}. It may come from a newer Riposte.`,
    );
  return json;
}

/** Verifies a certificate from the rules of its game. Throws `InputError` for a text that is no certificate. */
export function checkCertificate(text: string, work: Work): CheckResult & { spec: GameSpec } {
  const json = parse(text);
  const spec = gameFromJson(json.game);
  return { spec, ...checkSteps(json, (method, checking) => verifierFor(spec, method, checking), work) };
}
