import { OutOfReachError } from '../../base/errors';
import { exactText } from '../../base/exact';
import { grouped } from '../../base/words';
import type { Work } from '../../base/work';
import type { Value } from '../../core/value';

const MAX_POSITIONS = 3_000_000;
const MAX_BYTES = 256 * 2 ** 20;
const CHUNK_LENGTH = 2 ** 18;

export const CERTIFICATE_FORMAT = 'riposte-certificate';

/** Version 2 added misère play, further games and the method `bounds`, and version 3 that method's `keep`. */
export const CERTIFICATE_VERSION = 3;

/** A proof as steps that a `Verifier` can follow. */
export interface CertifiedProof {
  readonly method: string;
  readonly steps: Iterable<object>;
  /** How many positions a step is about, where that is not one. */
  positionsIn?(step: object): number;
}

/** The text of a certificate in pieces, with a step a line. Throws `OutOfReachError` once it passes a cap. */
export function* certificateChunks(
  { game, value }: { game: object; value: Value },
  { method, steps, positionsIn }: CertifiedProof,
  work: Work,
): Generator<string> {
  const claim = value.result
    ? { winner: value.result }
    : { value: value.payoffs && exactText(value.payoffs[0]) };
  const header = JSON.stringify({
    format: CERTIFICATE_FORMAT,
    version: CERTIFICATE_VERSION,
    ...claim,
    method,
  });
  let chunk = `${header.slice(0, -1)},\n"game":${JSON.stringify(game)},\n"steps":[`;
  let positions = 0;
  let bytes = 0;
  const take = (): string => {
    bytes += new TextEncoder().encode(chunk).length;
    if (bytes > MAX_BYTES)
      throw new OutOfReachError(
        `The certificate would be larger than the cap of ${MAX_BYTES / 2 ** 20} MiB.`,
      );
    work.report(positions / MAX_POSITIONS, `Writing the certificate, ${grouped(positions)} positions so far`);
    const taken = chunk;
    chunk = '';
    return taken;
  };
  for (const step of steps) {
    chunk += `${positions > 0 ? ',' : ''}\n${JSON.stringify(step)}`;
    positions += positionsIn?.(step) ?? 1;
    if (positions > MAX_POSITIONS) {
      throw new OutOfReachError(
        `The certificate would hold more than the cap of ${grouped(MAX_POSITIONS)} positions.`,
      );
    }
    if (chunk.length > CHUNK_LENGTH) yield take();
  }
  chunk += '\n]}\n';
  yield take();
}
