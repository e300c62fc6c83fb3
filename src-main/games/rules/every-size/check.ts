// Checks a strategy that was stored, or came in a certificate. It trusts only the rules and the prover.
import { hasProver, openProver } from '#native/prover';
import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import { CERTIFICATE_FORMAT, CERTIFICATE_VERSION } from '../../../proofs/certificate/write';
import { plainProse } from '../../../proofs/formulas';
import { EVERY_SIZE, type CheckedCertificate } from '../../checking';
import type { SizeProof } from '../../proof-methods';
import { rulesOf } from '../../rules-of';
import { gameFromJson, gameToJson } from '../../saving';
import { twinOf } from '../../sizes';
import type { GameSpec } from '../../spec';
import { CounterGame } from '../pattern/counter-game';
import { obligationsOf, smtFile } from '../pattern/obligations';
import { faultIn } from '../pattern/prove';
import { StrategySchema, type Strategy } from '../../../proofs/written/strategy';
import { clause } from './notation';
import { Strategist } from './player';
import { Symbols } from './symbols';
import { writeProof } from './write';

export interface Claimed {
  readonly spec: GameSpec;
  readonly strategy: Strategy;
}

export function counterGameOf(spec: GameSpec): CounterGame {
  const twin = twinOf(spec);
  if (!twin) throw new InputError('A proof for every size needs an impartial game of counters.');
  return new CounterGame(twin);
}

export async function faultAtAnySize(
  game: CounterGame,
  strategy: Strategy,
  work: Work,
): Promise<string | undefined> {
  const prover = openProver();
  try {
    return await faultIn(game, strategy, prover, work);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  } finally {
    prover.close();
  }
}

function faultWhenSmall(game: CounterGame, strategy: Strategy): string | undefined {
  const point = new Strategist(game, strategy).smallFailure();
  return point && `It fails at ${game.describe(point)}.`;
}

/** For a strategy that is known to hold. */
export function sizeProofOf({ spec, strategy }: Claimed): SizeProof {
  const rules = rulesOf(spec);
  const mover = rules.mover(rules.start) === 2 ? 2 : 1;
  return {
    strategy,
    written: writeProof(new Strategist(counterGameOf(spec), strategy), rules, mover, hasProver),
  };
}

/** The proof in words, or why it does not hold. Where there is no prover, it is tried on small positions, and says so. */
export async function checkStrategy(claimed: Claimed, work: Work): Promise<SizeProof | string> {
  const game = counterGameOf(claimed.spec);
  const fault = hasProver
    ? await faultAtAnySize(game, claimed.strategy, work)
    : faultWhenSmall(game, claimed.strategy);
  return fault ?? sizeProofOf(claimed);
}

export const obligationsText = ({ spec, strategy }: Claimed): string =>
  smtFile(obligationsOf(counterGameOf(spec), strategy));

export function sizeCertificateText({ spec, strategy }: Claimed): string {
  const header = { format: CERTIFICATE_FORMAT, version: CERTIFICATE_VERSION, method: EVERY_SIZE };
  return `${JSON.stringify({ ...header, game: gameToJson(spec), strategy }, null, 1)}\n`;
}

/** It has no other fields, so that it cannot seem to claim what was not checked. */
const Certificate = v.strictObject({
  format: v.string(),
  version: v.number(),
  method: v.string(),
  game: v.unknown(),
  strategy: StrategySchema,
});

export async function checkSizeCertificate(
  json: { game?: unknown },
  work: Work,
): Promise<CheckedCertificate> {
  const spec = gameFromJson(json.game);
  const refusal = (step: string, reason: string): CheckedCertificate => ({
    valid: false,
    spec,
    step,
    reason,
  });
  const parsed = v.safeParse(Certificate, json, { abortEarly: true });
  if (!parsed.success)
    return refusal('The header', `It is malformed at "${v.getDotPath(parsed.issues[0])}".`);
  if (!twinOf(spec)) return refusal('The header', `The method "${EVERY_SIZE}" does not apply to this game.`);

  const { strategy } = parsed.output;
  const game = counterGameOf(spec);
  const fault = await faultAtAnySize(game, strategy, work);
  if (fault) return refusal('The strategy', fault);
  const losing = plainProse(clause(new Symbols(game).read(strategy.losing)));
  return {
    valid: true,
    spec,
    strategy,
    conclusion: `at every size, the player to move loses exactly when ${losing}`,
    steps: obligationsOf(game, strategy).length,
    theorems: [],
  };
}
