import { readFile, stat } from 'node:fs/promises';
import { fileError } from '../../base/file-error';
import { gameFromJson } from '../../games/saving';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../formats/limits';
import { decodeText } from '../../formats/text';
import { InputError } from '../../base/errors';
import type { Player } from '../../core/game';
import type { GameSpec } from '../../games/spec';
import type { Work } from '../../base/work';
import { CERTIFICATE, FORMAT, VERSION, type Method } from '../../games/token/certificate/schema';
import { GrundyVerifier } from '../../games/thrones/certificate/verifier';
import { TokenRules } from '../../games/token/certificate/checked-rules';
import { StrategyVerifier } from '../../games/token/certificate/strategy-verifier';
import { TableVerifier } from '../../games/token/certificate/table-verifier';
import { demand, Flaw, shaped, type Verifier } from './verifier';

export type Verdict =
  | {
      readonly valid: true;
      readonly winner: Player;
      readonly spec: GameSpec;
      readonly steps: number;
      readonly theorems: string[];
    }
  /** `step` is "Step 12", counting from 1, or "The header" or "The conclusion". */
  | { readonly valid: false; readonly step: string; readonly reason: string };

function verifierFor(spec: GameSpec, method: Method, theorems: Set<string>, tick: () => void): Verifier {
  demand(
    (spec.kind === 'token') === (method !== 'grundy'),
    `The method "${method}" does not apply to this game.`,
  );
  if (spec.kind === 'sum') return new GrundyVerifier(spec, theorems);
  if (spec.kind === 'thrones')
    return new GrundyVerifier({ rules: spec.rules, tournaments: [spec.tournament], heaps: [] }, theorems);
  return method === 'table'
    ? new TableVerifier(new TokenRules(spec), tick)
    : new StrategyVerifier(new TokenRules(spec));
}

function parse(text: string): { game?: unknown } {
  let json: { format?: unknown; version?: unknown; game?: unknown } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw new InputError('This is not a certificate: it is not JSON, or it has been cut short.');
  }
  if (json?.format !== FORMAT)
    throw new InputError(`This is not a certificate: it lacks "format": "${FORMAT}".`);
  if (json.version !== VERSION) {
    throw new InputError(`This certificate is not of version ${VERSION}. It may come from a newer Riposte.`);
  }
  return json;
}

/** Verifies a certificate from the rules of its game. Throws `InputError` for a file that is no certificate. */
export function checkCertificate(text: string, work: Work): Verdict {
  const json = parse(text);
  const spec = gameFromJson(json.game);
  const theorems = new Set<string>();
  let step = 'The header';
  let done = 0;
  const tick = (): void => work.report(done, 'Checking the certificate');
  try {
    const { winner, method, steps } = shaped(CERTIFICATE, json);
    const verifier = verifierFor(spec, method, theorems, tick);
    for (const [index, next] of steps.entries()) {
      step = `Step ${index + 1}`;
      done = index / steps.length;
      if (index % 256 === 0) tick();
      verifier.accept(next);
    }
    step = 'The conclusion';
    demand(
      verifier.conclude() === winner,
      `It says that Player ${winner} wins, but its steps show the opposite.`,
    );
    return { valid: true, winner, spec, steps: steps.length, theorems: [...theorems] };
  } catch (error) {
    if (error instanceof Flaw) return { valid: false, step, reason: error.message };
    throw error;
  }
}

export async function checkFile({ path }: { readonly path: string }, work: Work): Promise<Verdict> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    return checkCertificate(decodeText(await readFile(path)), work);
  } catch (error) {
    throw fileError('read', path, error);
  }
}
