// Verifies certificates. Nothing that this file imports may solve a game.
import { InputError } from '../base/errors';
import type { Work } from '../base/work';
import { checkNothingHidden } from '../core/rules';
import { BoundsVerifier } from '../proofs/certificate/bounds-verifier';
import { checkSteps, type CheckResult } from '../proofs/certificate/check';
import type { Checking, Verifier } from '../proofs/certificate/verifier';
import { CERTIFICATE_FORMAT, CERTIFICATE_VERSION } from '../proofs/certificate/write';
import type { Strategy } from '../proofs/written/strategy';
import { kindOf } from './kind';
import { rulesOf } from './rules-of';
import { gameFromJson } from './saving';
import type { GameSpec } from './spec';

/** The method of a certificate that has a strategy for every size, and no steps. Only the prover can check it. */
export const EVERY_SIZE = 'every-size';

export type CheckedCertificate = CheckResult & { readonly spec: GameSpec; readonly strategy?: Strategy };

export function verifierFor(spec: GameSpec, method: string, checking: Checking): Verifier | undefined {
  if (method === 'bounds') {
    const rules = rulesOf(spec);
    checkNothingHidden(rules);
    return new BoundsVerifier(rules);
  }
  return spec.misere ? undefined : kindOf(spec).certifier?.verifier(spec, method, checking);
}

/** Each version only added to the one before, so the steps of older certificates need no upgrade. */
export function parseCertificate(text: string): { game?: unknown; method?: unknown } {
  let json: { format?: unknown; version?: unknown; game?: unknown } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw new InputError('This is not a certificate: it is not JSON, or it has been cut short.');
  }
  if (json?.format !== CERTIFICATE_FORMAT)
    throw new InputError(`This is not a certificate: it lacks "format": "${CERTIFICATE_FORMAT}".`);
  const version = Number.isInteger(json.version) ? Number(json.version) : 0;
  if (version < 1 || version > CERTIFICATE_VERSION)
    throw new InputError(
      `This certificate is not of a version from 1 to ${CERTIFICATE_VERSION}. It may come from a newer Riposte.`,
    );
  return json;
}

/** Verifies a certificate from the rules of its game. Throws `InputError` for a text that is no certificate. */
export function checkCertificate(given: string | { game?: unknown }, work: Work): CheckedCertificate {
  const json = typeof given === 'string' ? parseCertificate(given) : given;
  const spec = gameFromJson(json.game);
  return { spec, ...checkSteps(json, spec, (method, checking) => verifierFor(spec, method, checking), work) };
}
